#include "redgrid/experiments/puzzles.hpp"

#include "redgrid/experiments/gated_solver.hpp"
#include "redgrid/neural/mining.hpp"

namespace redgrid::experiments {
namespace {

using namespace neural;

bool belongs(const Grid& puzzle, Selection selection) {
  if (selection == Selection::NeedingPairs) return needs_pair(puzzle);
  return selection == Selection::Minimal || solve_gated(puzzle, always_yes).solved();
}

}  // namespace

bool needs_pair(const Grid& puzzle) {
  // Pairs are tried only when singles are stuck.
  const Attempt exact = solve_gated(puzzle, always_yes);
  return exact.solved() && exact.uses_of(Skill::NakedPair) + exact.uses_of(Skill::HiddenPair) > 0;
}

std::vector<Grid> unseen_puzzles(Selection selection, std::uint64_t seed, int count,
                                 const Stop& stop) {
  constexpr int kAtOnce = 64;
  Recipe recipe;
  if (selection == Selection::LikeThePapers) recipe.given_count = {27, 27};
  std::vector<Grid> found;
  for (std::uint64_t first = 0; std::ssize(found) < count && !stop.requested(); first += kAtOnce) {
    for (const Grid& puzzle : puzzles_for(Split::Test, seed, first, kAtOnce, recipe)) {
      if (std::ssize(found) < count && belongs(puzzle, selection)) found.push_back(puzzle);
    }
  }
  return found;
}

}  // namespace redgrid::experiments
