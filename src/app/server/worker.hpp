#pragma once

#include <chrono>
#include <ctime>

namespace redgrid::server {

/// The thread that made this, as any other can watch and restrain it. That takes Linux. Elsewhere
/// its priority stays as it is, and the clock stands in for its CPU time.
class Worker {
 public:
  Worker();

  std::chrono::nanoseconds cpu_time() const;

  // There is no way back from these, except for a privileged user.

  /// To a third of another thread's share.
  void lower_priority() const;
  /// To the time that no other thread wants.
  void forfeit_priority() const;

 private:
  [[maybe_unused]] int thread_ = 0;
  clockid_t clock_ = CLOCK_MONOTONIC;
};

}  // namespace redgrid::server
