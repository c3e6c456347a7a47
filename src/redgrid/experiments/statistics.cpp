#include "redgrid/experiments/statistics.hpp"

#include <algorithm>
#include <numeric>

#include "redgrid/base/random.hpp"

namespace redgrid::experiments {

std::vector<int> everyone_of(int players) {
  std::vector<int> everyone(players);
  std::iota(everyone.begin(), everyone.end(), 0);
  return everyone;
}

Interval bootstrap(int players, const Statistic& statistic) {
  constexpr int kResamples = 1000;
  std::vector<int> sample = everyone_of(players);
  const double value = statistic(sample);
  std::vector<double> values(kResamples);
  Random random(0);
  for (double& resampled : values) {
    for (int& player : sample) player = random.below(players);
    resampled = statistic(sample);
  }
  std::sort(values.begin(), values.end());
  return {value, values[kResamples / 40], values[kResamples - 1 - kResamples / 40]};
}

std::optional<double> area_under_curve(std::vector<Prediction> predictions) {
  std::sort(predictions.begin(), predictions.end(),
            [](Prediction a, Prediction b) { return a.chance < b.chance; });
  double trues = 0;
  double falses = 0;
  double wins = 0;
  for (auto next = predictions.begin(); next != predictions.end();) {
    std::array<double, 2> tied{};
    for (const double chance = next->chance; next != predictions.end() && next->chance == chance;) {
      ++tied[next++->truth];
    }
    wins += tied[1] * (falses + tied[0] / 2);
    falses += tied[0];
    trues += tied[1];
  }
  return trues == 0 || falses == 0 ? std::nullopt : std::optional(wins / (trues * falses));
}

double brier_score(std::span<const Prediction> predictions) {
  RunningStats squares;
  for (const auto& [chance, truth] : predictions) squares.add(std::pow(chance - truth, 2));
  return squares.mean();
}

}  // namespace redgrid::experiments
