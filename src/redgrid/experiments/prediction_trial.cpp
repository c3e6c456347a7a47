#include "redgrid/experiments/prediction_trial.hpp"

#include <algorithm>
#include <cmath>

#include "redgrid/coach/outlook.hpp"
#include "redgrid/coach/review.hpp"
#include "redgrid/experiments/network_double.hpp"
#include "redgrid/rating/minutes.hpp"

namespace redgrid::experiments {
namespace {

/// How a game went.
struct PlayedGame {
  coach::Game game;
  std::optional<double> minutes;  ///< If it was finished.
  bool has_stalled;               ///< By the player's own account, not by Red's reading.
  std::optional<Grid> first_stall;
};

struct StallPrediction {
  double chance = 0;
  std::optional<Grid> first;  ///< Where the first stall is expected, if the method says.
};

/// A game, and what each method predicted for it.
struct PredictedGame {
  PlayedGame played;
  std::array<double, kMinutesByNames.all.size()> minutes;
  std::array<StallPrediction, kStallsByNames.all.size()> stalls;
};

/// All that is measured on one player.
struct PlayerRun {
  std::vector<PredictedGame> games;
  RunningStats level_gaps;
};

/// Half of all minimal puzzles need only singles, so every other one is chosen to need more.
const ProperPuzzle& puzzle_of_game(int game, const Stock& stock, Random& random) {
  if (game % 2 == 0) return stock.any(random);
  const coach::Rungs rungs = rungs_of(stock.syllabus());
  return stock.needing(rungs.nth(random.below(rungs.size())), random);
}

PlayedGame play_through(Player& player, const ProperPuzzle& puzzle) {
  const int unaided = player.unaided;
  PlayedGame played{player.play(puzzle)};
  played.has_stalled = player.unaided == unaided;
  const coach::Review review = coach::review_of(played.game);
  if (review.outcome == coach::Outcome::Won) played.minutes = static_cast<double>(review.ms) / 60e3;
  for (const coach::Turn& turn : review.turns) {
    if (!played.first_stall && is_impasse(turn.moment.event)) {
      played.first_stall = turn.position.grid();
    }
  }
  return played;
}

double typical_minutes(const Grid& givens) {
  const Deduction solve = deduce(Position(givens), full_ladder(), {.proper_givens = &givens});
  return estimate_time(givens, solve).minutes;
}

StallPrediction prediction_of(const coach::Outlook& outlook) {
  const auto first = std::max_element(
      outlook.stalls.begin(), outlook.stalls.end(),
      [](const coach::Stall& a, const coach::Stall& b) { return a.chance_first < b.chance_first; });
  if (first == outlook.stalls.end()) return {outlook.stall_chance};
  return {outlook.stall_chance, first->position.grid()};
}

StallPrediction prediction_of(const std::vector<coach::Act>& acts) {
  for (const coach::Act& act : acts) {
    if (act.stall) return {1, act.stall->grid()};
  }
  return {};
}

PlayerRun run_player(Player player, const Stock& stock, Random random, const Stop& stop) {
  coach::Profile profile;
  RunningStats own_minutes;
  RunningStats own_typical;
  double stalls = 0;
  for (int game = 0; game < kGamesLearnedFrom; ++game) {
    const PlayedGame played = play_through(player, puzzle_of_game(game, stock, random));
    profile.take_in(played.game);
    if (played.has_stalled) ++stalls;
    if (!played.minutes) continue;
    own_minutes.add(*played.minutes);
    own_typical.add(typical_minutes(played.game.puzzle));
  }

  PlayerRun one;
  const auto networks =
      neural::train_to_levels(aims_like(profile), kModelOfADouble, random.next(), 1, stop);
  if (!networks) return one;
  for (const neural::Attainment& reached : networks->attainments) {
    one.level_gaps.add(std::abs(reached.level - reached.aim.level));
  }
  for (int game = 0; game < kGamesForecast; ++game) {
    const ProperPuzzle& puzzle = puzzle_of_game(game, stock, random);
    const coach::Outlook red = coach::outlook_for(profile, puzzle).value();
    const double typical = typical_minutes(puzzle.givens());
    const bool has_times = own_minutes.mean() > 0;
    const double pace = has_times ? own_minutes.mean() / own_typical.mean() : 1;
    PredictedGame& predicted = one.games.emplace_back(PredictedGame{
        play_through(player, puzzle),
        {red.minutes, typical, own_minutes.mean(), pace * typical},
        {prediction_of(red),
         prediction_of(
             coach::Double(profile, puzzle).solve(eye_of(networks->skills, profile)).value()),
         prediction_of(coach::outlook_for(coach::Profile(), puzzle).value()),
         StallPrediction{(stalls + 1) / (kGamesLearnedFrom + 2)}}});
    if (!has_times) predicted.played.minutes.reset();
  }
  return one;
}

std::vector<const PredictedGame*> games_of(const std::vector<PlayerRun>& all,
                                           std::span<const int> players) {
  std::vector<const PredictedGame*> games;
  for (int player : players) {
    for (const PredictedGame& game : all[player].games) games.push_back(&game);
  }
  return games;
}

MinutesScore score_minutes(const std::vector<PlayerRun>& all, std::size_t method) {
  const auto mean_error = [&](std::span<const int> players) {
    RunningStats errors;
    for (const PredictedGame* game : games_of(all, players)) {
      if (game->played.minutes) errors.add(std::abs(game->minutes[method] - *game->played.minutes));
    }
    return errors.mean();
  };
  RunningStats errors;
  std::vector<double> shares;
  for (const PredictedGame* game : games_of(all, everyone_of(std::ssize(all)))) {
    if (!game->played.minutes) continue;
    errors.add(game->minutes[method] - *game->played.minutes);
    shares.push_back(std::abs(game->minutes[method] / *game->played.minutes - 1));
  }
  std::sort(shares.begin(), shares.end());
  return {bootstrap(std::ssize(all), mean_error), shares.empty() ? 0 : shares[shares.size() / 2],
          errors.mean()};
}

StallsScore score_stalls(const std::vector<PlayerRun>& all, std::size_t method) {
  const auto predictions_for = [&](std::span<const int> players) {
    std::vector<Prediction> predictions;
    for (const PredictedGame* game : games_of(all, players)) {
      predictions.push_back({game->stalls[method].chance, game->played.has_stalled});
    }
    return predictions;
  };
  const auto auc = [&](std::span<const int> players) {
    return area_under_curve(predictions_for(players)).value_or(0.5);
  };
  const std::vector<int> everyone = everyone_of(std::ssize(all));
  RunningStats agreements;
  RunningStats places;
  bool names_places = false;
  for (const PredictedGame* game : games_of(all, everyone)) {
    const auto& [chance, first] = game->stalls[method];
    agreements.add((chance >= coach::kLikelyStall) == game->played.has_stalled);
    if (game->played.has_stalled) places.add(first && first == game->played.first_stall);
    names_places = names_places || first;
  }
  return {bootstrap(std::ssize(all), auc), brier_score(predictions_for(everyone)),
          agreements.mean(), names_places ? std::optional(places.mean()) : std::nullopt};
}

PredictionTrial score_all(std::vector<PlayerRun> all) {
  PredictionTrial trial{static_cast<int>(all.size())};
  RunningStats minutes;
  RunningStats gaps;
  for (const PlayerRun& one : all) {
    gaps.add(one.level_gaps.mean());
    for (const PredictedGame& game : one.games) {
      if (game.played.has_stalled) ++trial.stalled_games;
      if (!game.played.minutes) continue;
      ++trial.timed_games;
      minutes.add(*game.played.minutes);
    }
  }
  trial.mean_minutes = minutes.mean();
  trial.level_gap = gaps.mean();

  const double base_rate = 1.0 * trial.stalled_games / (trial.players * kGamesForecast);
  for (PlayerRun& one : all) {
    for (PredictedGame& game : one.games) {
      game.stalls[static_cast<std::size_t>(StallsBy::BaseRate)].chance = base_rate;
    }
  }
  for (std::size_t i = 0; i < trial.minutes.size(); ++i) trial.minutes[i] = score_minutes(all, i);
  for (std::size_t i = 0; i < trial.stalls.size(); ++i) trial.stalls[i] = score_stalls(all, i);
  return trial;
}

}  // namespace

std::optional<PredictionTrial> run_prediction_trial(int players, std::uint64_t seed,
                                                    const Stock& stock, const Workers& workers) {
  std::vector<PlayerRun> all;
  const auto run_number = [&](std::size_t number) {
    return run_player(Player(Mind::Fixed, seed, static_cast<int>(number), stock.syllabus()), stock,
                      Random(~seed, number), workers.stop);
  };
  workers.map(players, run_number, [&](PlayerRun& one) { all.push_back(std::move(one)); });
  if (workers.stop.requested()) return std::nullopt;
  return score_all(std::move(all));
}

}  // namespace redgrid::experiments
