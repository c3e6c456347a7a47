#pragma once

#include <algorithm>

#include "redgrid/logic/deduce.hpp"

namespace redgrid {

/// What a puzzle needs, read off its whole explanation and not asked of the generator's own
/// measure.
inline std::string_view hardest_step(const Grid& givens) {
  const Deduction deduction = deduce(Position(givens), full_ladder(), {.proper_givens = &givens});
  const Technique* hardest = full_ladder().data();
  for (const Step& step : deduction.steps) hardest = std::max(hardest, &technique(step.technique));
  return deduction.solved() ? hardest->id : "stuck";
}

}  // namespace redgrid
