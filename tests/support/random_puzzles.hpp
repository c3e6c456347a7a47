#pragma once

#include "support/fixtures.hpp"

namespace redgrid::fixtures {

/// A grid with `fewest` to `most` givens. Every third has one altered, so all verdicts come up.
inline Grid any_puzzle(Shape shape, int fewest, int most, Random& random) {
  Grid puzzle =
      thinned(shuffled_solution(shape, random), fewest + random.below(most - fewest + 1), random);
  if (random.below(3) == 0) {
    puzzle.set(random.below(shape.cell_count()), 1 + random.below(shape.size()));
  }
  return puzzle;
}

}  // namespace redgrid::fixtures
