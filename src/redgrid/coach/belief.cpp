#include "redgrid/coach/belief.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace redgrid::coach {
namespace {

constexpr double kLowest = 0.02;
constexpr double kSpacing = (1 - 2 * kLowest) / (Belief::kValues - 1);

constexpr double value_at(int index) { return kLowest + index * kSpacing; }
constexpr double likelihood(int index, double ratio) { return 1 + value_at(index) * (ratio - 1); }

}  // namespace

Belief Belief::prior(double mean) {
  constexpr Weights kUnknown{0.76, 0.12, 0.05, 0.03, 0.02, 0.01, 0.005, 0.003, 0.002};
  const double unknown_mean = Belief(kUnknown).mean();
  const double known = std::clamp((mean - unknown_mean) / (1 - 2 * unknown_mean), 0.0, 1.0);
  Weights weights{};
  for (int i = 0; i < kValues; ++i) {
    weights[i] = (1 - known) * kUnknown[i] + known * kUnknown[kValues - 1 - i];
  }
  return Belief(weights);
}

Belief::Belief(const Weights& weights) : weights_(weights) { normalise(); }

void Belief::normalise() {
  // No weight may reach zero, from which no evidence could bring it back.
  constexpr double kLeastWeight = 1e-9;
  const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
  for (double& weight : weights_) weight = std::max(weight / total, kLeastWeight);
}

double Belief::mean() const {
  double sum = 0;
  for (int i = 0; i < kValues; ++i) sum += weights_[i] * value_at(i);
  return sum;
}

double Belief::deviation() const {
  const double centre = mean();
  double sum = 0;
  for (int i = 0; i < kValues; ++i) sum += weights_[i] * std::pow(value_at(i) - centre, 2);
  return std::sqrt(sum);
}

double Belief::quantile(double share) const {
  int i = 0;
  for (; i < kValues - 1 && share > weights_[i]; ++i) share -= weights_[i];
  const double from = std::max(value_at(i) - kSpacing / 2, 0.0);
  const double to = std::min(value_at(i) + kSpacing / 2, 1.0);
  return from + (to - from) * std::min(share / weights_[i], 1.0);
}

void Belief::observe(double ratio) {
  for (int i = 0; i < kValues; ++i) weights_[i] *= likelihood(i, ratio);
  normalise();
}

void Belief::retract(double ratio) {
  for (int i = 0; i < kValues; ++i) weights_[i] /= likelihood(i, ratio);
  normalise();
}

void Belief::learn(double chance) {
  double arriving = 0;
  for (int i = 0; i < kValues; ++i) {
    arriving += chance * weights_[i] / (kValues - i);
    weights_[i] = (1 - chance) * weights_[i] + arriving;
  }
}

void Belief::fade(double chance, const Belief& floor) {
  if (mean() <= floor.mean()) return;
  for (int i = 0; i < kValues; ++i) weights_[i] += chance * (floor.weights_[i] - weights_[i]);
}

}  // namespace redgrid::coach
