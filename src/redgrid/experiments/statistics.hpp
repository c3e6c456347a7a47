#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace redgrid::experiments {

/// The mean and spread of some numbers, kept by Welford's method. All are 0 until there is one.
class RunningStats {
 public:
  void add(double value) {
    least_ = count_ == 0 ? value : std::min(least_, value);
    most_ = count_ == 0 ? value : std::max(most_, value);
    const double from_old_mean = value - mean_;
    mean_ += from_old_mean / static_cast<double>(++count_);
    squares_ += from_old_mean * (value - mean_);
  }

  double mean() const { return mean_; }
  double least() const { return least_; }
  double most() const { return most_; }
  /// The sample standard deviation.
  double deviation() const {
    return count_ < 2 ? 0 : std::sqrt(squares_ / static_cast<double>(count_ - 1));
  }

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
  double least_ = 0;
  double most_ = 0;
};

struct Interval {
  double value;
  double low;  ///< With `high`, 95% by the percentile bootstrap.
  double high;
};

/// A statistic of a sample of players, who are given by their numbers and may repeat.
using Statistic = std::function<double(std::span<const int> players)>;

/// The sample that has each of so many players once.
std::vector<int> everyone_of(int players);

Interval bootstrap(int players, const Statistic& statistic);

struct Prediction {
  double chance;
  bool truth;
};

/// The chance that a true case is ranked above a false one, with ties as half. Nothing unless there
/// are both.
std::optional<double> area_under_curve(std::vector<Prediction> predictions);

/// The mean squared difference between chance and truth.
double brier_score(std::span<const Prediction> predictions);

}  // namespace redgrid::experiments
