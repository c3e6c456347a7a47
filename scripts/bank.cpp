// Rewrites generate/bank.inc. It keeps each puzzle that still belongs on its shelf under the
// present ladder, and generates as many as are missing.
//
//   cmake --build build/release -t bank

#include <fstream>

#include <fmt/format.h>

#include "redgrid/base/lists.hpp"
#include "redgrid/coach/probe.hpp"
#include "redgrid/generate/example.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::coach {
namespace {

/// The techniques that take the generator more than about 30 ms a puzzle.
constexpr std::string_view kRare[]{"hidden-triple",
                                   "swordfish",
                                   "turbot-fish",
                                   "naked-quad",
                                   "hidden-quad",
                                   "jellyfish",
                                   "avoidable-rectangle",
                                   "bug-plus-one",
                                   "finned-x-wing",
                                   "sashimi-x-wing",
                                   "sashimi-swordfish",
                                   "finned-jellyfish",
                                   "sashimi-jellyfish",
                                   "remote-pair",
                                   "simple-colouring",
                                   "multi-colouring",
                                   "x-chain",
                                   "grouped-nice-loop",
                                   "sue-de-coq",
                                   "als-xz",
                                   "als-xy-wing",
                                   "als-chain",
                                   "death-blossom",
                                   "als-aic",
                                   "franken-fish",
                                   "mutant-fish",
                                   "template",
                                   "cell-forcing-chain",
                                   "house-forcing-chain",
                                   "dynamic-forcing-chain"};

constexpr std::size_t kRarePuzzles = 4;
constexpr std::size_t kPurePuzzles = 12;

bool solves_with(Rungs rungs, const Grid& givens) {
  Position position(givens);
  solve_with(rungs, position, {});
  return position.open_count() == 0;
}

bool belongs(const Grid& givens, Shelf shelf, Rung rung) {
  if (shelf == Shelf::Pure) {
    return solves_with({rung}, givens) && !solves_with(kBasics - Rungs{rung}, givens);
  }
  const Premises premises{.proper_givens = &givens};
  return hardest_needed(Position(givens), full_ladder(), premises) == &technique_at(rung);
}

Grid new_puzzle(Shelf shelf, Rung rung, std::uint64_t number) {
  const ProperPuzzle puzzle = generate({.needs = &technique_at(rung)}, 1, number, 1).front();
  if (shelf == Shelf::Rare) return puzzle.givens();
  // A new player may know any of the basic rungs, so the cut tries to leave no way round by them.
  Random random(1, number);
  return cut_to_fit(puzzle, rung, Profile(), random).puzzle.givens();
}

std::string lines_for(Shelf shelf, Rung rung) {
  const Technique& technique = technique_at(rung);
  const bool is_rare = shelf == Shelf::Rare;
  std::vector<Grid> puzzles = banked_puzzles(shelf, technique);
  std::erase_if(puzzles, [&](const Grid& givens) { return !belongs(givens, shelf, rung); });
  for (std::uint64_t number = 0; puzzles.size() < (is_rare ? kRarePuzzles : kPurePuzzles);
       ++number) {
    const Grid givens = new_puzzle(shelf, rung, number);
    if (contains(puzzles, givens) || !belongs(givens, shelf, rung)) continue;
    fmt::print(stderr, "A new puzzle for {}\n", technique.id);
    puzzles.push_back(givens);
  }

  std::string lines;
  for (const Grid& givens : puzzles) {
    lines += fmt::format("{{{}, \"{}\", \"{}\"}},\n", is_rare ? "Rare" : "Pure", technique.id,
                         to_line(givens));
  }
  return lines;
}

std::string bank() {
  std::string text = "// Made by scripts/bank.cpp.\n";
  for (std::string_view id : kRare) text += lines_for(Shelf::Rare, rung_of(id));
  for (Rung rung : kBasics) text += lines_for(Shelf::Pure, rung);
  return text;
}

}  // namespace
}  // namespace redgrid::coach

int main(int count, char** arguments) {
  if (count != 2) {
    fmt::print(stderr, "usage: mend_bank FILE\n");
    return 2;
  }
  const std::string text = redgrid::coach::bank();  // Before the old file is opened, and so lost.
  if (std::ofstream(arguments[1]) << text << std::flush) return 0;
  fmt::print(stderr, "cannot write {}\n", arguments[1]);
  return 2;
}
