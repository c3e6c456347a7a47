#pragma once

#include "redgrid/board/grid.hpp"
#include "redgrid/board/random.hpp"

namespace redgrid {

/// A disguise that keeps a puzzle's logic: it renames the digits, reorders the bands and the stacks
/// and the lines within each, and may transpose a board whose boxes are square.
/// Returns one of the grid's equivalents, with each disguise as likely as any other.
Grid random_equivalent(const Grid& grid, Random& random);

}  // namespace redgrid
