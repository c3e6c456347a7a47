#include "redgrid/neural/trainer.hpp"

#include <algorithm>
#include <array>

#include "redgrid/neural/mining.hpp"

namespace redgrid::neural {
namespace {

/// Enough samples to measure an error on.
constexpr std::size_t kMostMeasured = 2000;

/// Random numbers for one use (0 the first weights, 1 the synthetic set, then each epoch's order).
Random random_for(const TrainingSettings& settings, int use) {
  return Random(settings.seed,
                static_cast<std::uint64_t>(settings.design.pattern_size) << 32 | use);
}

/// How Adam is run for a model, and for how long by default.
struct Schedule {
  int samples;
  int epochs;
  float first_rate;
  float tolerance = 0;
};

Schedule schedule_for(const Design& design) {
  const int size = design.pattern_size;
  switch (design.model) {
    case Model::Tuple: return {std::array{2'000, 10'000, 20'000}.at(size - 1), 8, 0.02F};
    case Model::Pooling:
      return {std::array{10'000, 80'000, 130'000}.at(size - 1), 6, 0.005F, 0.01F};
    case Model::Paper: break;
  }
  return {0, 1000, 0.005F};
}

/// Falls linearly over the default number of epochs, then stays low. It does not depend on the
/// epochs asked for, so a short run is the start of a long one.
float learning_rate(const Schedule& schedule, double samples_seen) {
  const double done = schedule.samples == 0 ? 0 : samples_seen / schedule.samples / schedule.epochs;
  return schedule.first_rate * static_cast<float>(std::max(1 - done, 0.02));
}

void run_adam_epoch(Training& training, std::vector<Sample> samples) {
  constexpr std::size_t kBatchSize = 32;
  const Schedule schedule = schedule_for(training.settings.design);
  random_for(training.settings, 2 + training.epoch).shuffle(samples);
  for (std::span<const Sample> rest = samples; !rest.empty();) {
    const auto batch = rest.first(std::min(kBatchSize, rest.size()));
    rest = rest.subspan(batch.size());
    const double seen = static_cast<double>(training.adam.steps) * kBatchSize;
    training.adam.step(training.network, batch, learning_rate(schedule, seen), schedule.tolerance);
  }
}

}  // namespace

TrainingSettings default_settings(const Design& design, std::uint64_t seed) {
  const Schedule schedule = schedule_for(design);
  TrainingSettings settings{design, seed, schedule.samples, Optimiser::Adam, schedule.epochs};
  if (design.model == Model::Paper) {
    settings.optimiser = Optimiser::ConjugateGradient;
    settings.patience = 6;
  }
  return settings;
}

Dataset dataset_for(const TrainingSettings& settings, const Stop& stop) {
  const int size = settings.design.pattern_size;
  if (settings.design.model == Model::Paper)
    return synthetic_dataset(size, random_for(settings, 1));
  const int held_out = std::clamp<int>(settings.samples * 15 / 70, 1, kMostMeasured);
  return {mine(naked_skill(size), Split::Training, settings.seed, settings.samples, stop),
          mine(naked_skill(size), Split::Validation, settings.seed, held_out, stop),
          mine(naked_skill(size), Split::Test, settings.seed, held_out, stop)};
}

Errors errors_on(const Dataset& dataset, const Network& network) {
  const std::size_t count = std::min(dataset.training.size(), kMostMeasured);
  return {network.error(std::span(dataset.training).first(count)),
          network.error(dataset.validation), network.error(dataset.test)};
}

Training::Training(const TrainingSettings& initial)
    : settings(initial), network(initial.design, random_for(initial, 0)) {}

void Training::run_epoch(const Dataset& dataset) {
  if (settings.optimiser == Optimiser::Adam) {
    run_adam_epoch(*this, dataset.training);
  } else {
    conjugate_gradient.step(network, dataset.training);
  }
  ++epoch;
  if (settings.patience == 0) return;
  const double error = network.error(dataset.validation);
  if (!best || error < best->validation_error) best = Best{network, epoch, error};
}

bool Training::finished() const {
  return epoch >= settings.epochs || conjugate_gradient.converged() ||
         (best && epoch - best->epoch >= settings.patience);
}

}  // namespace redgrid::neural
