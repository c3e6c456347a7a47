#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace redgrid::server {

/// Threads that run jobs in the order given, with a bound on how many may wait.
class WorkPool {
 public:
  using Job = std::function<void()>;

  WorkPool(int threads, std::size_t most_waiting);
  /// Waits for the jobs that have started, and drops the others.
  ~WorkPool();

  /// False if there is no room for it. The job must not throw.
  bool offer(Job job);

 private:
  void work();

  std::size_t room_;  ///< How many more jobs may be running or waiting.
  std::deque<Job> waiting_;
  bool closing_ = false;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<std::thread> threads_;
};

}  // namespace redgrid::server
