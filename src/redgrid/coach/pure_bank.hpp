#pragma once

#include <optional>

#include "redgrid/board/random.hpp"
#include "redgrid/coach/rungs.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::coach {

/// A disguise of a stored puzzle that singles and this rung solve, and that all the other basic
/// rungs together do not. Those are too rare to hunt for while someone waits. Only the basic rungs
/// have them.
std::optional<ProperPuzzle> pure_puzzle(Rung rung, Random& random);

}  // namespace redgrid::coach
