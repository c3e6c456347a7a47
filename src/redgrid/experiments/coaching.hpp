#pragma once

// All the trials of Red.

#include <optional>
#include <vector>

#include "redgrid/experiments/assessment_trial.hpp"
#include "redgrid/experiments/learning_trial.hpp"
#include "redgrid/experiments/prediction_trial.hpp"
#include "redgrid/experiments/red_network.hpp"

namespace redgrid::experiments {

enum class Trial { Assessment, Learning, Network, Prediction };
inline constexpr auto kTrialNames =
    names_of<Trial>("assessment", "learning", "network", "prediction");

struct CoachingSettings {
  std::uint64_t seed = 1;
  /// Of each mind in the learning trial, but half as many of Network and of Fixed. The prediction
  /// trial has as many, the assessment five times as many, and the duel a seed for every twelve.
  int players = 60;
  int minutes = 240;
  Syllabus syllabus = Syllabus::Basic;
  std::optional<Trial> only_trial;
  std::optional<Mind> only_mind;
};

struct CoachingResult {
  CoachingSettings settings;
  std::optional<AssessmentTrial> assessment;
  std::vector<LearningTrial> learning;
  std::optional<Duel> duel;
  std::optional<PredictionTrial> prediction;
};

/// Incomplete if stopped.
CoachingResult run_coaching_trials(const CoachingSettings& settings, const Workers& workers);

}  // namespace redgrid::experiments
