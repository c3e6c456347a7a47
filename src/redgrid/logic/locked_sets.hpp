#pragma once

#include "redgrid/board/slice.hpp"
#include "redgrid/board/step.hpp"

namespace redgrid {

/// Visits a step for each locked set of `size` rows in the cut's slice that eliminates something.
/// The cut decides whether that is a naked subset, a hidden subset or a basic fish.
Visit find_locked_sets(const Position& position, Cut cut, int size, Visitor<Step> visit);

}  // namespace redgrid
