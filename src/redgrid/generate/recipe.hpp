#pragma once

#include <optional>
#include <vector>

#include "redgrid/board/symmetry.hpp"
#include "redgrid/logic/level.hpp"

namespace redgrid {

/// Both ends included.
struct ClueRange {
  int fewest;
  int most;
};

/// What kind of puzzle to make. With no level and no clue range, a minimal one.
struct Recipe {
  Shape shape;
  Symmetry symmetry = Symmetry::None;
  std::optional<Level> level;
  std::optional<ClueRange> clues;
};

/// The levels that can be made on this board, easiest first.
std::vector<Level> levels_for(Shape shape);

/// Throws an Error that gives the reason if the recipe is known to be impossible.
void validate(const Recipe& recipe);

}  // namespace redgrid
