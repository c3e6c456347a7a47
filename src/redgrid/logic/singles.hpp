#pragma once

// Singles. Every house holds every digit and every cell holds one, so a digit with one place left
// in a house (hidden), or a cell with one candidate left (naked), is settled.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// Those of boxes come first, as they do for people.
Visit find_hidden_singles(Survey& survey, Visitor<Step> visit);
Visit find_naked_singles(Survey& survey, Visitor<Step> visit);

/// Each of these makes one sweep of the board and places the singles that it meets, without the
/// cost of steps. False if there was none.
bool place_hidden_singles(Position& position);
bool place_naked_singles(Position& position);

std::string describe_hidden_single(const Step& step, const Words& words);
std::string describe_naked_single(const Step& step, const Words& words);

}  // namespace redgrid
