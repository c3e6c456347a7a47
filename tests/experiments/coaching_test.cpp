#include "redgrid/experiments/coaching.hpp"

#include <gmock/gmock.h>

#include "redgrid/coach/review.hpp"

namespace redgrid::experiments {
namespace {

const Stock& stock() {
  static const Stock made(1, 12, {}, Syllabus::Basic);
  return made;
}

TEST(RunningStats, GivesTheMeanAndTheSampleDeviation) {
  RunningStats spread;
  for (double value : {4, 7, 13, 16}) spread.add(value);
  EXPECT_DOUBLE_EQ(spread.mean(), 10);
  EXPECT_DOUBLE_EQ(spread.deviation(), std::sqrt(30));
  EXPECT_EQ(spread.least(), 4);
  EXPECT_EQ(spread.most(), 16);
}

TEST(Statistics, TheAreaUnderTheCurveCountsPairsAndHalvesTies) {
  // Of the four pairs, 0.9 wins twice, and 0.5 wins once and ties once.
  EXPECT_EQ(area_under_curve({{0.5, true}, {0.1, false}, {0.9, true}, {0.5, false}}), 3.5 / 4);
  EXPECT_EQ(area_under_curve({{0.5, true}}), std::nullopt);
}

TEST(Statistics, TheBootstrapAgreesWithTheStandardError) {
  const Interval heads = bootstrap(400, [](std::span<const int> players) {
    return std::count_if(players.begin(), players.end(), [](int i) { return i % 2; }) / 400.0;
  });
  EXPECT_EQ(heads.value, 0.5);
  EXPECT_NEAR(heads.high - heads.low, 2 * 1.96 * 0.025, 0.015);
}

TEST(Player, KeepsToItsStyleAndFinishesUnlessItGivesUp) {
  Random random(1);
  for (int number = 0; number < kStyles; ++number) {
    Player player(Mind::Fixed, 1, number, Syllabus::Basic);
    player.learner = make_learner(Mind::Fixed, {}, random);
    const coach::Game game = player.play(stock().needing(coach::rung_of("x-wing"), random));
    const auto has = [&](coach::MoveKind kind) {
      return std::any_of(game.moves.begin(), game.moves.end(),
                         [&](const coach::Move& move) { return move.kind == kind; });
    };
    const auto [writes, when_stuck] = player.style;
    EXPECT_EQ(has(coach::MoveKind::Hint), when_stuck == WhenStuck::Hints);
    EXPECT_EQ(has(coach::MoveKind::Eliminate), writes && when_stuck == WhenStuck::Hints);
    EXPECT_EQ(coach::review_of(game).outcome == coach::Outcome::Won,
              when_stuck != WhenStuck::GivesUp);
    EXPECT_EQ(player.unaided, 0);
  }
}

TEST(Learner, LearnsWhatItStudiesAndNothingElse) {
  const coach::Rung rung = coach::rung_of("pointing");
  for (Mind mind : {Mind::AllOrNothing, Mind::Gradual, Mind::Network, Mind::Fixed}) {
    const std::unique_ptr<Learner> learner = make_learner(mind, {}, Random(1));
    for (std::uint64_t seed = 100; seed < 130; ++seed) {
      const Example example = *example_of(coach::technique_at(rung), seed);
      learner->study(example.step, example.position);
    }
    EXPECT_EQ(stock().score(*learner, rung, 0) > 0.6, mind != Mind::Fixed) << kMindNames[mind];
    EXPECT_LT(stock().score(*learner, coach::rung_of("x-wing"), 0), 0.1);
    EXPECT_EQ(stock().score(*learner, rung, 60) < stock().score(*learner, rung, 0),
              mind == Mind::Gradual);
  }
}

TEST(AssessmentTrial, StartsAtChanceAndRedsPuzzlesTellMoreThanRandomOnes) {
  const AssessmentTrial trial = *run_assessment_trial(36, 1, stock(), {});
  EXPECT_EQ(trial.coached.auc_by_games.front(), 0.5);
  EXPECT_GT(trial.coached.auc.value, 0.88);
  EXPECT_GT(trial.coached.auc.low, trial.random.auc.high);
}

TEST(LearningTrial, ShowsNoGainOnPlayersWhoCannotLearn) {
  const LearningTrial trial = *run_learning_trial(Mind::Fixed, 3, 45, 1, stock(), {});
  for (const PolicyResult& policy : trial.policies) {
    EXPECT_THAT(policy.curve,
                testing::AllOf(testing::SizeIs(4), testing::Each(trial.policies[0].curve.front())));
  }
}

TEST(LearningTrial, AStopEndsEvenOnePlayersGames) {
  const Stock& puzzles = stock();
  const Workers workers{.stop = Stop().within(Stop::Seconds(0.02))};
  EXPECT_FALSE(run_learning_trial(Mind::Gradual, 1, 100'000'000, 1, puzzles, workers));
}

TEST(Duel, RedFindsMoreFailuresThanChanceDoes) {
  neural::Training training({kDuelDesign, 1});
  for (int round = 0; round < 4; ++round) train_a_round(training, Sampling::Random);
  neural::Training copy = training;
  const Round red = train_a_round(copy, Sampling::Red);
  EXPECT_GT(red.failed, 2 * train_a_round(training, Sampling::Random).failed);
  EXPECT_NE(red.example->fired, red.example->sample.rows);
}

}  // namespace
}  // namespace redgrid::experiments
