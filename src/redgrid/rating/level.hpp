#pragma once

#include <optional>

#include "redgrid/board/grid.hpp"
#include "redgrid/logic/level.hpp"

namespace redgrid {

/// The fewest givens of a beginner's puzzle: 36 at 9x9, and the same share of other boards.
int fewest_beginner_givens(Shape shape);

/// Whether hidden singles solve it with three or more moves open until the last few cells, from
/// at least `fewest_beginner_givens`.
bool suits_beginner(const Grid& givens);

/// The level of the hardest technique that a proper puzzle needs. Nothing if that is above
/// `ceiling`, or the ladder does not solve it.
std::optional<Level> level_of(const Grid& givens, Level ceiling = Level::Extreme);

}  // namespace redgrid
