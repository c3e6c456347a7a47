#include "redgrid/experiments/gated_solver.hpp"

#include "redgrid/board/random.hpp"
#include "redgrid/neural/mining.hpp"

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

Attempt solve_gated(const Grid& puzzle, const Gate& gate, std::span<const Skill> skills) {
  const auto spot = [&](Skill skill, const Slice& slice) {
    const bool naked = skill == naked_skill(pattern_size(skill));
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
  return follow_sequence(Position(puzzle), skills, spot, HiddenSingles::Strip);
}

Need need_of(const Grid& puzzle) {
  const Attempt attempt = solve_gated(puzzle, always_yes);
  if (!attempt.solved()) return Need::More;
  // Pairs are tried only when singles are stuck.
  const int pairs = attempt.uses_of(Skill::NakedPair) + attempt.uses_of(Skill::HiddenPair);
  return pairs == 0 ? Need::Singles : Need::Pairs;
}

std::vector<Grid> unseen_puzzles(std::uint64_t seed, int count, Need least, Need most,
                                 const Stop& stop) {
  constexpr int kAtOnce = 64;
  std::vector<Grid> found;
  for (std::uint64_t first = 0; std::ssize(found) < count && !stop.requested(); first += kAtOnce) {
    for (const Grid& puzzle : puzzles_for(Purpose::Test, seed, first, kAtOnce)) {
      const Need need = need_of(puzzle);
      if (least <= need && need <= most && std::ssize(found) < count) found.push_back(puzzle);
    }
  }
  return found;
}

}  // namespace redgrid::experiments
