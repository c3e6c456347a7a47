#pragma once

// How well Red's masteries tell what simulated players know. The players cannot learn, so that
// there is one truth to find.

#include <array>

#include "redgrid/experiments/player.hpp"
#include "redgrid/experiments/statistics.hpp"
#include "redgrid/experiments/stock.hpp"

namespace redgrid::experiments {

inline constexpr int kAssessedGames = 12;
/// By then the coach should know the player well.
inline constexpr int kFirstGames = 5;

struct CalibrationBin {
  int count = 0;
  double mastery = 0;  ///< The mean.
  double known = 0;    ///< The share.
};

/// All but the two lists by games are for the end of the trial.
struct Assessment {
  std::vector<double> auc_by_games;         ///< The mean over the rungs, from no games on.
  std::vector<double> basics_auc_by_games;  ///< The same for Pointing to X-Wing.
  Interval auc;
  std::vector<std::pair<coach::Rung, double>> auc_by_rung;
  std::array<double, kStyles> auc_by_style;
  std::array<CalibrationBin, 5> calibration;
  double calibration_error;  ///< The bins' gaps between mastery and truth, weighted by count.
  double brier_score;
};

struct AssessmentTrial {
  int players;
  Assessment coached;  ///< On the puzzles that Red chooses, from the whole ladder.
  Assessment random;
};

/// Nothing if stopped.
std::optional<AssessmentTrial> run_assessment_trial(int players, std::uint64_t seed,
                                                    const Stock& stock, const Workers& workers);

}  // namespace redgrid::experiments
