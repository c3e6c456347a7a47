#pragma once

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "redgrid/batch/threads.hpp"

namespace redgrid {

namespace detail {

using Delivery = std::function<void()>;
using Task = std::function<Delivery()>;

/// Runs the tasks that `next` hands out until it gives an empty one, and their deliveries in order.
void run_in_order(int threads, const std::function<Task()>& next);

}  // namespace detail

/// Streams jobs through `threads` threads, of which the caller is one, and keeps their order.
///
///   produce() -> optional<Job>   one call at a time, until it returns nothing
///   work(Job&) -> Result         many calls at once
///   consume(Result&)             one call at a time, in the order of the jobs
///
/// Only a few jobs for each thread are in flight, so memory stays flat on any input. If one of the
/// three throws, the results of all earlier jobs are still consumed; then the exception goes on.
template <class Produce, class Work, class Consume>
void ordered_map(int threads, Produce produce, Work work, Consume consume) {
  using Job = typename std::invoke_result_t<Produce&>::value_type;
  using Result = std::invoke_result_t<Work&, Job&>;
  // std::function wants to copy what it holds, so jobs and results travel behind shared pointers.
  detail::run_in_order(threads, [&]() -> detail::Task {
    auto next = produce();
    if (!next) return nullptr;
    return [&, job = std::make_shared<Job>(std::move(*next))]() -> detail::Delivery {
      return [&, result = std::make_shared<Result>(work(*job))] { consume(*result); };
    };
  });
}

}  // namespace redgrid
