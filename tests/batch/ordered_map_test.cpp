#include "redgrid/batch/ordered_map.hpp"

#include <atomic>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "redgrid/batch/stop.hpp"

namespace redgrid {
namespace {

using namespace std::chrono_literals;

auto count_to(int end) {
  return [end, next = 0]() mutable { return next < end ? std::optional(next++) : std::nullopt; };
}

std::vector<int> first(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

TEST(OrderedMap, KeepsTheOrderWhenJobsFinishOutOfOrder) {
  for (int threads : {1, 2, 7}) {
    std::vector<int> seen;
    const auto dawdle = [](int job) {
      std::this_thread::sleep_for(job % 5 == 0 ? 500us : 0us);
      return job;
    };
    ordered_map(threads, count_to(300), dawdle, [&](int result) { seen.push_back(result); });
    EXPECT_EQ(seen, first(300));
  }
}

TEST(OrderedMap, DoesNotRunFarAheadOfASlowJob) {
  std::atomic<int> started = 0;
  int started_before_first_result = 0;
  const auto work = [&](int job) {
    ++started;
    if (job == 0) std::this_thread::sleep_for(30ms);
    return job;
  };
  ordered_map(3, count_to(1000), work, [&](int result) {
    if (result == 0) started_before_first_result = started;
  });
  EXPECT_LE(started_before_first_result, 12);
}

TEST(OrderedMap, AFailureInAnyStageComesAfterAllEarlierResults) {
  for (int failing_stage = 0; failing_stage < 3; ++failing_stage) {
    const auto pass = [&](int stage, int job) {
      if (stage == failing_stage && job == 40) throw std::runtime_error("broken");
      return job;
    };
    std::vector<int> seen;
    int next = 0;
    EXPECT_THROW(ordered_map(
                     4, [&] { return std::optional(pass(0, next++)); },
                     [&](int job) { return pass(1, job); },
                     [&](int result) { seen.push_back(pass(2, result)); }),
                 std::runtime_error);
    EXPECT_EQ(seen, first(40));
  }
}

TEST(Stop, IsRequestedByItsFlagOrItsEarliestDeadline) {
  std::atomic<bool> flag = false;
  const Stop stop(flag);
  EXPECT_FALSE(stop.within(std::nullopt).requested());
  EXPECT_FALSE(stop.within(1e300s).requested());
  EXPECT_TRUE(stop.within(0s).within(1h).requested());
  EXPECT_FALSE(stop.within(0s).cancelled());
  flag = true;
  EXPECT_TRUE(stop.within(1h).cancelled());
}

}  // namespace
}  // namespace redgrid
