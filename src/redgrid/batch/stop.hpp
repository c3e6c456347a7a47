#pragma once

#include <atomic>
#include <chrono>
#include <optional>

namespace redgrid {

/// The outer reasons to give up on long work: someone cancelled it, or its time ran out.
/// A stop only ever ends work early. It never changes a result, so results repeat.
class Stop {
 public:
  using Seconds = std::chrono::duration<double>;

  /// Never asks to stop.
  Stop() = default;
  /// Asks to stop once the flag is set. The flag must outlive this and all its copies.
  explicit Stop(const std::atomic<bool>& cancelled) : cancelled_(&cancelled) {}

  /// This stop, and also a deadline counted from now if a time is given.
  Stop within(std::optional<Seconds> time) const;

  bool cancelled() const { return cancelled_ != nullptr && cancelled_->load(); }
  bool requested() const { return cancelled() || (deadline_ && Clock::now() >= *deadline_); }

 private:
  using Clock = std::chrono::steady_clock;

  const std::atomic<bool>* cancelled_ = nullptr;
  std::optional<Clock::time_point> deadline_;
};

}  // namespace redgrid
