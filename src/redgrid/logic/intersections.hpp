#pragma once

// Intersections. If all of a digit's places in one house also lie in a second house, the digit is
// where the two cross, and so nowhere else in the second.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// From a box to a row or column.
Visit find_pointing(Survey& survey, Visitor<Step> visit);
/// From a row or column to a box.
Visit find_claiming(Survey& survey, Visitor<Step> visit);

std::string describe_intersection(const Step& step, const Words& words);

}  // namespace redgrid
