#pragma once

// Checks a step from its evidence alone. It shares no code with the finders, and reasons more
// simply than they do: mostly it tries every possibility that the evidence leaves.

#include <optional>
#include <string>

#include "redgrid/board/step.hpp"

namespace redgrid::proof {

/// Why the step's conclusions do not follow in this position, or nothing if they all do.
/// `proper_givens` are the puzzle's, if it is known to have one solution; without them no
/// uniqueness step is accepted.
std::optional<std::string> flaw_in(const Step& step, const Position& position,
                                   const Grid* proper_givens = nullptr);

}  // namespace redgrid::proof
