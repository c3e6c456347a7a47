#pragma once

#include <vector>

#include "redgrid/board/grid.hpp"
#include "redgrid/logic/technique.hpp"

namespace redgrid {

/// Proper 9x9 puzzles that need a technique which is too rare to hunt for while someone waits.
/// None for the other techniques.
std::vector<Grid> banked_puzzles(const Technique& technique);

}  // namespace redgrid
