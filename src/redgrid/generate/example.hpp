#pragma once

// A technique in the wild, at once: for lessons, drills and the coach.

#include <cstdint>
#include <optional>

#include "redgrid/logic/technique.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid {

struct Example {
  ProperPuzzle puzzle;
  Position position;  ///< On the ladder's way through the puzzle.
  Step step;          ///< The technique's plainest step there.
  /// Whether the puzzle needs the technique. If so, nothing easier applies in the position.
  bool needed;
};

/// A 9x9 example that depends only on the seed. Its puzzle needs the technique, except for
/// `trial`. Nothing if stopped.
std::optional<Example> example_of(const Technique& technique, std::uint64_t seed,
                                  const Stop& stop = {});

}  // namespace redgrid
