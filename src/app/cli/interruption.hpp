#pragma once

// Ctrl-C, and the signals that ask the same. By default they end the program where it stands, with
// no line cut and no temporary file left. A command with results to save may ask for a moment more.

#include <chrono>

#include "redgrid/batch/stop.hpp"

namespace redgrid::cli {

/// Call it first. It also makes plain failed writes of a closed pipe and a file past its limit.
void handle_signals();

/// From now on a signal requests `interruption()`, and ends the program only if that still runs
/// after this long. A second signal does not wait.
void wind_down_within(std::chrono::milliseconds grace = std::chrono::milliseconds(250));

Stop interruption();

/// Requests `interruption()` without a signal, because nothing more can be written.
void cancel_work();

/// If a signal came, dies of it: only then does a shell leave the loop or script that it is in.
void end_if_signalled();

/// Keeps the program from being ended while it lives, unless that takes more than a second.
/// There may be only one at a time.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

/// Something to see to if the program is ended where it stands. Both functions run in a signal
/// handler, so they may only make system calls, on what changes only while Uninterrupted.
class LooseEnd {
 public:
  /// Helps what is Uninterrupted to finish.
  virtual void hurry() const {}
  virtual void tie_up() const {}

 protected:
  ~LooseEnd() = default;
};

/// Has the loose end seen to for as long as it lives. They must nest, as local variables do.
class Watch {
 public:
  explicit Watch(const LooseEnd& end);
  Watch(const Watch&) = delete;
  ~Watch();

  /// Calls the function of each loose end that is being watched.
  static void tell_all(void (LooseEnd::*function)() const);

 private:
  const LooseEnd& end_;
  const Watch* outer_;
};

}  // namespace redgrid::cli
