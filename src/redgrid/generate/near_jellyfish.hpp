#pragma once

#include "redgrid/board/position.hpp"

namespace redgrid {

/// The fewest candidates that a position would have to lose to have a Jellyfish that removes
/// something: 0 if it has one. At most the number of cells, which means that none is in sight.
int distance_to_jellyfish(const Position& position);

}  // namespace redgrid
