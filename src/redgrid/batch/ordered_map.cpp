#include "redgrid/batch/ordered_map.hpp"

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace redgrid::detail {
namespace {

/// What a task came to. A failure is delivered in its turn like any result.
struct Outcome {
  Delivery delivery;
  std::exception_ptr failure;
};

template <class Action>
std::exception_ptr failure_of(const Action& action) {
  try {
    action();
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

/// Every thread does all three stages, so no core idles as a mere reader or writer. Whichever
/// thread finishes the oldest task delivers it, and all that were waiting behind it.
/// It allocates nothing of its own once it runs, so it can also deliver a lack of memory.
class Pipeline {
 public:
  Pipeline(int threads, const std::function<Task()>& next)
      : next_(next), finished_(kTasksPerThread * threads) {}

  void serve() {
    while (true) {
      Task task;
      Outcome outcome;
      const std::optional<std::uint64_t> ticket = take(task, outcome.failure);
      if (!ticket) return;
      if (task) outcome.failure = failure_of([&] { outcome.delivery = task(); });
      deliver(*ticket, std::move(outcome));
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  static constexpr std::size_t kTasksPerThread = 4;

  /// The place in the order of the next task, or of the failure to make it.
  std::optional<std::uint64_t> take(Task& task, std::exception_ptr& failure) {
    const std::scoped_lock producing(input_mutex_);
    if (exhausted_ || !wait_for_room()) return std::nullopt;
    failure = failure_of([&] { task = next_(); });
    exhausted_ = !task;
    if (!task && !failure) return std::nullopt;
    return taken_++;
  }

  bool wait_for_room() {
    std::unique_lock lock(output_mutex_);
    room_.wait(lock, [&] { return failure_ || taken_ - delivered_ < finished_.size(); });
    return !failure_;
  }

  std::optional<Outcome>& slot(std::uint64_t ticket) {
    return finished_[ticket % finished_.size()];
  }

  void deliver(std::uint64_t ticket, Outcome outcome) {
    std::unique_lock lock(output_mutex_);
    slot(ticket) = std::move(outcome);
    // The oldest leaves its slot while it is delivered, so no second thread can start delivering.
    while (!failure_ && slot(delivered_)) {
      Outcome oldest = *std::exchange(slot(delivered_), std::nullopt);
      lock.unlock();
      if (!oldest.failure) oldest.failure = failure_of(std::exchange(oldest.delivery, nullptr));
      lock.lock();
      failure_ = oldest.failure;
      ++delivered_;
      room_.notify_all();
    }
  }

  const std::function<Task()>& next_;

  std::mutex input_mutex_;
  std::uint64_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex output_mutex_;
  std::condition_variable room_;
  std::vector<std::optional<Outcome>> finished_;  ///< A ring, with a slot for each task in flight.
  std::uint64_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(int threads, const std::function<Task()>& next) {
  threads = affordable_threads(threads);
  Pipeline pipeline(threads, next);
  std::vector<std::thread> helpers;
  for (int i = 1; i < threads; ++i) {
    // If the system grants no more threads, fewer give the same results.
    if (failure_of([&] { helpers.emplace_back([&] { pipeline.serve(); }); })) break;
  }
  pipeline.serve();
  for (std::thread& helper : helpers) helper.join();
  pipeline.rethrow_failure();
}

}  // namespace redgrid::detail
