#pragma once

// Templates. A template is one way to place all that is left of a digit: once in each row, column
// and box. The solution uses one of them, so a place that none uses is lost.

#include <string>

#include "redgrid/logic/survey.hpp"

namespace redgrid {

/// The places of the digit that no template uses.
CellSet outside_templates(const CandidateMap& map, Digit digit);

Visit find_templates(Survey& survey, Visitor<Step> visit);

std::string describe_template(const Step& step, Shape shape);

}  // namespace redgrid
