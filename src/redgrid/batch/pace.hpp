#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>

namespace redgrid {

/// Finds out how many items to put in one job, when an item may take nanoseconds or minutes. Jobs
/// that are too small waste time on hand-overs and half-empty vectors. Jobs that are too large
/// leave threads idle, and hold back results that Ctrl-C would then lose.
class Pace {
 public:
  /// A job's puzzles, solutions and text should fit in a core's own cache.
  static constexpr std::size_t kLargestJob = 1024;

  explicit Pace(std::size_t largest = kLargestJob) : largest_(largest) {}

  std::size_t job_size() const { return size_; }

  /// Runs a job of so many items, and learns from the time it took. Any thread may call this.
  template <class Job>
  auto timed(std::size_t items, Job job) {
    const auto start = std::chrono::steady_clock::now();
    auto result = job();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    const double fitting = static_cast<double>(items) * kSecondsPerJob / time.count();
    const auto most = static_cast<double>(std::min(largest_, 4 * size_));
    size_ = static_cast<std::size_t>(std::max(1.0, std::min(most, fitting)));
    return result;
  }

 private:
  static constexpr double kSecondsPerJob = 0.02;

  std::size_t largest_;
  std::atomic<std::size_t> size_ = 1;
};

}  // namespace redgrid
