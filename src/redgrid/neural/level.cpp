#include "redgrid/neural/level.hpp"

#include <cmath>

#include "redgrid/base/error.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/neural/mining.hpp"

namespace redgrid::neural {
namespace {

constexpr int kSlicesToLearnFrom = 1500;
constexpr int kSlicesToMeasureOn = 300;  ///< A third of them hold the pattern.
constexpr int kSmallBatch = 16;
constexpr float kSteadyRate = 0.005F;
constexpr float kTolerance = 0.01F;
constexpr int kStepsBetweenChecks = 4;

/// A false call breaks a grid, where a miss only holds the solver up.
constexpr double kCostOfFalseCalls = 4;

/// How near its aim a network must be to stop. Some levels lie between two that it can take, so
/// this grows, which also bounds the work.
constexpr double near_enough(int checks) { return 0.04 + checks * checks * 2e-5; }

double level_on(std::span<const Sample> samples, const Network& network) {
  double present = 0;
  double seen = 0;
  for (const Sample& sample : samples) {
    if (sample.rows.empty()) continue;
    ++present;
    if (!rows_seen(network, sample.slice).empty()) ++seen;
  }
  return seen / present;
}

bool is_instance(const Slice& slice, IndexSet rows) {
  const IndexSet columns = columns_of(slice, rows);
  return !rows.empty() && columns.size() == rows.size() && is_pattern(slice, {rows, columns});
}

double false_calls_on(std::span<const Sample> samples, const Network& network) {
  double calls = 0;
  for (const Sample& sample : samples) {
    const IndexSet rows = network.name_rows(sample.slice);
    if (!rows.empty() && !is_instance(sample.slice, rows)) ++calls;
  }
  return calls / static_cast<double>(samples.size());
}

struct LevelledSkill {
  LearnedSkill learned;
  Attainment attainment;
};

std::optional<LevelledSkill> train_to_level(Aim aim, Model model, std::uint64_t seed,
                                            const Stop& stop) {
  const Dataset slices{mine(aim.skill, Split::Training, seed, kSlicesToLearnFrom, stop),
                       mine(aim.skill, Split::Validation, seed, kSlicesToMeasureOn, stop),
                       mine(aim.skill, Split::Test, seed, kSlicesToMeasureOn, stop)};
  Random random(seed, static_cast<std::uint64_t>(aim.skill));
  Network network({model, Task::Localisation, pattern_size(aim.skill)}, Random(random.next()));
  Adam adam;
  const auto learn = [&] {
    std::vector<Sample> batch;
    while (batch.size() < kSmallBatch) {
      batch.push_back(slices.training[random.below(kSlicesToLearnFrom)]);
    }
    adam.step(network, batch, kSteadyRate, kTolerance);
  };

  Network best = network;
  double least_distance = INFINITY;
  int samples = 0;
  for (int check = 0; least_distance > near_enough(check); ++check) {
    if (stop.requested()) return std::nullopt;
    double distance = std::abs(level_on(slices.validation, network) - aim.level);
    // False calls take longer to count, so they are counted only where they can matter.
    if (distance < least_distance)
      distance += kCostOfFalseCalls * false_calls_on(slices.validation, network);
    if (distance < least_distance) {
      best = network;
      least_distance = distance;
      samples = adam.steps * kSmallBatch;
    }
    for (int step = 0; step < kStepsBetweenChecks; ++step) learn();
  }
  const int epochs_begun = (samples + kSlicesToLearnFrom - 1) / kSlicesToLearnFrom;
  return LevelledSkill{
      {aim.skill, epochs_begun, best},
      {aim, level_on(slices.test, best), false_calls_on(slices.test, best), samples}};
}

}  // namespace

IndexSet rows_seen(const Network& network, const Slice& slice) {
  const IndexSet rows = network.name_rows(slice);
  return is_instance(slice, rows) ? rows : IndexSet();
}

std::optional<LevelledSkills> train_to_levels(std::span<const Aim> aims, Model model,
                                              std::uint64_t seed, int threads, const Stop& stop) {
  if (model == Model::Paper) {
    throw Error("the paper's model does not learn a skill, so it cannot be trained to a level");
  }
  auto next = aims.begin();
  LevelledSkills result;
  ordered_map(
      threads, [&] { return next == aims.end() ? std::nullopt : std::optional(*next++); },
      [&](Aim aim) { return train_to_level(aim, model, seed, stop); },
      [&](std::optional<LevelledSkill>& trained) {
        if (!trained) return;
        result.skills.put(std::move(trained->learned));
        result.attainments.push_back(trained->attainment);
      });
  if (stop.requested()) return std::nullopt;
  return result;
}

}  // namespace redgrid::neural
