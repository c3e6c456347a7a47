#pragma once

#include <cstdint>

#include "redgrid/batch/stop.hpp"
#include "redgrid/board/grid.hpp"

namespace redgrid {

/// What a search for steps may assume and spend.
struct Premises {
  /// The puzzle's givens, if they are known to have exactly one solution. Without them, the
  /// uniqueness techniques are passed over. They must outlive the search.
  const Grid* proper_givens = nullptr;
  Stop stop;
  /// The work that one technique may do in one position: about one unit for each pattern tried.
  std::int64_t budget = 2'000'000;
};

}  // namespace redgrid
