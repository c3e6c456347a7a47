#include "app/cli/interruption.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>

#include <sys/time.h>
#include <unistd.h>

#include "app/cli/console.hpp"

namespace redgrid::cli {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

enum class Phase { Free, Uninterrupted, Ending };

// A handler may run on any thread, at any moment.
std::atomic<Phase> phase = Phase::Free;
std::atomic<milliseconds> grace_allowed = 0ms;
std::atomic<int> first_signal = 0;
std::atomic<bool> cancelled = false;
std::atomic<bool> overdue = false;
std::atomic<const Watch*> innermost = nullptr;

void handle(int signal, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_NODEFER;
  sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

void set_alarm(milliseconds delay) {
  itimerval timer{};
  timer.it_value.tv_sec = delay / 1s;
  timer.it_value.tv_usec = delay % 1s / 1us;
  setitimer(ITIMER_REAL, &timer, nullptr);
}

[[noreturn]] void die_of(int signal) {
  handle(signal, SIG_DFL);
  raise(signal);
  _exit(128 + signal);  // The first process of a container is immune.
}

void end_from(Phase expected) {
  if (!phase.compare_exchange_strong(expected, Phase::Ending)) return;
  erase_progress();
  Watch::tell_all(&LooseEnd::tie_up);
  die_of(first_signal);
}

/// Ends the program now, or else as soon as it is no longer Uninterrupted.
void end_soon() {
  if (overdue.exchange(true)) return;
  set_alarm(1s);
  end_from(Phase::Free);
  Watch::tell_all(&LooseEnd::hurry);
}

void on_alarm(int signal) {
  const int saved_errno = errno;
  if (int none = 0; !overdue) {
    first_signal.compare_exchange_strong(none, signal);
    end_soon();
  } else {
    end_from(Phase::Uninterrupted);
    die_of(first_signal);  // Even the tying up is stuck.
  }
  errno = saved_errno;
}

void on_interrupt(int signal) {
  const int saved_errno = errno;
  int none = 0;
  if (first_signal.compare_exchange_strong(none, signal) && grace_allowed.load() > 0ms) {
    cancelled = true;
    set_alarm(grace_allowed);
  } else {
    end_soon();
  }
  errno = saved_errno;
}

void on_abort(int signal) {
  first_signal = signal;
  end_from(Phase::Free);
  die_of(signal);
}

}  // namespace

void handle_signals() {
  for (const int signal : {SIGINT, SIGTERM}) handle(signal, on_interrupt);
  for (const int signal : {SIGHUP, SIGQUIT, SIGXCPU}) {
    if (!is_ignored(signal)) handle(signal, on_interrupt);  // `nohup` must keep its meaning.
  }
  handle(SIGABRT, on_abort);
  handle(SIGALRM, on_alarm);
  // Unlike SIG_IGN, a handler is not passed on to the browser that `serve` opens.
  for (const int signal : {SIGPIPE, SIGXFSZ}) handle(signal, [](int) {});
}

void wind_down_within(milliseconds grace) { grace_allowed = grace; }

Stop interruption() { return Stop(cancelled); }

void cancel_work() { cancelled = true; }

void end_if_signalled() {
  if (first_signal != 0) die_of(first_signal);
}

Uninterrupted::Uninterrupted() {
  // If another thread is ending the program, this one gets no further.
  for (Phase free = Phase::Free; !phase.compare_exchange_strong(free, Phase::Uninterrupted);) {
    free = Phase::Free;
    std::this_thread::sleep_for(1ms);
  }
}

Uninterrupted::~Uninterrupted() {
  Phase held = Phase::Uninterrupted;
  phase.compare_exchange_strong(held, Phase::Free);
  if (overdue) end_from(Phase::Free);
}

Watch::Watch(const LooseEnd& end) : end_(end), outer_(innermost) { innermost = this; }

Watch::~Watch() {
  const Uninterrupted whole;
  innermost = outer_;
}

void Watch::tell_all(void (LooseEnd::*function)() const) {
  for (const Watch* watch = innermost; watch != nullptr; watch = watch->outer_) {
    (watch->end_.*function)();
  }
}

}  // namespace redgrid::cli
