#pragma once

// How well Red predicts the games of simulated players. Each plays some games for Red to learn
// from, and then some more, which Red forecasts from the first lot alone. The players cannot learn.

#include <array>

#include "redgrid/experiments/player.hpp"
#include "redgrid/experiments/statistics.hpp"
#include "redgrid/experiments/stock.hpp"

namespace redgrid::experiments {

inline constexpr int kGamesLearnedFrom = 10;
inline constexpr int kGamesForecast = 6;

enum class MinutesBy {
  Red,
  Typical,        ///< What `rate` gives everyone.
  OwnMean,        ///< The player's mean time in the games that they finished.
  ScaledTypical,  ///< The typical minutes, times the player's ratio to them in those games.
};
inline constexpr auto kMinutesByNames =
    names_of<MinutesBy>("red", "typical", "own-mean", "scaled-typical");

enum class StallsBy {
  Red,
  Networks,   ///< One solve by the double whose networks were trained to the player's level.
  NewPlayer,  ///< Red's forecast from no games, which knows only the puzzle.
  OwnRate,    ///< How often the player stalled before.
  BaseRate,   ///< The share of all the forecast games that had a stall.
};
inline constexpr auto kStallsByNames =
    names_of<StallsBy>("red", "networks", "new-player", "own-rate", "base-rate");

/// Over the games that were finished, by players who had finished one before.
struct MinutesScore {
  Interval mean_error;  ///< Of its size, in minutes.
  double median_share;  ///< The error's size, as a share of the time taken.
  double bias;          ///< The mean error in minutes. Above 0, the forecasts are too long.
};

/// Of the chance that a game has a stall.
struct StallsScore {
  Interval auc;
  double brier_score;
  double agreement;  ///< The share of games on the right side of a half.
  /// Of the games with a stall, the share in which the first was at just the grid named for it.
  /// Nothing for a method that names none.
  std::optional<double> first_place;
};

struct PredictionTrial {
  int players;
  int timed_games;
  int stalled_games;
  double mean_minutes;  ///< Of the timed games.
  double level_gap;  ///< The mean gap between a network's level and the mastery that it aimed at.
  std::array<MinutesScore, kMinutesByNames.all.size()> minutes;
  std::array<StallsScore, kStallsByNames.all.size()> stalls;
};

/// Nothing if stopped.
std::optional<PredictionTrial> run_prediction_trial(int players, std::uint64_t seed,
                                                    const Stock& stock, const Workers& workers);

}  // namespace redgrid::experiments
