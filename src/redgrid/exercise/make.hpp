#pragma once

// Exercises made to a size of tree, so that each student's differs but is as much work.
//
// An ordinary small puzzle is solved without one wrong turn. So this starts from a full grid, and
// blanks and refills cells at random, keeping the changes that bring the tree nearer to the aim.

#include <cstdint>
#include <optional>

#include "redgrid/exercise/script.hpp"

namespace redgrid::exercise {

inline constexpr int kFewestNodes = 8;
inline constexpr int kMostNodes = 60;
inline constexpr int kLargestBoard = 9;

struct Recipe {
  Kind kind = Kind::Search;
  Shape shape = Shape::of(4);
  int nodes = 15;  ///< With the root.
  bnb::Settings search{.branching = bnb::Branching::First};
  bool maximise = false;    ///< Marks three cells, unless `search` has its own.
  std::optional<Grid> own;  ///< The teacher's own puzzle, in place of `shape` and `nodes`.
};

/// Exercise number `index` of the seed. Nothing if stopped. Throws an Error if no such tree is
/// found, or if the teacher's own puzzle is a variant, or gives nothing to do or far too much.
std::optional<Exercise> make(const Recipe& recipe, std::uint64_t seed, std::uint64_t index = 0,
                             const Stop& stop = {});

}  // namespace redgrid::exercise
