#pragma once

#include <span>
#include <vector>

#include "redgrid/base/random.hpp"
#include "redgrid/neural/sample.hpp"

namespace redgrid::neural {

/// Each is described at the top of its file, such as tuple_network.cpp.
enum class Model { Tuple, Pooling, Paper };
inline constexpr auto kModelNames = names_of<Model>("tuple", "pooling", "paper");

enum class Task {
  Detection,     ///< Is the pattern in this slice? One output.
  Localisation,  ///< Which rows make it up? An output for each row.
};
inline constexpr auto kTaskNames = names_of<Task>("detection", "localisation");

inline constexpr int kMostHiddenUnits = 256;

/// All about a network but its weights.
struct Design {
  Model model = Model::Tuple;
  Task task = Task::Localisation;
  int pattern_size = 1;
  int hidden_units = 10;  ///< Of the paper's model. The others have a fixed width.

  bool operator==(const Design&) const = default;
};

/// A design with as many weights as it needs. Threads may share one that nobody is training.
class Network {
 public:
  /// Untrained.
  Network(const Design& design, Random random);
  /// Throws an Error if the design is impossible or the weights do not fit it.
  Network(const Design& design, std::vector<float> weights);

  const Design& design() const { return design_; }
  std::span<const float> weights() const { return weights_; }
  std::span<float> weights() { return weights_; }

  /// Each runs from 0 (surely not) to 1 (surely), and fires above a half.
  std::vector<float> outputs(const Slice& slice) const;

  /// The outputs that fire. If any does, the network has detected its pattern.
  IndexSet firing(const Slice& slice) const;

  /// The one instance that a localising network is surest of: `pattern_size` rows that fire and are
  /// not empty, or else none. Nothing checks that it is right.
  IndexSet name_rows(const Slice& slice) const;

  /// The mean over samples and outputs: squared error against +1 and -1 for the paper's model, and
  /// cross-entropy for the others.
  double error(std::span<const Sample> samples) const;

  /// Also sets `gradient` to the error's derivative by each weight. Outputs whose own derivative
  /// is within the tolerance are left out, so late in training most samples need no backward pass.
  double error(std::span<const Sample> samples, std::vector<float>& gradient,
               float tolerance = 0) const;

  bool operator==(const Network&) const = default;

 private:
  double total_error(std::span<const Sample> samples, std::span<float> gradient,
                     float tolerance) const;

  Design design_;
  std::vector<float> weights_;
};

}  // namespace redgrid::neural
