#include "redgrid/generate/example.hpp"

#include "redgrid/board/equivalence.hpp"
#include "redgrid/generate/bank.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid {
namespace {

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
  Random random(seed);
  if (technique.id == "trial") {
    // Only the hardest puzzles ever found need it, but it applies wherever a puzzle is extreme.
    const std::size_t expert_rungs = ladder_up_to(Level::Expert).size();
    const auto puzzle = first_of({.level = Level::Extreme}, random, stop);
    return puzzle ? example_after(expert_rungs, technique, *puzzle, stop) : std::nullopt;
  }

  const std::vector<Grid> bank = banked_puzzles(technique);
  const std::size_t lower_rungs = ladder_up_to(technique).size() - 1;
  while (!stop.requested()) {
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
