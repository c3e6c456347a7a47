#pragma once

#include <optional>

#include "redgrid/board/grid.hpp"

namespace redgrid {

/// The one form that all equivalents of a grid share (see equivalence.hpp): the first of them in
/// dictionary order, with blanks before digits. This is known as the minlex form.
///
/// Up to 9x9, every grid without a clash has one. Others get none if they are so full, or so empty,
/// that too many of their equivalents begin alike.
std::optional<Grid> canonical(const Grid& grid);

}  // namespace redgrid
