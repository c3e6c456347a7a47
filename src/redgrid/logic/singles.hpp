#pragma once

// Singles. Every house holds every digit and every cell holds one, so a digit with one place left
// in a house (hidden), or a cell with one candidate left (naked), is settled.

#include <string>

#include "redgrid/board/step.hpp"
#include "redgrid/board/visitor.hpp"

namespace redgrid {

/// Those of boxes come first, as they do for people.
Visit find_hidden_singles(const Position& position, Visitor<Step> visit);
Visit find_naked_singles(const Position& position, Visitor<Step> visit);

std::string describe_hidden_single(const Step& step, Shape shape);
std::string describe_naked_single(const Step& step, Shape shape);

}  // namespace redgrid
