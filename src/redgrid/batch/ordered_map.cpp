#include "redgrid/batch/ordered_map.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <sched.h>
#endif

namespace redgrid {

int available_threads() {
#ifdef __linux__
  // A cluster's scheduler or a container may grant fewer cores than the machine has.
  cpu_set_t granted;
  if (sched_getaffinity(0, sizeof granted, &granted) == 0) return CPU_COUNT(&granted);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

namespace detail {
namespace {

/// Every thread does all three stages, so no core idles as a mere reader or writer. Whichever
/// thread finishes the oldest task delivers it, and all that were waiting behind it.
class Pipeline {
 public:
  Pipeline(int threads, const std::function<Task()>& next)
      : next_(next), window_(kTasksPerThread * threads) {}

  void serve() {
    std::uint64_t ticket = 0;
    while (const Task task = take(ticket)) deliver(ticket, run(task));
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  static constexpr std::uint64_t kTasksPerThread = 4;

  /// A failure is delivered in its turn like any result.
  static Delivery failed() {
    return [error = std::current_exception()] { std::rethrow_exception(error); };
  }

  static Delivery run(const Task& task) {
    try {
      return task();
    } catch (...) {
      return failed();
    }
  }

  Task take(std::uint64_t& ticket) {
    const std::scoped_lock producing(input_mutex_);
    if (exhausted_ || !wait_for_room()) return nullptr;
    ticket = taken_++;
    try {
      Task task = next_();
      exhausted_ = !task;
      return task;
    } catch (...) {
      exhausted_ = true;
      return [delivery = failed()] { return delivery; };
    }
  }

  bool wait_for_room() {
    std::unique_lock lock(output_mutex_);
    room_.wait(lock, [&] { return failure_ || taken_ - delivered_ < window_; });
    return !failure_;
  }

  void deliver(std::uint64_t ticket, Delivery delivery) {
    std::unique_lock lock(output_mutex_);
    finished_.emplace(ticket, std::move(delivery));
    // The oldest delivery leaves the map while it runs, so no second thread can start delivering.
    while (!failure_) {
      const auto oldest = finished_.extract(delivered_);
      if (oldest.empty()) return;
      lock.unlock();
      std::exception_ptr error;
      try {
        oldest.mapped()();
      } catch (...) {
        error = std::current_exception();
      }
      lock.lock();
      failure_ = error;
      ++delivered_;
      room_.notify_all();
    }
  }

  const std::function<Task()>& next_;
  const std::uint64_t window_;

  std::mutex input_mutex_;
  std::uint64_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex output_mutex_;
  std::condition_variable room_;
  std::map<std::uint64_t, Delivery> finished_;
  std::uint64_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(int threads, const std::function<Task()>& next) {
  Pipeline pipeline(std::max(threads, 1), next);
  std::vector<std::thread> helpers;
  for (int i = 1; i < threads; ++i) {
    try {
      helpers.emplace_back([&] { pipeline.serve(); });
    } catch (const std::system_error&) {
      break;  // The system grants no more threads. Fewer give the same results.
    }
  }
  pipeline.serve();
  for (std::thread& helper : helpers) helper.join();
  pipeline.rethrow_failure();
}

}  // namespace detail
}  // namespace redgrid
