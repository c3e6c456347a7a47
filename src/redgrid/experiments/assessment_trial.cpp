#include "redgrid/experiments/assessment_trial.hpp"

#include <cmath>

#include "redgrid/coach/plan.hpp"

namespace redgrid::experiments {
namespace {

using namespace coach;

/// For each number of games, and then each rung.
using Predictions = std::vector<std::vector<Prediction>>;

Predictions assess(Player player, bool is_coached, const Stock& stock, Random random) {
  Profile profile;
  Predictions predictions(kAssessedGames + 1);
  for (std::vector<Prediction>& now : predictions) {
    for (Rung rung : player.learnable) {
      now.push_back({profile.mastery(rung), player.known_at_first.contains(rung)});
    }
    if (&now == &predictions.back()) break;
    profile.take_in(is_coached ? player.play(plan_for(profile), profile, stock.supply(), random)
                               : player.play(stock.any(random)));
  }
  return predictions;
}

void calibrate(Assessment& result, std::span<const Prediction> predictions) {
  for (const auto& [chance, truth] : predictions) {
    CalibrationBin& bin = result.calibration[static_cast<int>(chance * result.calibration.size())];
    ++bin.count;
    bin.mastery += (chance - bin.mastery) / bin.count;
    bin.known += (truth - bin.known) / bin.count;
  }
  for (const CalibrationBin& bin : result.calibration) {
    result.calibration_error += std::abs(bin.mastery - bin.known) * bin.count / predictions.size();
  }
}

Assessment summarise(const std::vector<Predictions>& all, Rungs learnable) {
  const auto auc_of = [&](std::span<const int> players, int games, int rung) {
    std::vector<Prediction> predictions;
    for (int player : players) predictions.push_back(all[player][games][rung]);
    return area_under_curve(std::move(predictions));
  };
  const auto mean_auc = [&](std::span<const int> players, int games = kAssessedGames,
                            int rungs = kMostRungs) {
    RunningStats areas;
    for (int rung = 0; rung < std::min(rungs, learnable.size()); ++rung) {
      if (const std::optional<double> area = auc_of(players, games, rung)) areas.add(*area);
    }
    return areas.mean();
  };
  const std::vector<int> everyone = everyone_of(std::ssize(all));

  Assessment result{};
  result.auc = bootstrap(std::ssize(all), mean_auc);
  for (int games = 0; games <= kAssessedGames; ++games) {
    result.auc_by_games.push_back(mean_auc(everyone, games));
    result.basics_auc_by_games.push_back(mean_auc(everyone, games, kBasics.size()));
  }
  for (int index = 0; Rung rung : learnable) {
    result.auc_by_rung.emplace_back(rung, auc_of(everyone, kAssessedGames, index++).value_or(0.5));
  }
  for (int style = 0; style < kStyles; ++style) {
    std::vector<int> players = everyone;
    std::erase_if(players, [&](int player) { return player % kStyles != style; });
    result.auc_by_style[style] = mean_auc(players);
  }
  std::vector<Prediction> last;
  for (const Predictions& player : all) {
    last.insert(last.end(), player.back().begin(), player.back().end());
  }
  result.brier_score = brier_score(last);
  calibrate(result, last);
  return result;
}

}  // namespace

std::optional<AssessmentTrial> run_assessment_trial(int players, std::uint64_t seed,
                                                    const Stock& stock, const Workers& workers) {
  std::vector<Predictions> coached;
  std::vector<Predictions> random;
  const auto both_ways = [&](std::size_t number) {
    const auto run = [&](bool is_coached) {
      return assess(Player(Mind::Fixed, seed, number, stock.syllabus()), is_coached, stock,
                    Random(~seed, number));
    };
    return std::pair(run(true), run(false));
  };
  workers.map(players, both_ways, [&](auto& both) {
    coached.push_back(std::move(both.first));
    random.push_back(std::move(both.second));
  });
  if (workers.stop.requested()) return std::nullopt;
  return AssessmentTrial{players, summarise(coached, rungs_of(stock.syllabus())),
                         summarise(random, rungs_of(stock.syllabus()))};
}

}  // namespace redgrid::experiments
