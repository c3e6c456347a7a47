#pragma once

// Making puzzles in the two steps of the branch-and-bound paper: fill a grid at random, then remove
// givens for as long as the solution stays unique.

#include <cstdint>
#include <optional>
#include <vector>

#include "redgrid/batch/stop.hpp"
#include "redgrid/board/symmetry.hpp"
#include "redgrid/logic/level.hpp"
#include "redgrid/search/solve.hpp"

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

/// Puzzles number `first` to `first + count - 1` of the seed. Each depends only on the recipe, the
/// seed and its number. If stopped, returns those of the first few that were ready.
/// Many puzzles in one call come faster than one at a time. Validates the recipe.
std::vector<ProperPuzzle> generate(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                                   std::size_t count, const Stop& stop = {});

}  // namespace redgrid
