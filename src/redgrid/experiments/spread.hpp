#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace redgrid::experiments {

/// The mean and spread of some numbers, kept by Welford's method. All are 0 until there is one.
class Spread {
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

}  // namespace redgrid::experiments
