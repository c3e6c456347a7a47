#pragma once

// What crosses the border between portable code and the kernel, which is built once for each
// instruction set.

#include <cstdint>
#include <span>

#include "redgrid/batch/stop.hpp"
#include "redgrid/board/position.hpp"

namespace redgrid::lanes {

/// Counts the solutions of each puzzle. The other spans match `puzzles`, or are empty if optional.
struct Job {
  std::span<const PackedGrid> puzzles;
  std::span<const Candidate> bans;  ///< Optional: a candidate that each puzzle may not use.
  std::uint64_t limit = 2;          ///< A puzzle is finished at this many solutions; at least 1.
  std::span<std::uint64_t> counts;
  std::span<PackedGrid> solutions;  ///< Optional: the first one found, if there is one.
  Stop stop;
};

struct Outcome {
  bool stopped = false;  ///< If so, the counts are only lower bounds.
  /// The work done. For a given job and vector width, both are the same on every run.
  std::uint64_t sweeps = 0;
  std::uint64_t branchings = 0;
};

// clang-format off
namespace portable { Outcome run(const Job& job); }
namespace avx2     { Outcome run(const Job& job); }
namespace avx512   { Outcome run(const Job& job); }
// clang-format on

}  // namespace redgrid::lanes
