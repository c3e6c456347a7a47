#include "redgrid/logic/deduce.hpp"

namespace redgrid {

std::optional<Step> easiest_step(const Position& position, Ladder ladder) {
  std::optional<Step> found;
  for (const Technique& rung : ladder) {
    rung.find(position, [&](const Step& step) {
      found = step;
      found->technique = rung.id;
      return Visit::Stop;
    });
    if (found) break;
  }
  return found;
}

Deduction deduce(Position start, Ladder ladder) {
  Deduction deduction{.end = std::move(start)};
  while (!deduction.solved()) {
    std::optional<Step> step = easiest_step(deduction.end, ladder);
    if (!step) break;
    apply(*step, deduction.end);
    deduction.steps.push_back(std::move(*step));
  }
  return deduction;
}

}  // namespace redgrid
