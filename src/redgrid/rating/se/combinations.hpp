#pragma once

#include <array>

#include "redgrid/board/slice.hpp"

namespace redgrid::se {

using Rows = std::array<IndexSet, 9>;

/// Visits each way to add `count` of the `eligible` rows to `chosen` so that it has exactly `width`
/// columns. Choosing the highest row first gives the original's order: by rising bit mask.
template <class Function>
Visit for_each_combination(const Rows& rows, IndexSet eligible, int count, int width,
                           LockedSet chosen, const Function& visit) {
  if (count == 0) return chosen.columns.size() == width ? visit(chosen) : Visit::Continue;
  for (int row : eligible) {
    const LockedSet more{chosen.rows | IndexSet{row}, chosen.columns | rows[row]};
    if (more.columns.size() > width) continue;
    const IndexSet lower = eligible & IndexSet::all(row);
    if (for_each_combination(rows, lower, count - 1, width, more, visit) == Visit::Stop) {
      return Visit::Stop;
    }
  }
  return Visit::Continue;
}

}  // namespace redgrid::se
