#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace redgrid::experiments {

struct Interval {
  double value;
  double low;  ///< With `high`, 95% by the percentile bootstrap.
  double high;
};

/// A statistic of a sample of players, who are given by their numbers and may repeat.
using Statistic = std::function<double(std::span<const int> players)>;

Interval bootstrap(int players, const Statistic& statistic);

struct Prediction {
  double chance;
  bool truth;
};

/// The chance that a true case is ranked above a false one, with ties as half. Nothing unless there
/// are both.
std::optional<double> area_under_curve(std::vector<Prediction> predictions);

}  // namespace redgrid::experiments
