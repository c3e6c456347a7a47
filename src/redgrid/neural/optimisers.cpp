#include "redgrid/neural/optimisers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace redgrid::neural {
namespace {

double dot(const std::vector<float>& a, const std::vector<float>& b) {
  const auto product = [](double x, double y) { return x * y; };
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), product);
}

Network moved(Network network, const std::vector<float>& direction, double distance) {
  for (std::size_t i = 0; i < direction.size(); ++i) {
    network.weights()[i] += static_cast<float>(distance * direction[i]);
  }
  return network;
}

/// The next search direction: steepest descent, plus `beta` times the last direction.
void update_direction(std::vector<float>& direction, const std::vector<float>& gradient,
                      double beta) {
  direction.resize(gradient.size());
  for (std::size_t i = 0; i < direction.size(); ++i) {
    direction[i] = static_cast<float>(beta * direction[i] - gradient[i]);
  }
}

}  // namespace

void Adam::step(Network& network, std::span<const Sample> batch, float rate, float tolerance) {
  constexpr float kMeanDecay = 0.9F;
  constexpr float kSquareDecay = 0.999F;
  constexpr float kEpsilon = 1e-8F;
  // Keeps the averages of an idle weight from decaying into denormal numbers, which are very slow.
  constexpr float kFloor = 1e-30F;

  std::vector<float> gradient;
  network.error(batch, gradient, tolerance);
  mean.resize(gradient.size());
  mean_square.resize(gradient.size());
  ++steps;
  const auto age = static_cast<float>(steps);
  const float unbiased_rate =
      rate * std::sqrt(1 - std::pow(kSquareDecay, age)) / (1 - std::pow(kMeanDecay, age));
  const std::span<float> weights = network.weights();
  for (std::size_t i = 0; i < weights.size(); ++i) {
    mean[i] += (1 - kMeanDecay) * (gradient[i] - mean[i]) + kFloor;
    mean_square[i] += (1 - kSquareDecay) * (gradient[i] * gradient[i] - mean_square[i]) + kFloor;
    weights[i] -= unbiased_rate * mean[i] / (std::sqrt(mean_square[i]) + kEpsilon);
  }
}

void ConjugateGradient::step(Network& network, std::span<const Sample> samples) {
  constexpr double kProbe = 1e-3;  // How far to look for the curvature, given float's precision.
  constexpr double kMostDamping = 1e20;
  constexpr int kMostAttempts = 8;

  if (gradient.empty()) error = network.error(samples, gradient);
  if (converged()) return;
  if (direction.empty() || dot(direction, gradient) >= 0) update_direction(direction, gradient, 0);
  const double descent = -dot(direction, gradient);
  const double length_squared = dot(direction, direction);

  // The second derivative along the direction, damped until it is positive.
  std::vector<float> next_gradient;
  const double probe = kProbe / std::sqrt(length_squared);
  moved(network, direction, probe).error(samples, next_gradient);
  const double measured = (dot(direction, next_gradient) + descent) / probe;
  if (measured + damping * length_squared <= 0) damping = -2 * measured / length_squared;

  // Go to the bottom of that parabola, and see how much of the promised fall comes true.
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    const double curvature = measured + damping * length_squared;
    Network next = moved(network, direction, descent / curvature);
    const double next_error = next.error(samples, next_gradient);
    const double agreement = 2 * curvature * (error - next_error) / (descent * descent);
    if (agreement >= 0.75) damping /= 4;
    if (agreement < 0.25) damping += curvature * (1 - agreement) / length_squared;
    damping = std::min(damping, kMostDamping);
    if (agreement >= 0) {
      const double change = dot(next_gradient, next_gradient) - dot(next_gradient, gradient);
      update_direction(direction, next_gradient, change / descent);
      network = std::move(next);
      gradient = std::move(next_gradient);
      error = next_error;
      return;
    }
  }
}

bool ConjugateGradient::converged() const {
  constexpr double kFlat = 1e-6;
  return !gradient.empty() && std::sqrt(dot(gradient, gradient)) < kFlat;
}

}  // namespace redgrid::neural
