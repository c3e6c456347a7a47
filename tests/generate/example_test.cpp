#include "redgrid/generate/example.hpp"

#include "generate/hardest_step.hpp"
#include "redgrid/board/equivalence.hpp"
#include "redgrid/search/branch_and_bound.hpp"
#include "support/fixtures.hpp"

namespace redgrid {
namespace {

TEST(Bank, EveryPuzzleIsProperAndNeedsItsTechnique) {
  int puzzles = 0;
  for (const Technique& rung : full_ladder()) {
    for (const Grid& givens : banked_puzzles(Shelf::Rare, rung)) {
      EXPECT_EQ(bnb::solve(givens).verdict, Verdict::Unique) << givens;
      EXPECT_EQ(hardest_step(givens), rung.id)
          << givens << "\nMend it: cmake --build build/release -t bank";
      ++puzzles;
    }
  }
  EXPECT_GT(puzzles, 0);
}

TEST(Example, EveryTechniqueHasOneWithATrueStep) {
  for (const Technique& rung : full_ladder()) {
    SCOPED_TRACE(rung.id);
    const Example example = example_of(rung, 1).value();
    const Grid solution = bnb::solve(example.puzzle.givens()).grid.value();
    EXPECT_EQ(example.step.technique, rung.id);
    EXPECT_TRUE(solves(solution, example.position.grid()));
    for (Candidate placed : example.step.placements) EXPECT_EQ(solution[placed.cell], placed.digit);
    for (Candidate gone : example.step.eliminations) {
      EXPECT_TRUE(example.position.allows(gone));
      EXPECT_NE(solution[gone.cell], gone.digit);
    }
    EXPECT_EQ(example.needed, hardest_step(example.puzzle.givens()) == rung.id);
  }
}

TEST(Example, ARareOneIsABankedPuzzleInDisguise) {
  const Technique& jellyfish = technique("jellyfish");
  const Grid served = example_of(jellyfish, 1)->puzzle.givens();
  int originals = 0;
  for (const Grid& banked : banked_puzzles(Shelf::Rare, jellyfish)) {
    EXPECT_NE(banked, served);
    originals += canonical(banked) == canonical(served) ? 1 : 0;
  }
  EXPECT_EQ(originals, 1);
  EXPECT_EQ(example_of(jellyfish, 1)->puzzle.givens(), served);
  EXPECT_NE(example_of(jellyfish, 2)->puzzle.givens(), served);
}

TEST(Example, OfACagesLastCellHasSomethingToSubtract) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Example example = example_of(technique("cage-last-cell"), seed).value();
    const Step& step = example.step;
    const Constraint& cage = example.position.shape().constraints()[step.ground.constraints.at(0)];
    int total = step.placements.at(0).digit;
    for (Cell cell : cage.cells) total += example.position.grid()[cell];
    EXPECT_EQ(total, cage.value);
    EXPECT_GT(cage.cells.size(), 1);
  }
}

}  // namespace
}  // namespace redgrid
