#include <gmock/gmock.h>

#include "redgrid/board/notation.hpp"
#include "redgrid/experiments/gated_solver.hpp"
#include "redgrid/experiments/paper_report.hpp"
#include "redgrid/experiments/skill_scores.hpp"
#include "redgrid/logic/deduce.hpp"
#include "support/fixtures.hpp"

namespace redgrid::experiments {
namespace {

using namespace neural;

bool ladder_solves(const Grid& puzzle, std::span<const Skill> skills) {
  std::vector<Technique> ladder;
  for (Skill skill : skills) ladder.push_back(technique(kSkillNames[skill]));
  return deduce(Position(puzzle), ladder).solved();
}

TEST(GatedSolver, WithAnOpenGateIsTheExactLadder) {
  int needing_pairs = 0;
  for (const Grid& puzzle : unseen_puzzles(Selection::Minimal, 1, 100)) {
    const bool solvable = ladder_solves(puzzle, kPaperSkills);
    EXPECT_EQ(solve_gated(puzzle, always_yes).solved(), solvable);
    EXPECT_EQ(needs_pair(puzzle),
              solvable && !ladder_solves(puzzle, std::span(kPaperSkills).first(2)));
    needing_pairs += needs_pair(puzzle) ? 1 : 0;
  }
  EXPECT_GT(needing_pairs, 0);
}

TEST(GatedSolver, PlacesEveryDigitAsANakedSingleAsThePaperCounts) {
  const Grid puzzle = unseen_puzzles(Selection::LikeThePapers, 1, 1).front();
  EXPECT_EQ(solve_gated(puzzle, always_yes).uses_of(Skill::NakedSingle), 54);
}

TEST(GatedSolver, NoGateCanMakeItGoWrong) {
  const Grid solution = from_line(fixtures::kEasySolution);
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Attempt attempt = solve_gated(from_line(fixtures::kEasy), coin_flip(seed));
    EXPECT_FALSE(attempt.moves.empty());
    for (Cell cell = 0; cell < 81; ++cell) {
      EXPECT_TRUE(attempt.end.grid()[cell] == solution[cell] ||
                  attempt.end.allows({cell, solution[cell]}));
    }
  }
  const auto shut = [](Skill, const Slice&) { return IndexSet{}; };
  EXPECT_TRUE(solve_gated(from_line(fixtures::kEasy), shut).moves.empty());
}

TEST(PaperDataset, TargetsAreCellsByTheTextAndAllNineByEquationOne) {
  using enum experiments::Setup;  // GoogleTest reserves the bare name.
  for (auto setup : {Localisation, PerCell}) {
    for (const auto& [house, cells] : paper_dataset(Skill::HiddenPair, setup, 1).test) {
      if (cells.empty()) continue;
      EXPECT_EQ(cells, setup == PerCell ? occupied_rows(house) : IndexSet::all(9));
    }
  }
}

TEST(PaperExperiment, NetworksFitTheirSetsButNotRealHousesAndRunsRepeat) {
  const std::vector<Grid> puzzles = unseen_puzzles(Selection::LikeThePapers, 1, 10);
  const PaperSettings settings{.seeds = 2, .patience = 2};
  const PaperResult result = run_paper_experiment(settings, puzzles, {.threads = 2});
  const Learning& naked_pair = result.setups[0].learning[2];
  EXPECT_GT(naked_pair.synthetic.detection.f1(), 0.99);
  EXPECT_LT(naked_pair.real.detection.precision(), 0.3);
  EXPECT_EQ(naked_pair.synthetic.slices, 2 * 389);
  EXPECT_EQ(result.always_yes.solved.mean(), 1);
  EXPECT_LT(result.setups[0].trained.degrees_of_freedom.mean(),
            result.setups[0].untrained.degrees_of_freedom.mean());

  const std::string text = to_text(result);
  EXPECT_THAT(text, testing::ContainsRegex("untrained +paper +2 +0 +17 +1 +153 "));
  EXPECT_THAT(text, testing::ContainsRegex("trained +paper +31 +3 +19 +1 +73 "));
  EXPECT_EQ(text, to_text(run_paper_experiment(settings, puzzles)));
}

TEST(SkillScores, TrainingLiftsTheSolverFromNothingAndTheControlStaysThere) {
  const std::vector<Grid> puzzles = unseen_puzzles(Selection::NeedingPairs, 1, 30);
  const SolverScore trained = *score_solver(*train_skills({}), puzzles);
  EXPECT_EQ(trained.solved, 30);
  EXPECT_EQ(trained.always_yes, 0);
  EXPECT_EQ(
      score_solver(*train_skills({.requests = requests_for(kPaperSkills, 0)}), puzzles)->solved, 0);
}

TEST(SkillScores, ANakedNetworkStandsInForTheOtherSkillsOfItsSize) {
  const SkillSet skills =
      *train_skills({.requests = {{Skill::HiddenSingle, 0}, {Skill::NakedPair, 0}}});
  std::vector<Skill> scored;
  for (const SkillScore& score : score_skills(skills, std::array{from_line(fixtures::kEasy)})) {
    scored.push_back(score.skill);
    EXPECT_GT(score.accuracy.slices, 27);
  }
  EXPECT_THAT(scored, testing::ElementsAre(Skill::HiddenSingle, Skill::NakedPair, Skill::HiddenPair,
                                           Skill::XWing));
}

}  // namespace
}  // namespace redgrid::experiments
