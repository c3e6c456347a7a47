#pragma once

#include <vector>

#include "redgrid/board/step.hpp"
#include "redgrid/board/visitor.hpp"

namespace redgrid {

/// For finders that meet their steps in no useful order. Visits those with the least evidence
/// first, and among these the ones that remove most. One that repeats an earlier one is left out.
Visit visit_plainest_first(const std::vector<Step>& steps, Visitor<Step> visit);

}  // namespace redgrid
