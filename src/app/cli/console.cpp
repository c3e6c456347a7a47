#include "app/cli/console.hpp"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

namespace redgrid::cli {
namespace {

std::atomic<bool> interrupted = false;

/// The terminal's last line, which a progress bar borrows.
class StatusLine {
 public:
  /// Clears it, then writes the text. With `borrow`, the next write clears that text in turn.
  void write(std::FILE* stream, std::string_view text, bool borrow = false) {
    const std::scoped_lock lock(mutex_);
    if (borrowed_) std::fputs("\r\x1b[K", stderr);
    borrowed_ = borrow;
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
  }

 private:
  std::mutex mutex_;
  bool borrowed_ = false;
};

StatusLine status_line;

std::string bar(double fraction) {
  constexpr int kWidth = 24;
  fraction = std::clamp(fraction, 0.0, 1.0);
  const std::string filled(static_cast<int>(fraction * kWidth), '#');
  return fmt::format("[{:.<{}}] {:3.0f}% ", filled, kWidth, 100 * fraction);
}

}  // namespace

void report(std::string_view message) {
  std::string line(message);
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7f; };
  std::replace_if(line.begin(), line.end(), is_control, '?');
  status_line.write(stderr, line + '\n');
}

void print_above_progress(std::string_view text) { status_line.write(stdout, text); }

Stop interruption() {
  static const Stop stop = [] {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = SA_RESETHAND;
    for (int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    return Stop(interrupted);
  }();
  return stop;
}

bool colour_allowed() {
  const char* refusal = std::getenv("NO_COLOR");
  return refusal == nullptr || *refusal == '\0';
}

ProgressBar::ProgressBar() {
  if (isatty(STDERR_FILENO) != 0) painter_ = std::thread([this] { redraw_until_done(); });
}

ProgressBar::~ProgressBar() {
  if (!painter_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    done_ = true;
  }
  wake_.notify_one();
  painter_.join();
  status_line.write(stderr, "");
}

void ProgressBar::update(std::string label, std::optional<double> fraction) {
  const std::scoped_lock lock(mutex_);
  label_ = std::move(label);
  fraction_ = fraction;
}

void ProgressBar::redraw_until_done() {
  using namespace std::chrono_literals;
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  for (auto pause = 700ms; !wake_.wait_for(lock, pause, [&] { return done_; }); pause = 200ms) {
    if (label_.empty()) continue;
    const auto seconds = (std::chrono::steady_clock::now() - start) / 1s;
    const std::string text =
        fmt::format("{}{}, {} s", fraction_ ? bar(*fraction_) : "", label_, seconds);
    status_line.write(stderr, text, true);
  }
}

}  // namespace redgrid::cli
