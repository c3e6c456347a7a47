#include "app/server/priority.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace redgrid::server {

#ifdef __linux__
Priority::Priority() : thread_(gettid()) {}

void Priority::lower() const {
  constexpr int kStep = 5;  // To a third of the others' share, so that it is never starved.
  setpriority(PRIO_PROCESS, thread_, getpriority(PRIO_PROCESS, thread_) + kStep);
}
#else
Priority::Priority() = default;
void Priority::lower() const {}
#endif

}  // namespace redgrid::server
