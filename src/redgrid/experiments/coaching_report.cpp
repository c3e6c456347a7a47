#include "redgrid/experiments/coaching_report.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "redgrid/draw/plot.hpp"

namespace redgrid::experiments {
namespace {

std::string shown(const Interval& interval, int decimals, bool is_signed = false) {
  const auto number = [&](double value) {
    if (!std::isfinite(value)) return std::string("not reached");
    return is_signed ? fmt::format("{:+.{}f}", value, decimals)
                     : fmt::format("{:.{}f}", value, decimals);
  };
  if (!std::isfinite(interval.low)) return number(interval.low);
  return fmt::format("{} ({} to {})", number(interval.value), number(interval.low),
                     number(interval.high));
}

std::string percent(double share) { return fmt::format("{:.0f}%", 100 * share); }

std::string table(const AssessmentTrial& trial) {
  const Assessment& red = trial.coached;
  const Assessment& random = trial.random;
  std::string text = fmt::format("Assessment: {} simulated players, after {} games\n",
                                 trial.players, kAssessedGames);
  const auto line = [&](std::string_view name, const std::string& a, const std::string& b) {
    text += fmt::format("{:<28}{:<26}{}\n", name, a, b);
  };
  const auto figures = [&](std::string_view name, double a, double b) {
    line(name, fmt::format("{:.3f}", a), fmt::format("{:.3f}", b));
  };
  line("", "Red's puzzles", "random puzzles");
  line("mean AUC", shown(red.auc, 3), shown(random.auc, 3));
  for (std::size_t i = 0; i < red.auc_by_rung.size(); ++i) {
    figures(fmt::format("  {}", coach::technique_at(red.auc_by_rung[i].first).id),
            red.auc_by_rung[i].second, random.auc_by_rung[i].second);
  }
  for (int i = 0; i < kStyles; ++i) {
    figures("  " + to_string(style_of(i)), red.auc_by_style[i], random.auc_by_style[i]);
  }
  figures(fmt::format("mean AUC after {} games", kFirstGames), red.auc_by_games[kFirstGames],
          random.auc_by_games[kFirstGames]);
  figures("  pointing to x-wing", red.basics_auc_by_games[kFirstGames],
          random.basics_auc_by_games[kFirstGames]);
  figures("Brier score", red.brier_score, random.brier_score);
  figures("calibration error", red.calibration_error, random.calibration_error);
  const auto bin = [](const CalibrationBin& of) {
    return of.count == 0 ? "-"
                         : fmt::format("{:.2f}: {:.2f} of {}", of.mastery, of.known, of.count);
  };
  for (std::size_t i = 0; i < red.calibration.size(); ++i) {
    line(i == 0 ? "  mastery: share known" : "", bin(red.calibration[i]),
         bin(random.calibration[i]));
  }
  return text;
}

std::string table(const LearningTrial& trial, int minutes) {
  constexpr std::string_view kLine = "{:<16}{:<22}{:<34}{:<34}{:<28}{}\n";
  std::string text =
      fmt::format("Learning: {} simulated {} players, {} minutes, from {:.2f}\n", trial.players,
                  kMindNames[trial.mind], minutes, trial.policies.front().curve.front());
  text += fmt::format(kLine, "", "final score", fmt::format("minutes to gain {}", kWantedGain),
                      fmt::format("minutes to reach {}", kGoalScore), "over the mastery ladder",
                      "unaided");
  for (std::size_t i = 0; i < trial.policies.size(); ++i) {
    const PolicyResult& policy = trial.policies[i];
    text += fmt::format(kLine, coach::kPolicyNames.all[i], shown(policy.score, 2),
                        shown(policy.minutes_to_gain, 0), shown(policy.minutes_to_goal, 0),
                        shown(policy.over_mastery_ladder, 3, true), percent(policy.unaided));
  }
  return text;
}

std::string table(const PredictionTrial& trial) {
  constexpr std::string_view kLine = "{:<16}{:<26}{:<14}{:<12}{}\n";
  std::string text = fmt::format("Prediction: {} simulated players, {} games each from {} before\n",
                                 trial.players, kGamesForecast, kGamesLearnedFrom);
  text += fmt::format("The minutes of {} finished games, which took {:.1f} on average\n",
                      trial.timed_games, trial.mean_minutes);
  text += fmt::format(kLine, "", "mean error", "median error", "", "bias");
  for (std::size_t i = 0; const MinutesScore& score : trial.minutes) {
    text += fmt::format(kLine, kMinutesByNames.all[i++], shown(score.mean_error, 1),
                        percent(score.median_share), "", fmt::format("{:+.1f}", score.bias));
  }
  text += fmt::format("Whether a game has a stall, as {} of {} did\n", trial.stalled_games,
                      trial.players * kGamesForecast);
  text += fmt::format(kLine, "", "AUC", "Brier score", "agreement", "first stall's place");
  for (std::size_t i = 0; const StallsScore& score : trial.stalls) {
    text += fmt::format(kLine, kStallsByNames.all[i++], shown(score.auc, 3),
                        fmt::format("{:.3f}", score.brier_score), percent(score.agreement),
                        score.first_place ? percent(*score.first_place) : "-");
  }
  return text + fmt::format("The networks' levels were {:.3f} from their aims on average\n",
                            trial.level_gap);
}

std::string table(const Duel& duel) {
  std::string text = fmt::format(
      "Red against a network: samples until F1 {}, for each of {} seeds\n", kWantedF1, duel.seeds);
  for (std::size_t i = 0; i < duel.samplings.size(); ++i) {
    const DuelResult& result = duel.samplings[i];
    std::vector<std::string> counts(duel.seeds, fmt::format("over {}", duel.most_samples));
    for (std::size_t seed = 0; seed < result.samples_needed.size(); ++seed) {
      counts[seed] = std::to_string(result.samples_needed[seed]);
    }
    text += fmt::format("{:<10}median {:<13}({})", kSamplingNames.all[i], counts[duel.seeds / 2],
                        fmt::join(counts, ", "));
    if (result.examined_per_sample > 1) {
      text += fmt::format(", each chosen from {:.0f} slices", result.examined_per_sample);
    }
    text += '\n';
  }
  return text;
}

draw::Series series_of(std::string_view name, const std::vector<double>& values, double spacing) {
  draw::Series series{std::string(name)};
  for (std::size_t i = 0; i < values.size(); ++i) series.points.push_back({i * spacing, values[i]});
  return series;
}

draw::Series series_of(std::string_view name, const Assessment& assessment) {
  draw::Series series{std::string(name)};
  for (const CalibrationBin& bin : assessment.calibration) {
    if (bin.count > 0) series.points.push_back({bin.mastery, bin.known});
  }
  return series;
}

}  // namespace

std::string to_text(const CoachingResult& result) {
  std::vector<std::string> parts;
  if (result.assessment) parts.push_back(table(*result.assessment));
  for (const LearningTrial& trial : result.learning) {
    parts.push_back(table(trial, result.settings.minutes));
  }
  if (result.prediction) parts.push_back(table(*result.prediction));
  if (!parts.empty()) {
    parts.emplace_back(
        "In brackets: 95% intervals. The players are simulated, and prove nothing about people.\n");
  }
  if (result.duel) parts.push_back(table(*result.duel));
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::vector<Figure> figures_of(const CoachingResult& result) {
  std::vector<Figure> figures;
  const auto add = [&](std::string name, const draw::Plot& plot) {
    figures.push_back({std::move(name), to_scene(plot)});
  };
  if (const auto& trial = result.assessment) {
    add("assessment", {.title = "Finding what simulated players know",
                       .x_label = "Games",
                       .y_label = "Mean AUC",
                       .series = {series_of("Red's puzzles", trial->coached.auc_by_games, 1),
                                  series_of("random puzzles", trial->random.auc_by_games, 1)}});
    add("calibration",
        {.title = "Calibration on simulated players",
         .x_label = "Mastery",
         .y_label = "Share known",
         .series = {series_of("Red's puzzles", trial->coached),
                    series_of("random puzzles", trial->random), series_of("perfect", {0, 1}, 1)}});
  }
  for (const LearningTrial& trial : result.learning) {
    draw::Plot plot{fmt::format("Simulated {} players", kMindNames[trial.mind]), "Minutes played",
                    "Test score"};
    for (std::size_t i = 0; i < trial.policies.size(); ++i) {
      plot.series.push_back(
          series_of(coach::kPolicyNames.all[i], trial.policies[i].curve, kMinutesBetweenTests));
    }
    add(fmt::format("learning-{}", kMindNames[trial.mind]), plot);
  }
  if (result.duel) {
    draw::Plot plot{"A pooling network learns naked pairs", "Samples", "F1"};
    for (std::size_t i = 0; i < result.duel->samplings.size(); ++i) {
      plot.series.push_back(series_of(kSamplingNames.all[i], result.duel->samplings[i].f1_by_round,
                                      kSamplesPerRound));
    }
    add("network", plot);
  }
  return figures;
}

}  // namespace redgrid::experiments
