#pragma once

// Proper 9x9 puzzles that are too rare to hunt for while someone waits.

#include <optional>
#include <vector>

#include "redgrid/board/random.hpp"
#include "redgrid/logic/technique.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid {

/// What sets a technique's puzzles apart.
enum class Shelf {
  Rare,  ///< They need it, and few puzzles do.
  Pure,  ///< Singles and it solve them, and all the other rungs up to X-Wing together do not.
};

/// Empty for most techniques.
std::vector<Grid> banked_puzzles(Shelf shelf, const Technique& technique);

/// One of those, in disguise. Nothing if there is none.
std::optional<ProperPuzzle> withdraw(Shelf shelf, const Technique& technique, Random& random);

}  // namespace redgrid
