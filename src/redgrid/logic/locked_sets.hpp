#pragma once

#include "redgrid/board/slice.hpp"
#include "redgrid/board/step.hpp"

namespace redgrid {

/// False if no locked set of any size, in the slice or its transpose, eliminates anything. That is
/// so of most slices, and far quicker to see than by looking for the sets.
bool is_reducible(const Slice& slice);

/// Visits a step for each locked set of `size` rows in the cut's slice that eliminates something.
/// The cut decides whether that is a naked subset, a hidden subset or a basic fish.
Visit find_locked_sets(const Position& position, Cut cut, int size, Visitor<Step> visit);

}  // namespace redgrid
