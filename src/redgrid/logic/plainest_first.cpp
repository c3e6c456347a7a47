#include "redgrid/logic/plainest_first.hpp"

#include <algorithm>

#include "redgrid/board/lists.hpp"

namespace redgrid {

Visit visit_plainest_first(const std::vector<Step>& steps, Visitor<Step> visit) {
  const auto weight = [](const Step& step) {
    return std::pair(step.pattern.size() + step.fins.size(), -std::ssize(step.eliminations));
  };
  const std::vector<const Step*> order = lightest_first(steps, weight);
  auto first_of_weight = order.begin();
  for (auto next = order.begin(); next != order.end(); ++next) {
    const Step& step = **next;
    if (weight(**first_of_weight) != weight(step)) first_of_weight = next;
    const bool repeats = std::any_of(first_of_weight, next, [&](const Step* earlier) {
      return earlier->eliminations == step.eliminations && earlier->pattern == step.pattern &&
             earlier->placements == step.placements;
    });
    if (!repeats && visit(step) == Visit::Stop) return Visit::Stop;
  }
  return Visit::Continue;
}

}  // namespace redgrid
