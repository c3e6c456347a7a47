#include "redgrid/generate/example.hpp"

#include "redgrid/board/equivalence.hpp"
#include "redgrid/generate/bank.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid {
namespace {

/// Whether the generator has never found a puzzle that needs it, even for the bank.
bool is_out_of_reach(const Technique& technique) {
  return technique.id == "trial" || technique.id == "mutant-fish";
}

std::optional<ProperPuzzle> first_of(const Recipe& recipe, Random& random, const Stop& stop) {
  std::vector<ProperPuzzle> puzzles = generate(recipe, random.next(), 0, 1, stop);
  return puzzles.empty() ? std::nullopt : std::optional(std::move(puzzles.front()));
}

ProperPuzzle withdraw(const std::vector<Grid>& bank, Random& random) {
  Grid givens = random_equivalent(bank[random.below(static_cast<int>(bank.size()))], random);
  Grid solution = *solve(givens).grid;
  return ProperPuzzle::proved(std::move(givens), std::move(solution));
}

/// The technique's step where the first `rungs` of the ladder get stuck, if it has one there.
std::optional<Example> example_after(std::size_t rungs, const Technique& technique,
                                     const ProperPuzzle& puzzle, const Stop& stop) {
  const Premises premises{.proper_givens = &puzzle.givens(), .stop = stop};
  Position position(puzzle.givens());
  advance(position, full_ladder().first(rungs), premises);
  std::optional<Step> step = easiest_step(position, {&technique, 1}, premises);
  if (!step) return std::nullopt;
  Position end = position;
  apply(*step, end);
  const Ladder ladder = ladder_up_to(technique);
  const bool needed =
      rungs + 1 == ladder.size() && hardest_needed(end, ladder, premises) != nullptr;
  return Example{puzzle, std::move(position), std::move(*step), needed};
}

}  // namespace

std::optional<Example> example_of(const Technique& technique, std::uint64_t seed,
                                  const Stop& stop) {
  const std::vector<Grid> bank = banked_puzzles(technique);
  const std::size_t lower_rungs = ladder_up_to(technique).size() - 1;
  for (Random random(seed); !stop.requested();) {
    if (is_out_of_reach(technique)) {
      const Recipe same_level{.level = technique.level};
      const auto puzzle = first_of(same_level, random, stop);
      if (!puzzle) break;
      const std::size_t lower_levels = wanted_rungs(same_level).data() - full_ladder().data();
      if (auto example = example_after(lower_levels, technique, *puzzle, stop)) return example;
      continue;
    }
    const auto puzzle =
        bank.empty() ? first_of({.needs = &technique}, random, stop) : withdraw(bank, random);
    if (!puzzle) break;
    // A disguise changes the order in which steps are met, which now and then changes the need.
    auto example = example_after(lower_rungs, technique, *puzzle, stop);
    if (example && example->needed) return example;
  }
  return std::nullopt;
}

}  // namespace redgrid
