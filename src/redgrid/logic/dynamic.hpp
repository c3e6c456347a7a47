#pragma once

// Dynamic forcing chains. Suppose a candidate true and play on with singles and intersections, so
// that a claim may rest on all that came before it. The candidate is false if that runs into a dead
// end. Failing this, whatever is lost in every case of a cell or a house is false; see forcing.hpp.

#include "redgrid/logic/survey.hpp"

namespace redgrid {

Visit find_dynamic_chains(Survey& survey, Visitor<Step> visit);

}  // namespace redgrid
