#include "redgrid/batch/stop.hpp"

#include <algorithm>

namespace redgrid {

Stop Stop::within(std::optional<Seconds> time) const {
  if (!time) return *this;
  constexpr Seconds kLongest = std::chrono::years(100);  // The clock's ticks overflow at 292.
  const Clock::time_point deadline =
      Clock::now() + std::chrono::duration_cast<Clock::duration>(std::min(*time, kLongest));
  Stop sooner = *this;
  sooner.deadline_ = std::min(deadline, deadline_.value_or(deadline));
  return sooner;
}

}  // namespace redgrid
