#pragma once

// Colouring. Where a house has two places for a digit, give them opposite colours, and spread the
// colours through all such pairs that touch. In each of these clusters, every cell of one colour
// holds the digit and no cell of the other does.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// One cluster. A cell that sees both colours is lost (trap), and so is a colour that sees itself
/// (wrap). The step's groups are the colours.
Visit find_simple_colouring(Survey& survey, Visitor<Step> visit);

/// Two clusters. If a colour of one sees a colour of the other, one of their opposites is true
/// (wing). A colour that sees both colours of the other is lost (wrap).
Visit find_multi_colouring(Survey& survey, Visitor<Step> visit);

std::string describe_simple_colouring(const Step& step, const Words& words);
std::string describe_multi_colouring(const Step& step, const Words& words);

}  // namespace redgrid
