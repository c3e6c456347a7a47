#include "redgrid/rating/se/chains/chain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace redgrid::se {

Rank Rank::of(Tenths base, int complexity, ChainKind kind) {
  double surcharge = 0;
  // 4, 6, 8, 12, 16, 24...: the powers of two, and halfway between them.
  for (unsigned threshold = 4; complexity - 2 > static_cast<int>(threshold);
       threshold += std::bit_floor(threshold) / 2) {
    surcharge += 0.1;
  }
  return {base / 10.0 + surcharge, complexity, kind};
}

Step step_for(const Board& board, Node conclusion) {
  Step step{};
  if (conclusion.on) step.placement = conclusion.candidate;
  insert_members(step.eliminations, cell_of(conclusion.candidate), digits_lost(board, conclusion));
  return step;
}

void Shortlist::reset(Keep keep) {
  keep_ = keep;
  bar_ = {};
  offered_.clear();
  winners_.clear();
  if (keep == Keep::BestForEach) {
    bars_.fill({});
    holders_.fill(-1);
  }
}

const Rank& Shortlist::easiest_bar_in_cell(const Board& board, Node placement) const {
  static constexpr Rank kUnbeatable{0, 0};
  const Rank* easiest = &kUnbeatable;
  for (int digit : digits_lost(board, placement)) {
    easiest = &std::max(*easiest, bars_[candidate_at(cell_of(placement.candidate), digit)]);
  }
  return *easiest;
}

void Shortlist::offer(Chain chain) {
  chain.step.rating = static_cast<Tenths>(std::lround(10 * chain.rank.rating));
  if (keep_ == Keep::Best) {
    if (!(chain.rank < bar_) || chain.step.eliminations.empty()) return;
    bar_ = chain.rank;
    winners_.assign(1, chain);
    return;
  }
  bool wins = false;
  for (Candidate candidate : chain.step.eliminations) {
    if (!(chain.rank < bars_[candidate])) continue;
    bars_[candidate] = chain.rank;
    holders_[candidate] = static_cast<int>(offered_.size());
    wins = true;
  }
  if (wins) offered_.push_back(chain);
}

std::span<const Chain> Shortlist::finish() {
  if (offered_.empty()) return winners_;
  order_.clear();
  for (int holder : holders_) {
    if (holder >= 0) order_.push_back(holder);
  }
  std::sort(order_.begin(), order_.end(), [&](int a, int b) {
    return offered_[a].rank < offered_[b].rank || (!(offered_[b].rank < offered_[a].rank) && a < b);
  });
  order_.erase(std::unique(order_.begin(), order_.end()), order_.end());
  for (int index : order_) winners_.push_back(offered_[index]);
  return winners_;
}

}  // namespace redgrid::se
