#pragma once

// Red against a network: it looks for slices on which a pooling network fails to find naked pairs,
// and trains it there. Each sample is trained on in one round and then dropped, so a duel can be
// stored and taken up again between rounds.

#include "redgrid/experiments/experiment.hpp"
#include "redgrid/neural/trainer.hpp"

namespace redgrid::experiments {

enum class Sampling {
  Random,    ///< Slices as they come in real solves.
  Balanced,  ///< A third with the pattern and a third near misses, as `skills train` has them.
  Red,
};
inline constexpr auto kSamplingNames = names_of<Sampling>("random", "balanced", "red");

inline constexpr int kSamplesPerRound = 500;
inline constexpr double kWantedF1 = 0.97;
inline constexpr neural::Design kDuelDesign{neural::Model::Pooling, neural::Task::Localisation, 2};

struct Failure {
  neural::Sample sample;
  IndexSet fired;
};

struct Round {
  int examined;  ///< The slices that were labelled, trained on or not.
  int failed;    ///< The samples that the network had wrong before it trained on them.
  std::optional<Failure> example;
};

/// Trains for one round, which counts as an epoch. It depends only on the training so far.
Round train_a_round(neural::Training& training, Sampling sampling);

/// Slices from solves that no training sees, with pairs as rare as they are in play.
std::vector<neural::Sample> duel_test(std::uint64_t seed);

/// Of the rows that it marks.
double f1_on(std::span<const neural::Sample> test, const neural::Network& network);

struct DuelResult {
  std::vector<double> f1_by_round;  ///< Of the seed that took the median number of rounds.
  /// For each seed, in rising order: the samples until the wanted F1. None for one that fell short.
  std::vector<int> samples_needed;
  double examined_per_sample;
};

struct Duel {
  int seeds;
  int most_samples;
  std::array<DuelResult, kSamplingNames.all.size()> samplings;
};

/// Each seed's networks start from the same weights. Nothing if stopped.
std::optional<Duel> run_duel(int seeds, int most_samples, std::uint64_t seed,
                             const Workers& workers);

}  // namespace redgrid::experiments
