#pragma once

// A technique in the wild, at once: for lessons, drills and the coach.

#include <cstdint>
#include <optional>
#include <vector>

#include "redgrid/base/random.hpp"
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
/// `trial` and perhaps those of variants. Nothing if stopped.
std::optional<Example> example_of(const Technique& technique, std::uint64_t seed,
                                  const Stop& stop = {});

/// A cage of one cell is only a given in disguise, so its step makes no example.
bool is_of_lone_cage(const Step& step, const Shape& shape);

// Proper 9x9 puzzles that are too rare to hunt for while someone waits.

/// What sets a technique's puzzles apart.
enum class Shelf {
  Rare,  ///< They need it, and few puzzles do.
  Pure,  ///< Singles and it solve them, and all the other rungs up to X-Wing together do not.
};

/// Empty for most techniques.
std::vector<Grid> banked_puzzles(Shelf shelf, const Technique& technique);

/// One of those, in disguise. Nothing if there is none.
std::optional<ProperPuzzle> banked_puzzle(Shelf shelf, const Technique& technique, Random& random);

}  // namespace redgrid
