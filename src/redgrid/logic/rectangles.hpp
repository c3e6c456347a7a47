#pragma once

// Rectangles. Take four cells that are not givens, in two rows, two columns and two boxes. If they
// held only two digits, those could be swapped to make a second solution. A proper puzzle has none,
// so whatever leads to such a *deadly* rectangle is wrong.
//
// In a step, the first four cells are the corners and the fins are their other candidates.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// Types 1 to 6, the lowest first. A corner may already have lost one of the two digits.
Visit find_unique_rectangles(Survey& survey, Visitor<Step> visit);
Visit find_hidden_rectangles(Survey& survey, Visitor<Step> visit);
/// Some corners are filled in, but not given.
Visit find_avoidable_rectangles(Survey& survey, Visitor<Step> visit);

std::string describe_rectangle(const Step& step, const Words& words);

}  // namespace redgrid
