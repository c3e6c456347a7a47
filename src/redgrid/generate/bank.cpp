#include "redgrid/generate/bank.hpp"

#include "redgrid/board/equivalence.hpp"
#include "redgrid/board/notation.hpp"

namespace redgrid {
namespace {

using enum Shelf;

struct Deposit {
  Shelf shelf;
  std::string_view technique;
  std::string_view puzzle;
};

constexpr Deposit kBank[] = {
#include "redgrid/generate/bank.inc"
};

}  // namespace

std::vector<Grid> banked_puzzles(Shelf shelf, const Technique& technique) {
  std::vector<Grid> puzzles;
  for (const Deposit& deposit : kBank) {
    if (deposit.shelf != shelf || deposit.technique != technique.id) continue;
    puzzles.push_back(from_line(deposit.puzzle));
  }
  return puzzles;
}

std::optional<ProperPuzzle> withdraw(Shelf shelf, const Technique& technique, Random& random) {
  const std::vector<Grid> puzzles = banked_puzzles(shelf, technique);
  if (puzzles.empty()) return std::nullopt;
  const Grid givens = random_equivalent(puzzles[random.below(std::ssize(puzzles))], random);
  return ProperPuzzle::from(givens, solve(givens));
}

}  // namespace redgrid
