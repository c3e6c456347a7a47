#include "redgrid/experiments/gated_solver.hpp"

#include "redgrid/base/random.hpp"

namespace redgrid::experiments {

using namespace neural;

IndexSet always_yes(Skill /*skill*/, const Slice& house) { return IndexSet::all(house.size()); }

Gate coin_flip(std::uint64_t seed) {
  return [seed](Skill skill, const Slice& house) {
    Random coin(seed, static_cast<std::uint64_t>(skill));
    for (int cell = 0; cell < house.size(); ++cell) coin = Random(coin.next(), house[cell].bits());
    return coin.below(2) == 0 ? IndexSet{} : always_yes(skill, house);
  };
}

Attempt solve_gated(const Grid& puzzle, const Gate& gate) {
  const auto spot = [&](Skill skill, const Slice& slice) {
    const bool naked = is_naked(skill);
    IndexSet rows;
    for_each_locked_set(slice, pattern_size(skill), [&](LockedSet set) {
      const bool stripped_already = skill == Skill::HiddenSingle && !eliminates(slice, set);
      if (stripped_already || !is_pattern(slice, set)) return Visit::Continue;
      const IndexSet cells = naked ? set.rows : set.columns;
      if (!cells.within(gate(skill, naked ? slice : slice.transposed()))) return Visit::Continue;
      rows = set.rows;
      return Visit::Stop;
    });
    return rows;
  };
  return follow_sequence(Position(puzzle), kPaperSkills, spot, HiddenSingles::Strip);
}

}  // namespace redgrid::experiments
