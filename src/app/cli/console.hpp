#pragma once

// The person at the terminal: messages, progress and Ctrl-C. All of it uses standard error.

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "redgrid/batch/stop.hpp"

namespace redgrid::cli {

/// Prints a line. Control characters, which may come from an input, are shown as '?'.
void report(std::string_view message);

/// From the first call on, Ctrl-C and SIGTERM request this stop; a second one ends the program.
Stop interruption();

/// Whether a terminal may be sent colours: NO_COLOR is not set.
bool colour_allowed();

/// Shows how long work is going, once it has taken a moment, if standard error is a terminal.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();

  /// `fraction` runs from 0 to 1, if it is known. Any thread may call this.
  void update(std::string label, std::optional<double> fraction);

 private:
  void redraw_until_done();

  std::mutex mutex_;
  std::condition_variable wake_;
  std::string label_;
  std::optional<double> fraction_;
  bool done_ = false;
  std::thread painter_;
};

/// Writes to standard output's terminal without running into a progress bar.
void print_above_progress(std::string_view text);

}  // namespace redgrid::cli
