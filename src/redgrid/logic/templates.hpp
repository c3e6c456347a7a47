#pragma once

// Templates. A template is one way to place all that is left of a digit: once in each row, column
// and box. The solution uses one of them, so a place that none uses is lost. A cell that all
// of them use is closed to the templates of other digits, which may then lose more.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// Those of `places` that no template of the digit uses, if it has no others.
CellSet outside_templates(const CandidateMap& map, Digit digit, CellSet places);

Visit find_templates(Survey& survey, Visitor<Step> visit);

std::string describe_template(const Step& step, const Words& words);

}  // namespace redgrid
