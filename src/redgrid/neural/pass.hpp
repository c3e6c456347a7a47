#pragma once

// What each model implements. Only network.cpp calls it.

#include <memory>
#include <span>
#include <vector>

#include "redgrid/neural/network.hpp"

namespace redgrid::neural {

/// The logits, one for each output. An output fires if its score is above zero.
using Scores = std::vector<float>;

/// The score of an output that cannot fire, such as that of an empty row.
inline constexpr float kSilent = -30;

/// The slope of a leaky ReLU below zero.
inline constexpr float kLeak = 0.01F;

/// The forward and backward passes over borrowed weights. It keeps the activations in between.
class Pass {
 public:
  virtual ~Pass() = default;

  /// A score for each row, or a single one from a model with a detection output of its own.
  virtual void forward(const Slice& slice, Scores& scores) = 0;

  /// Given the error's derivative by each of the last scores, adds that by each weight.
  virtual void backward(const Scores& slopes, std::span<float> gradient) = 0;

  /// The rows that belong with this one in the last slice, if the model has an opinion.
  virtual IndexSet set_around(int /*row*/) const { return {}; }
};

/// A run of weights that start out uniform between -spread and spread.
struct Block {
  int count;
  float spread;
};

struct Architecture {
  /// All the weights, in the order they are stored.
  std::vector<Block> (*layout)(const Design&);
  std::unique_ptr<Pass> (*make_pass)(const Design&, std::span<const float> weights);
};

template <class Kind>
std::unique_ptr<Pass> make_pass(const Design& design, std::span<const float> weights) {
  return std::make_unique<Kind>(design, weights);
}

extern const Architecture kTupleArchitecture;
extern const Architecture kPoolingArchitecture;
extern const Architecture kPaperArchitecture;

}  // namespace redgrid::neural
