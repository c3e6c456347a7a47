#include "redgrid/experiments/red_network.hpp"

#include <algorithm>

#include "redgrid/base/lists.hpp"
#include "redgrid/neural/accuracy.hpp"
#include "redgrid/neural/mining.hpp"

namespace redgrid::experiments {
namespace {

using namespace neural;

constexpr int kPatternSize = kDuelDesign.pattern_size;
constexpr std::size_t kBatchSize = 10;
constexpr int kPasses = 2;
/// The changes that Red tries on each slice.
constexpr int kMutations = 3;

/// A few from each solve, since one solve's slices are much alike.
std::vector<Sample> real_samples(Split split, Random& random, int count) {
  constexpr std::size_t kFromEachSolve = 25;
  std::vector<Sample> samples;
  while (std::ssize(samples) < count) {
    for (const Grid& puzzle : puzzles_for(split, random.next(), 0, 20)) {
      std::vector<Sample> met = samples_in(positions_of(puzzle), Skill::NakedPair);
      random.shuffle(met);
      samples.insert(samples.end(), met.begin(),
                     met.begin() + std::min(met.size(), kFromEachSolve));
    }
  }
  samples.erase(samples.begin() + count, samples.end());
  random.shuffle(samples);
  return samples;
}

/// Adds or removes one candidate of an open cell, and never its last.
Sample mutated(const Sample& sample, Random& random) {
  Slice slice = sample.slice;
  const IndexSet rows = occupied_rows(slice);
  const IndexSet columns = columns_of(slice, rows);
  IndexSet& row = slice[rows.nth(random.below(rows.size()))];
  const int column = columns.nth(random.below(columns.size()));
  if (row != IndexSet{column}) row.toggle(column);
  return {slice, pattern_rows(slice, kPatternSize)};
}

/// An adversarial sample: the real one with the greatest error, and then hill climbing from there.
Sample attack(std::span<const Sample> real, const Network& network, Random& random) {
  Sample worst = real.front();
  double greatest = -1;
  const auto consider = [&](const Sample& sample) {
    const double error = network.error({&sample, 1});
    if (error <= greatest) return;
    worst = sample;
    greatest = error;
  };
  for (const Sample& sample : real) consider(sample);
  for (int i = 0; i < kMutations; ++i) consider(mutated(worst, random));
  return worst;
}

/// One seed under one way of sampling.
struct DuelRun {
  std::vector<double> f1_by_round;
  std::int64_t examined = 0;
};

}  // namespace

Round train_a_round(Training& training, Sampling sampling) {
  constexpr int kRealSlicesPerAttack = 5;
  const int each = sampling == Sampling::Red ? kRealSlicesPerAttack : 1;
  Random random(training.settings.seed, training.epoch + 1);
  const std::vector<Sample> source =
      sampling == Sampling::Balanced
          ? mine(Skill::NakedPair, Split::Training, random.next(), kSamplesPerRound)
          : real_samples(Split::Training, random, kSamplesPerRound * each);
  const float rate = 0.005F / (1 + training.epoch / 10.0F);
  Network& network = training.network;

  Round round{kSamplesPerRound * (sampling == Sampling::Red ? each + kMutations : 1), 0};
  std::vector<Sample> samples;
  for (std::span<const Sample> rest = source; !rest.empty(); rest = rest.subspan(each)) {
    const Sample& sample = samples.emplace_back(
        sampling == Sampling::Red ? attack(rest.first(each), network, random) : rest.front());
    if (const IndexSet fired = network.firing(sample.slice); fired != sample.rows) {
      ++round.failed;
      round.example = {sample, fired};
    }
    if (samples.size() % kBatchSize == 0) {
      training.adam.step(network, std::span(samples).last(kBatchSize), rate);
    }
  }
  for (int pass = 1; pass < kPasses; ++pass) {
    random.shuffle(samples);
    for (std::size_t at = 0; at < samples.size(); at += kBatchSize) {
      training.adam.step(network, std::span(samples).subspan(at, kBatchSize), rate);
    }
  }
  ++training.epoch;
  return round;
}

std::vector<Sample> duel_test(std::uint64_t seed) {
  Random random(seed);
  return real_samples(Split::Test, random, 3000);
}

double f1_on(std::span<const Sample> test, const Network& network) {
  return accuracy_on(test, network).localisation.f1();
}

std::optional<Duel> run_duel(int seeds, int most_samples, std::uint64_t seed,
                             const Workers& workers) {
  constexpr std::size_t kSamplings = kSamplingNames.all.size();
  const std::vector<Sample> test = duel_test(seed);
  const auto train_one = [&](std::size_t number) {
    Training training({kDuelDesign, Random(seed, number % seeds).next()});
    DuelRun run{{f1_on(test, training.network)}};
    while (run.f1_by_round.back() < kWantedF1 && training.epoch * kSamplesPerRound < most_samples &&
           !workers.stop.requested()) {
      run.examined += train_a_round(training, static_cast<Sampling>(number / seeds)).examined;
      run.f1_by_round.push_back(f1_on(test, training.network));
    }
    return run;
  };
  std::vector<DuelRun> all;
  workers.map(kSamplings * seeds, train_one, [&](DuelRun& run) { all.push_back(std::move(run)); });
  if (workers.stop.requested()) return std::nullopt;

  Duel duel{seeds, most_samples};
  for (std::size_t sampling = 0; sampling < kSamplings; ++sampling) {
    std::vector<DuelRun> runs(all.begin() + sampling * seeds, all.begin() + (sampling + 1) * seeds);
    sort_lightest_first(runs, [](const DuelRun& run) { return run.f1_by_round.size(); });
    DuelResult& result = duel.samplings[sampling];
    for (const DuelRun& run : runs) {
      const int samples = (std::ssize(run.f1_by_round) - 1) * kSamplesPerRound;
      if (run.f1_by_round.back() >= kWantedF1) result.samples_needed.push_back(samples);
      result.examined_per_sample = static_cast<double>(run.examined) / samples;
    }
    result.f1_by_round = runs[seeds / 2].f1_by_round;
  }
  return duel;
}

}  // namespace redgrid::experiments
