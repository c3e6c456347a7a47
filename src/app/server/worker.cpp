#include "app/server/worker.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace redgrid::server {

std::chrono::nanoseconds Worker::cpu_time() const {
  timespec time{};
  clock_gettime(clock_, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

#ifdef __linux__
Worker::Worker() : thread_(gettid()) { pthread_getcpuclockid(pthread_self(), &clock_); }

void Worker::lower_priority() const {
  constexpr int kStep = 5;
  setpriority(PRIO_PROCESS, thread_, getpriority(PRIO_PROCESS, thread_) + kStep);
}

void Worker::forfeit_priority() const {
  const sched_param none{};
  sched_setscheduler(thread_, SCHED_IDLE, &none);
}
#else
Worker::Worker() = default;
void Worker::lower_priority() const {}
void Worker::forfeit_priority() const {}
#endif

}  // namespace redgrid::server
