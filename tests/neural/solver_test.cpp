#include "redgrid/neural/solver.hpp"

#include <gtest/gtest.h>

#include "redgrid/base/error.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/logic/deduce.hpp"
#include "redgrid/neural/mining.hpp"
#include "support/fixtures.hpp"

namespace redgrid::neural {
namespace {

Solver solver_with(std::span<const Skill> skills, std::optional<int> epochs = {},
                   std::uint64_t seed = 1) {
  return Solver(*train_skills({.seed = seed, .requests = requests_for(skills, epochs)}));
}

/// Where the exact techniques of the same names lead. Their order makes no difference to that.
Position exact_end(const Grid& puzzle, const Solver& solver) {
  std::vector<Technique> ladder;
  for (Skill skill : solver.skills()) ladder.push_back(technique(kSkillNames[skill]));
  return deduce(Position(puzzle), ladder).end;
}

TEST(NeuralSolver, EndsWhereTheExactTechniquesOfItsSkillsEnd) {
  using enum Skill;
  const std::vector<Skill> ladder{HiddenSingle, NakedSingle,  NakedPair, HiddenPair,
                                  NakedTriple,  HiddenTriple, XWing};
  const SkillSet all = *train_skills({.requests = requests_for(ladder)});
  int solved_with_fewer = 0;
  for (int count : {1, 2, 4, 7}) {
    SkillSet skills;
    for (Skill skill : std::span(ladder).first(count)) skills.put(*all.find(skill));
    const Solver solver(skills);
    int solved = 0;
    for (const Grid& puzzle : puzzles_for(Split::Test, 3, 0, 150)) {
      const Attempt attempt = solver.attempt(puzzle);
      ASSERT_EQ(attempt.end, exact_end(puzzle, solver)) << puzzle << " with " << count;
      solved += attempt.solved() ? 1 : 0;
    }
    EXPECT_GT(solved, std::exchange(solved_with_fewer, solved));
  }
}

TEST(NeuralSolver, NetworksTrainedAt9x9SolveOtherBoards) {
  const Solver solver = solver_with(kPaperSkills);
  for (int size : {4, 6, 12}) {
    const ProperPuzzle puzzle =
        generate({.shape = Shape::of(size), .level = Level::Easy}, 1, 0, 1).front();
    EXPECT_EQ(solver.solve(puzzle.givens()).solution.grid, puzzle.solution());
  }
}

TEST(NeuralSolver, UntrainedNetworksBreakGridsButNeverGiveAWrongSolution) {
  int broken = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Solver solver = solver_with(kPaperSkills, 0, seed);
    for (const ProperPuzzle& puzzle : generate({.shape = Shape::of(6)}, seed, 0, 20)) {
      const auto [solution, attempt] = solver.solve(puzzle.givens());
      EXPECT_EQ(solution.verdict, attempt->solved() ? Verdict::Unique : Verdict::Stuck);
      EXPECT_EQ(solution.grid, attempt->solved() ? std::optional(puzzle.solution()) : std::nullopt);
      broken += attempt->broken ? 1 : 0;
    }
  }
  EXPECT_GT(broken, 40);
}

TEST(NeuralSolver, ImproperPuzzlesGetTheirOwnVerdicts) {
  const Solver solver = solver_with(kPaperSkills, 0);
  Grid clash;
  clash.set(0, 1);
  clash.set(1, 1);
  EXPECT_EQ(solver.solve(clash).solution.verdict, Verdict::Invalid);
  EXPECT_EQ(solver.solve(from_line(fixtures::kImpossible)).solution.verdict, Verdict::None);
  EXPECT_EQ(solver.solve(from_line(fixtures::kTwoSolutions)).solution.verdict, Verdict::Multiple);
}

TEST(NeuralSolver, RefusesNetworksThatOnlyDetect) {
  EXPECT_THROW(
      Solver(*train_skills({.task = Task::Detection, .requests = requests_for(kPaperSkills, 0)})),
      Error);
}

TEST(Sequence, AppliesAPairThatIsNotThere) {
  // On a blank grid, these two cells can hold every digit, so the rest of row 1 loses them all.
  const auto first_two = [](Skill, const Slice&) { return IndexSet{0, 1}; };
  const Attempt attempt =
      follow_sequence(Position(Grid()), std::array{Skill::NakedPair}, first_two);
  EXPECT_TRUE(attempt.broken);
  ASSERT_EQ(attempt.moves.size(), 1);
  EXPECT_EQ(attempt.first_degrees_of_freedom, 729);
  EXPECT_EQ(attempt.moves.front().degrees_of_freedom, 729 - 7 * 9);
}

}  // namespace
}  // namespace redgrid::neural
