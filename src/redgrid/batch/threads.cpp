#include "redgrid/batch/threads.hpp"

#include <algorithm>
#include <thread>

#ifdef __linux__
#include <sched.h>
#include <sys/resource.h>
#endif

namespace redgrid {

int available_threads() {
  int cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
  // A cluster's scheduler or a container may grant fewer cores than the machine has.
  cpu_set_t granted;
  if (sched_getaffinity(0, sizeof granted, &granted) == 0) cores = CPU_COUNT(&granted);
#endif
  return affordable_threads(cores);
}

int affordable_threads(int wanted) {
  wanted = std::max(wanted, 1);
#ifdef __linux__
  // A thread reserves 8 MiB of stack and 64 MiB of heap. All together may have half of the cap.
  constexpr rlim_t kBytesPerThread = 72 << 20;
  if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0) {
    return static_cast<int>(std::clamp<rlim_t>(cap.rlim_cur / 2 / kBytesPerThread, 1, wanted));
  }
#endif
  return wanted;
}

}  // namespace redgrid
