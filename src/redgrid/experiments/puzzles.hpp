#pragma once

// Generated puzzles to measure networks on. No training ever sees them.

#include <cstdint>
#include <vector>

#include "redgrid/batch/stop.hpp"
#include "redgrid/board/grid.hpp"

namespace redgrid::experiments {

/// Whether the paper's four skills, when exact, solve it, and singles alone do not.
bool needs_pair(const Grid& puzzle);

enum class Selection {
  Minimal,
  NeedingPairs,  ///< Minimal ones that pass `needs_pair`.
  /// Like the paper's own, whose 54 naked singles tell its size: 27 givens, and the four exact
  /// skills solve it.
  LikeThePapers,
};

/// Fewer if it is stopped.
std::vector<Grid> unseen_puzzles(Selection selection, std::uint64_t seed, int count,
                                 const Stop& stop = {});

}  // namespace redgrid::experiments
