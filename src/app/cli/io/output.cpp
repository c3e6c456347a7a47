#include "app/cli/io/output.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/cli/console.hpp"
#include "redgrid/board/error.hpp"

namespace redgrid::cli {
namespace {

namespace fs = std::filesystem;

bool same_file(const struct stat& a, const struct stat& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat status{};
  return fstat(descriptor, &status) == 0 && same_file(status, file);
}

bool is_among(const struct stat& file, const std::vector<std::string>& inputs) {
  if (!S_ISREG(file.st_mode)) return false;
  for (const std::string& input : inputs) {
    struct stat status{};
    if (stat(input.c_str(), &status) == 0 && same_file(status, file)) return true;
  }
  return is_open_as(STDIN_FILENO, file);
}

/// Where symbolic links lead, even if nothing is there yet. Renaming onto a link would replace it.
fs::path through_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// "out.partial.txt", or "out.partial-2.txt" and so on: the first that is free.
fs::path partial_name(const fs::path& target) {
  for (int attempt = 1;; ++attempt) {
    const std::string number = attempt == 1 ? "" : fmt::format("-{}", attempt);
    fs::path name = target;
    name.replace_extension(fmt::format(".partial{}{}", number, target.extension().string()));
    if (!fs::exists(fs::symlink_status(name))) return name;
  }
}

}  // namespace

struct Output::State {
  std::string name = "standard output";
  int descriptor = STDOUT_FILENO;
  bool owns_descriptor = false;
  bool terminal = false;
  bool written = false;
  fs::path target;
  fs::path temporary;  ///< Beside the target. Empty for a device or pipe, and once it is in place.

  ~State() {
    if (owns_descriptor) close(descriptor);
    if (!temporary.empty()) unlink(temporary.c_str());
  }

  void check(bool succeeded) const {
    if (!succeeded) throw Error(fmt::format("cannot write {}: {}", name, std::strerror(errno)));
  }

  bool open_file(const fs::path& path, int flags) {
    descriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
    owns_descriptor = descriptor >= 0;
    return owns_descriptor;
  }

  void open_temporary() {
    target = through_links(name);
    for (int attempt = 0; temporary.empty(); ++attempt) {
      const fs::path path = target.parent_path() / fmt::format(".redgrid-{}-{}", getpid(), attempt);
      if (open_file(path, O_CREAT | O_EXCL)) temporary = path;
      check(owns_descriptor || errno == EEXIST);
    }
  }

  void open_path(const std::string& path, const std::vector<std::string>& inputs) {
    if (path.empty()) throw Error("the name of the output file is empty");
    name = path;
    struct stat old{};
    if (stat(path.c_str(), &old) != 0) {
      check(errno == ENOENT);
      open_temporary();
    } else if (is_among(old, inputs)) {
      throw Error(fmt::format("{} is also an input, and would be overwritten", path));
    } else if (is_open_as(STDOUT_FILENO, old)) {
      descriptor = STDOUT_FILENO;  // as with /dev/stdout, which the shell may be appending to
    } else if (!S_ISREG(old.st_mode)) {
      check(open_file(path, 0));
    } else {
      check(access(path.c_str(), W_OK) == 0);
      open_temporary();
      fchmod(descriptor, old.st_mode & 0777);  // not every file system has permissions
    }
  }

  void move_to(const fs::path& path) {
    // Unless its bytes are on the disk first, a crash could leave an empty file for a good one.
    if (fs::exists(path)) check(fsync(descriptor) == 0);
    owns_descriptor = false;
    check(close(descriptor) == 0);
    check(std::rename(temporary.c_str(), path.c_str()) == 0);
    temporary.clear();
  }
};

Output::Output(const std::optional<std::string>& path, const std::vector<std::string>& inputs)
    : state_(std::make_unique<State>()) {
  struct stat status{};
  if (path && *path != "-") {
    state_->open_path(*path, inputs);
  } else if (fstat(STDOUT_FILENO, &status) == 0 && is_among(status, inputs)) {
    throw Error("standard output goes to a file that is also an input");
  }
  state_->terminal = isatty(state_->descriptor) != 0;
}

Output::~Output() = default;

bool Output::is_terminal() const { return state_->terminal; }

void Output::write(std::string_view bytes) {
  State& state = *state_;
  if (state.terminal && state.descriptor == STDOUT_FILENO) {
    print_above_progress(bytes);
    return;
  }
  while (!bytes.empty()) {
    const ssize_t count = ::write(state.descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
      state.written = true;
    } else if (errno == EAGAIN) {
      pollfd request{.fd = state.descriptor, .events = POLLOUT};
      poll(&request, 1, -1);
    } else if (errno == EPIPE) {
      // The reader has all it wants. End as any filter does, even if SIGPIPE is being ignored.
      std::signal(SIGPIPE, SIG_DFL);
      std::raise(SIGPIPE);
      _exit(128 + SIGPIPE);
    } else {
      state.check(errno == EINTR);
    }
  }
}

void Output::finish() {
  if (!state_->temporary.empty()) state_->move_to(state_->target);
}

void Output::finish_without_results() {
  if (state_->temporary.empty() || !fs::exists(state_->target)) {
    finish();
  } else {
    report(fmt::format("There are no results, so {} is left as it was", state_->name));
  }
}

void Output::keep_partial() {
  State& state = *state_;
  if (state.temporary.empty() || !state.written) return;
  const fs::path path = fs::exists(state.target) ? partial_name(state.target) : state.target;
  state.move_to(path);
  report(fmt::format("The results so far are in {}", path.string()));
}

}  // namespace redgrid::cli
