#include "app/server/priority.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace redgrid::server {

#ifdef __linux__
Priority::Priority() : thread_(gettid()) {}

void Priority::lower() const {
  constexpr int kStep = 5;
  setpriority(PRIO_PROCESS, thread_, getpriority(PRIO_PROCESS, thread_) + kStep);
}

void Priority::forfeit() const {
  const sched_param none{};
  sched_setscheduler(thread_, SCHED_IDLE, &none);
}
#else
Priority::Priority() = default;
void Priority::lower() const {}
void Priority::forfeit() const {}
#endif

}  // namespace redgrid::server
