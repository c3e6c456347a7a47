#pragma once

// Two ways to move a network's weights downhill. Each is plain data that starts out empty and fits
// itself to the network at the first step, so training can be stored and taken up again.

#include <span>
#include <vector>

#include "redgrid/neural/network.hpp"

namespace redgrid::neural {

enum class Optimiser { Adam, ConjugateGradient };
inline constexpr auto kOptimiserNames = names_of<Optimiser>("adam", "scg");

/// Kingma and Ba's Adam, for small batches. The samples may be any, from any source.
struct Adam {
  std::vector<float> mean;         ///< Of recent gradients.
  std::vector<float> mean_square;  ///< Likewise.
  int steps = 0;

  /// The tolerance is that of `Network::error`.
  void step(Network& network, std::span<const Sample> batch, float rate, float tolerance = 0);
};

/// Møller's scaled conjugate gradient. Every step must be given the same samples.
struct ConjugateGradient {
  std::vector<float> gradient;  ///< At the network's weights.
  std::vector<float> direction;
  double error = 0;       ///< At the network's weights.
  double damping = 5e-7;  ///< Møller's lambda: rises when the quadratic model proves poor.

  /// Never raises the error: a step that would is tried again with more damping.
  void step(Network& network, std::span<const Sample> samples);

  /// Whether the gradient has all but vanished.
  bool converged() const;
};

}  // namespace redgrid::neural
