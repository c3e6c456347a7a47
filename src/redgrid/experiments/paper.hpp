#pragma once

// The experiment of Leu and Abbass: four flat networks learn from synthetic sets, then gate an
// exact solver. It is run over many puzzles and seeds, beside two controls that learn nothing.

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "redgrid/experiments/experiment.hpp"
#include "redgrid/experiments/statistics.hpp"
#include "redgrid/neural/accuracy.hpp"
#include "redgrid/neural/solver.hpp"
#include "redgrid/neural/trainer.hpp"

namespace redgrid::experiments {

/// The paper gives two different targets for localisation, so both are tried.
enum class Setup {
  Detection,
  Localisation,  ///< By its Equation 1: all nine outputs fire if the pattern is anywhere.
  PerCell,       ///< By its text: only the pattern's cells fire.
};
inline constexpr auto kSetupNames = names_of<Setup>("detection", "localisation", "per-cell");
inline constexpr std::array kSetups{Setup::Detection, Setup::Localisation, Setup::PerCell};

constexpr neural::Task task_of(Setup setup) {
  return setup == Setup::Detection ? neural::Task::Detection : neural::Task::Localisation;
}

/// One for each of `kPaperSkills`.
template <class Value>
using PerSkill = std::array<Value, neural::kPaperSkills.size()>;

/// What the paper leaves open.
struct PaperSettings {
  std::uint64_t seed = 1;
  int seeds = 10;  ///< How many times all the networks are trained afresh.
  int hidden_units = 10;
  neural::Optimiser optimiser = neural::Optimiser::ConjugateGradient;
  int patience = 6;
};

/// A row of the paper's tables.
struct Published {
  PerSkill<int> uses;
  int degrees_of_freedom;
};

/// How one kind of gate did. Each figure is over all puzzles and seeds, unless it says otherwise.
struct Proficiency {
  std::optional<Published> published;
  std::optional<neural::Attempt> example;  ///< With the first seed.
  PerSkill<RunningStats> uses;
  RunningStats degrees_of_freedom;
  RunningStats seed_means;  ///< Of the degrees of freedom.
  RunningStats solved;      ///< 1 or 0.
};

/// What one skill's networks learned.
struct Learning {
  std::vector<neural::Errors> curve;  ///< With the first seed, from epoch 0.
  int best_epoch = 0;                 ///< On that curve.
  RunningStats best_epochs;           ///< Over the seeds.
  neural::Accuracy synthetic;         ///< On the test split, with all seeds pooled.
  neural::Accuracy real;              ///< On houses from real solves, likewise.
};

struct SetupResult {
  Setup setup;
  PerSkill<Learning> learning;
  Proficiency untrained;  ///< After one epoch, as in the paper.
  Proficiency trained;
};

struct PaperResult {
  PaperSettings settings;
  std::size_t puzzles = 0;
  Grid example;  ///< The first puzzle that needs a pair, as the paper's did; or else the first.
  RunningStats first_degrees_of_freedom;
  std::array<SetupResult, kSetups.size()> setups;
  Proficiency always_yes;
  Proficiency coin_flip;
};

/// A skill's synthetic set as houses of cells by digits, with the setup's targets.
neural::Dataset paper_dataset(neural::Skill skill, Setup setup, std::uint64_t seed);

/// The puzzles must be proper. Throws an Error unless there are some and all are 9x9.
PaperResult run_paper_experiment(const PaperSettings& settings, std::span<const Grid> puzzles,
                                 const Workers& workers = {});

}  // namespace redgrid::experiments
