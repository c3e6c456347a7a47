#pragma once

// Training one network, an epoch at a time. An epoch depends only on the settings and on the
// epochs before it, so a run repeats exactly, and may be cut short or resumed anywhere.

#include <cstdint>
#include <optional>

#include "redgrid/batch/stop.hpp"
#include "redgrid/neural/optimisers.hpp"

namespace redgrid::neural {

/// What to learn, from what, and how.
struct TrainingSettings {
  Design design;
  std::uint64_t seed = 0;
  int samples = 0;  ///< Slices to mine for training. The paper's model has its synthetic set.
  Optimiser optimiser = Optimiser::Adam;
  int epochs = 0;
  /// Early stopping: end after this many epochs with no new best validation error, and keep the
  /// best weights. With 0, run all the epochs and keep the last.
  int patience = 0;
};

/// The settings that the design is known to learn well with; for the paper's model, the paper's.
TrainingSettings default_settings(const Design& design, std::uint64_t seed);

/// Naked subsets only: the same weights then serve hidden subsets and fish. Incomplete if stopped.
Dataset dataset_for(const TrainingSettings& settings, const Stop& stop = {});

struct Errors {
  double training;
  double validation;
  double test;
};

/// Of a large training set, only the first 2,000 samples are measured.
Errors errors_on(const Dataset& dataset, const Network& network);

/// All the state of a training run.
struct Training {
  struct Best {
    Network network;
    int epoch;
    double validation_error;
  };

  /// Untrained.
  explicit Training(const TrainingSettings& initial);

  void run_epoch(const Dataset& dataset);
  bool finished() const;

  /// The network to use if training ended here.
  const Network& result() const { return best ? best->network : network; }

  TrainingSettings settings;
  Network network;
  int epoch = 0;  ///< How many are done.
  Adam adam;
  ConjugateGradient conjugate_gradient;
  std::optional<Best> best;  ///< Kept only for early stopping.
};

}  // namespace redgrid::neural
