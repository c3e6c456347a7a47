#include "redgrid/logic/survey.hpp"

#include <utility>

#include "redgrid/logic/locked_sets.hpp"
#include "redgrid/logic/strong_links.hpp"
#include "redgrid/logic/templates.hpp"

namespace redgrid {

const std::vector<House>& Survey::reducible_houses() {
  if (!reducible_houses_) {
    reducible_houses_.emplace();
    for (House house : shape().houses()) {
      if (is_reducible(Cut::naked(house).from(position_))) reducible_houses_->push_back(house);
    }
  }
  return *reducible_houses_;
}

DigitSet Survey::reducible_digits() {
  if (!reducible_digits_) {
    // The slices of all digits in one pass over the candidates.
    std::vector<Slice> slices(shape().size() + 1, Slice(shape().size()));
    for (Cell cell = 0; cell < shape().cell_count(); ++cell) {
      for (Digit digit : position_.candidates(cell)) {
        slices[digit][shape().row_of(cell)].insert(shape().column_of(cell));
      }
    }
    reducible_digits_.emplace();
    for (Digit digit : shape().digits()) {
      if (is_reducible(slices[digit])) reducible_digits_->insert(digit);
    }
  }
  return *reducible_digits_;
}

const std::vector<AlmostLockedSet>& Survey::almost_locked_sets() {
  if (!views().sets) views().sets = list_almost_locked_sets(map());
  return *views().sets;
}

const std::vector<ConjugatePair>& Survey::conjugate_pairs(Digit digit) {
  auto& pairs = views().pairs[digit];
  if (!pairs) pairs = map().conjugate_pairs(digit);
  return *pairs;
}

const LinkGraph& Survey::graph(Links kind) {
  std::unique_ptr<LinkGraph>& graph = views().graphs[static_cast<int>(kind)];
  if (!graph) graph = std::make_unique<LinkGraph>(graph_of(*this, kind));
  return *graph;
}

CellSet Survey::doomed(Digit digit) {
  std::optional<CellSet>& doomed = views().doomed[digit];
  if (!doomed) doomed = outside_templates(map(), digit, map().places(digit));
  return *doomed;
}

bool Survey::spend(std::int64_t work) {
  constexpr std::int64_t kWorkBetweenLooksAtTheClock = 4096;
  if (work_left_ < 0 || was_stopped_) return false;
  const std::int64_t before = std::exchange(work_left_, work_left_ - work);
  if (work_left_ < 0) over_budget_.push_back(technique_);
  if (before / kWorkBetweenLooksAtTheClock != work_left_ / kWorkBetweenLooksAtTheClock) {
    was_stopped_ = premises_.stop.requested();
  }
  return work_left_ >= 0 && !was_stopped_;
}

}  // namespace redgrid
