#pragma once

// Sue de Coq. Take two or three cells where a line crosses a box, more cells of the line, and more
// of the box. No digit fits twice into the line's part or the box's. If there are only as many such
// openings as cells, every one is used.
//
// The step's groups are the crossing's cells, the line's and the box's.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

Visit find_sue_de_coq(Survey& survey, Visitor<Step> visit);

std::string describe_sue_de_coq(const Step& step, const Words& words);

}  // namespace redgrid
