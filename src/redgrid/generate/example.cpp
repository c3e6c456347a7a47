#include "redgrid/generate/example.hpp"

#include "redgrid/board/equivalence.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid {
namespace {

/// A new rung may leave the bank's puzzles with no need of their technique. After this many have
/// failed, examples are hunted for instead, however long that takes.
constexpr int kMostTriesFromBank = 32;

std::optional<ProperPuzzle> first_of(const Recipe& recipe, Random& random, const Stop& stop) {
  std::vector<ProperPuzzle> puzzles = generate(recipe, random.next(), 0, 1, stop);
  return puzzles.empty() ? std::nullopt : std::optional(std::move(puzzles.front()));
}

/// The technique's step where the first `rungs` of the ladder get stuck, if it has one there.
std::optional<Example> example_after(std::size_t rungs, const Technique& technique,
                                     const ProperPuzzle& puzzle, const Stop& stop) {
  const Premises premises{.proper_givens = &puzzle.givens(), .stop = stop};
  const Ladder all = ladder_for(puzzle.givens().shape());
  Position position(puzzle.givens());
  advance(position, all.first(rungs), premises);
  std::optional<Step> step = easiest_step(position, {&technique, 1}, premises);
  if (!step) return std::nullopt;
  Position end = position;
  apply(*step, end);
  const Ladder ladder = ladder_up_to(technique, all);
  const bool needed =
      rungs + 1 == ladder.size() && hardest_needed(end, ladder, premises) != nullptr;
  return Example{puzzle, std::move(position), std::move(*step), needed};
}

/// A kind that uses this technique of variants. Those not listed are Killer's.
Kind kind_showing(const Technique& technique) {
  using enum Kind;
  constexpr std::pair<std::string_view, Kind> kShownBy[] = {{"neighbours", Kropki},
                                                            {"thermometer", Thermo},
                                                            {"arrow-bounds", Arrow},
                                                            {"whisper", Whispers},
                                                            {"renban", Renban},
                                                            {"clue-fit", Sandwich},
                                                            {"clue-digit", Renban},
                                                            {"clue-cases", Arrow},
                                                            {"rule-pointing", AntiKnight},
                                                            {"leftovers", Jigsaw},
                                                            {"clue-forcing-chain", Thermo}};
  for (const auto& [id, kind] : kShownBy) {
    if (id == technique.id) return kind;
  }
  return Killer;
}

/// No kind has odd cells, so a classic puzzle is given some.
std::optional<ProperPuzzle> with_odd_cells(Random& random, const Stop& stop) {
  const std::optional<ProperPuzzle> plain = first_of({.level = Level::Medium}, random, stop);
  if (!plain) return std::nullopt;
  Rules rules;
  for (Cell cell = 0; cell < kRulesCells; cell += 2) {
    if (plain->givens()[cell] == kBlank && plain->solution()[cell] % 2 == 1)
      rules.clues.push_back({Rule::Odd, {cell}});
  }
  const Shape shape(rules);
  return ProperPuzzle::proved(Grid(shape, plain->givens()), Grid(shape, plain->solution()));
}

/// The solve goes on until the technique is used on a cage that is worth showing.
std::optional<Example> past_lone_cages(Example example, const Stop& stop) {
  const Grid& givens = example.puzzle.givens();
  const Premises premises{.proper_givens = &givens, .stop = stop};
  const std::string_view wanted = example.step.technique;
  while (example.step.technique != wanted || is_of_lone_cage(example.step, givens.shape())) {
    apply(example.step, example.position);
    std::optional<Step> next = easiest_step(example.position, variant_ladder(), premises);
    if (!next) return std::nullopt;
    example.step = std::move(*next);
  }
  return example;
}

/// It is enough that the easier rungs get stuck where the technique applies.
std::optional<Example> variant_example(const Technique& technique, Random& random,
                                       const Stop& stop) {
  const std::size_t lower_rungs = ladder_up_to(technique, variant_ladder()).size() - 1;
  Recipe recipe{.level = technique.level, .kinds = {kind_showing(technique)}};
  // Few hard Killers use any one of these, so it is quicker to ask for it.
  if (technique.family == Family::Killer && technique.level == Level::Hard)
    recipe.needs = &technique;
  while (!stop.requested()) {
    const auto puzzle = technique.id == "marked-cell" ? with_odd_cells(random, stop)
                                                      : first_of(recipe, random, stop);
    if (!puzzle) break;
    std::optional<Example> example = example_after(lower_rungs, technique, *puzzle, stop);
    if (example) example = past_lone_cages(std::move(*example), stop);
    if (example) return example;
  }
  return std::nullopt;
}

using enum Shelf;

struct BankEntry {
  Shelf shelf;
  std::string_view technique;
  std::string_view puzzle;
};

constexpr BankEntry kBank[] = {
#include "redgrid/generate/bank.inc"
};

}  // namespace

std::optional<Example> example_of(const Technique& technique, std::uint64_t seed,
                                  const Stop& stop) {
  Random random(seed);
  if (is_for_variants(technique)) return variant_example(technique, random, stop);
  if (technique.id == last_resort().id) {
    // Only the hardest puzzles ever found need it, but it applies wherever a puzzle is extreme.
    const std::size_t expert_rungs = ladder_up_to(Level::Expert).size();
    const auto puzzle = first_of({.level = Level::Extreme}, random, stop);
    return puzzle ? example_after(expert_rungs, technique, *puzzle, stop) : std::nullopt;
  }

  const std::size_t lower_rungs = ladder_up_to(technique).size() - 1;
  for (int tries = 0; !stop.requested(); ++tries) {
    auto puzzle =
        tries < kMostTriesFromBank ? banked_puzzle(Shelf::Rare, technique, random) : std::nullopt;
    if (!puzzle) puzzle = first_of({.needs = &technique}, random, stop);
    if (!puzzle) break;
    // A disguise changes the order in which steps are met, which now and then changes the need.
    auto example = example_after(lower_rungs, technique, *puzzle, stop);
    if (example && example->needed) return example;
  }
  return std::nullopt;
}

bool is_of_lone_cage(const Step& step, const Shape& shape) {
  if (step.ground.constraints.size() != 1 || !step.ground.houses.empty()) return false;
  const Constraint& clue = shape.constraints()[step.ground.constraints.front()];
  return clue.rule == Rule::Cage && clue.cells.size() == 1;
}

std::vector<Grid> banked_puzzles(Shelf shelf, const Technique& technique) {
  std::vector<Grid> puzzles;
  for (const BankEntry& entry : kBank) {
    if (entry.shelf != shelf || entry.technique != technique.id) continue;
    puzzles.push_back(from_line(entry.puzzle));
  }
  return puzzles;
}

std::optional<ProperPuzzle> banked_puzzle(Shelf shelf, const Technique& technique, Random& random) {
  const std::vector<Grid> puzzles = banked_puzzles(shelf, technique);
  if (puzzles.empty()) return std::nullopt;
  const Grid givens = random_equivalent(puzzles[random.below(std::ssize(puzzles))], random);
  return ProperPuzzle::from(givens, solve(givens));
}

}  // namespace redgrid
