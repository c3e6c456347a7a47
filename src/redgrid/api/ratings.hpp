#pragma once

// What `rate` says about a puzzle, for the command, the API and the library alike.

#include <optional>
#include <vector>

#include "redgrid/rating/minutes.hpp"
#include "redgrid/rating/se/rating.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::api {

enum class Scale { Level, Minutes, Se };
inline constexpr auto kScaleNames = names_of<Scale>("level", "minutes", "se");

struct TechniqueUse {
  const Technique* technique;
  int steps;
};

/// Holds only what was asked for, and nothing unless the verdict is Unique.
struct Ratings {
  Verdict verdict;
  std::optional<Level> level;
  std::optional<std::vector<TechniqueUse>> techniques;  ///< Easiest first; none for a full grid.
  std::optional<TimeEstimate> time;
  std::optional<se::Rating> se;
};

/// Works out one scale, or with none the level, the techniques and the time.
/// Throws an Error if the scale does not exist at the puzzle's size.
Ratings rate(const Grid& givens, std::optional<Scale> scale, const Stop& stop);

}  // namespace redgrid::api
