#include <gtest/gtest.h>

#include "redgrid/base/error.hpp"
#include "redgrid/neural/accuracy.hpp"
#include "redgrid/neural/mining.hpp"
#include "redgrid/neural/skill_set.hpp"

namespace redgrid::neural {
namespace {

Training finish(const TrainingSettings& settings) {
  const Dataset dataset = dataset_for(settings);
  Training training(settings);
  while (!training.finished()) training.run_epoch(dataset);
  return training;
}

double f1_of(const Network& network, Skill skill) {
  const Accuracy accuracy = accuracy_on(mine(skill, Split::Test, 99, 600), network);
  return (network.design().task == Task::Detection ? accuracy.detection : accuracy.localisation)
      .f1();
}

TEST(Training, NakedPairsTeachATupleNetworkHiddenPairsAndFishToo) {
  for (Task task : {Task::Detection, Task::Localisation}) {
    const TrainingSettings settings = default_settings({Model::Tuple, task, 2}, 1);
    const Training training = finish(settings);
    for (Skill skill : {Skill::NakedPair, Skill::HiddenPair, Skill::XWing}) {
      EXPECT_LT(f1_of(Training(settings).network, skill), 0.7);
      EXPECT_GT(f1_of(training.result(), skill), 0.99);
    }
  }
}

TEST(Training, APoolingNetworkLearnsSinglesFromBatchesOfTheCallersChoice) {
  Network network({Model::Pooling, Task::Localisation, 1}, Random(1));
  const std::vector<Sample> samples = mine(Skill::NakedSingle, Split::Training, 1, 3200);
  EXPECT_LT(f1_of(network, Skill::HiddenSingle), 0.7);
  Adam adam;
  for (std::size_t first = 0; first < samples.size(); first += 16) {
    adam.step(network, std::span(samples).subspan(first, 16), 0.005F);
  }
  EXPECT_GT(f1_of(network, Skill::HiddenSingle), 0.95);
}

TEST(Training, AdamsFirstStepMovesEachWeightDownhillByTheRate) {
  const Network before({Model::Paper, Task::Detection, 1}, Random(1));
  const std::vector<Sample> batch = mine(Skill::NakedSingle, Split::Training, 1, 9);
  std::vector<float> gradient;
  before.error(batch, gradient);
  Network after = before;
  Adam().step(after, batch, 0.01F);
  for (std::size_t i = 0; i < gradient.size(); ++i) {
    if (std::abs(gradient[i]) < 1e-4) continue;
    EXPECT_NEAR(after.weights()[i] - before.weights()[i], gradient[i] > 0 ? -0.01 : 0.01, 1e-4);
  }
}

TEST(Training, ConjugateGradientNeverRaisesTheErrorAndFitsTheSyntheticSet) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const TrainingSettings settings = default_settings({Model::Paper, Task::Detection, 1}, seed);
    const Dataset dataset = dataset_for(settings);
    Training training(settings);
    while (!training.finished()) {
      const double before = training.network.error(dataset.training);
      training.run_epoch(dataset);
      ASSERT_LE(training.network.error(dataset.training), before);
    }
    EXPECT_LT(training.epoch, 100);
    EXPECT_EQ(accuracy_on(dataset.test, training.result()).detection.f1(), 1) << seed;
  }
}

TEST(Training, PatienceStopsItAndKeepsTheBestValidationError) {
  const TrainingSettings settings = default_settings({Model::Paper, Task::Detection, 1}, 1);
  Dataset dataset = dataset_for(settings);
  // With the answers reversed, learning can only make the validation error worse.
  for (Sample& sample : dataset.validation) {
    sample.rows = sample.rows.empty() ? IndexSet{0} : IndexSet{};
  }
  Training training(settings);
  std::vector<double> errors;
  while (!training.finished()) {
    training.run_epoch(dataset);
    errors.push_back(training.network.error(dataset.validation));
  }
  const auto best = std::min_element(errors.begin(), errors.end());
  EXPECT_EQ(errors.end() - best - 1, 6);
  EXPECT_EQ(training.result().error(dataset.validation), *best);
}

TEST(TrainSkills, RepeatsExactlyForASeedOnAnyNumberOfThreads) {
  const SkillSetSettings wanted{.seed = 5, .requests = requests_for(kPaperSkills, 1)};
  const SkillSet skills = *train_skills(wanted, 1);
  EXPECT_EQ(skills, train_skills(wanted, 3));
  EXPECT_NE(skills, train_skills({.seed = 6, .requests = wanted.requests}));
}

TEST(TrainSkills, AHalfTrainedSkillIsTheStartOfAFullyTrainedOne) {
  const SkillSet mixed =
      *train_skills({.requests = {{Skill::NakedSingle, 4}, {Skill::HiddenSingle, 2}}});
  const SkillSet half = *train_skills({.requests = {{Skill::NakedSingle, 2}}});
  EXPECT_EQ(mixed.find(Skill::HiddenSingle)->network, half.find(Skill::NakedSingle)->network);
  EXPECT_NE(mixed.find(Skill::NakedSingle)->network, half.find(Skill::NakedSingle)->network);
  EXPECT_EQ(mixed.find(Skill::NakedPair), nullptr);
}

TEST(TrainSkills, GivesNothingOnceStopped) {
  std::atomic<bool> cancelled = false;
  int epochs = 0;
  const auto cancel = [&](const Training&, const Dataset&) { cancelled = ++epochs > 0; };
  EXPECT_FALSE(train_skills({}, 1, cancel, Stop(cancelled)));
  EXPECT_EQ(epochs, 1);
}

TEST(SkillSet, RefusesANetworkForAnotherSizeOfPattern) {
  EXPECT_THROW(SkillSet().put({Skill::XWing, 0, Network({.pattern_size = 3}, Random(1))}), Error);
}

}  // namespace
}  // namespace redgrid::neural
