#include "redgrid/logic/subsets.hpp"

#include <fmt/core.h>

#include "redgrid/board/notation.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

Visit find_subsets(const Position& position, Cut (*cut_of)(House), int size, Visitor<Step> visit) {
  for (House house : position.shape().houses()) {
    if (find_locked_sets(position, cut_of(house), size, visit) == Visit::Stop) return Visit::Stop;
  }
  return Visit::Continue;
}

std::string describe_naked_subset(const Step& step, Shape shape) {
  return fmt::format("{} can only hold {}, so they use up those digits in {}. {}",
                     wording::cells(shape, step.pattern), wording::digits(step.pattern),
                     house_name(step.base.front()), wording::removals(shape, step.eliminations));
}

std::string describe_hidden_subset(const Step& step, Shape shape) {
  return fmt::format("In {}, {} fit only in {}, so those cells have no room for other digits. {}",
                     house_name(step.base.front()), wording::digits(step.pattern),
                     wording::cells(shape, step.pattern),
                     wording::removals(shape, step.eliminations));
}

}  // namespace redgrid
