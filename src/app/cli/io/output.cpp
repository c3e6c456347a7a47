#include "app/cli/io/output.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/cli/console.hpp"
#include "app/cli/io/temporary_file.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/draw/svg.hpp"

namespace redgrid::cli {
namespace {

namespace fs = std::filesystem;

/// Lines go out in pieces of about this size, each of which is finished even after Ctrl-C.
constexpr std::size_t kPieceBytes = 1 << 18;
/// The most that Linux lets any user ask for.
constexpr int kRoomyPipeBytes = 1 << 20;

/// Turns a failure of the system into an Error that names the file.
template <class Action>
void writing(std::string_view name, Action action) {
  try {
    action();
  } catch (const std::system_error& error) {
    const std::error_code code = error.code();
    throw Error(fmt::format("cannot write {}: {}", name,
                            code == std::errc::broken_pipe           ? "its reader closed the pipe"
                            : code == std::errc::bad_file_descriptor ? "it is closed"
                                                                     : code.message()));
  }
}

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

std::string_view first_piece(std::string_view lines) {
  const std::size_t end = lines.find('\n', kPieceBytes);
  return end == std::string_view::npos ? lines : lines.substr(0, end + 1);
}

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd request{.fd = descriptor, .events = POLLOUT};
      poll(&request, 1, -1);
    } else {
      check(errno == EINTR);
    }
  }
}

}  // namespace

struct Output::State final : LooseEnd {
  std::string name = "standard output";
  int descriptor = STDOUT_FILENO;
  bool is_terminal = false;
  const Watch watch{*this};
  std::optional<TemporaryFile> temporary;  ///< None for a device or a pipe.

  ~State() {
    if (!temporary && descriptor > STDERR_FILENO) close(descriptor);
  }

  /// A pipe whose reader has stalled is given room for the rest of the piece.
  void hurry() const override {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, kRoomyPipeBytes);
#endif
  }

  void open_temporary() {
    require_room_beside(name);
    descriptor = temporary.emplace(name).descriptor();
  }

  void open_named(const std::vector<std::string>& inputs) {
    struct stat old{};
    if (stat(name.c_str(), &old) != 0) {
      check(errno == ENOENT);
      open_temporary();
    } else if (is_among(old, inputs)) {
      throw Error(fmt::format("{} is also an input, and would be overwritten", name));
    } else if (!S_ISCHR(old.st_mode) && is_open_as(STDOUT_FILENO, old)) {
      descriptor = STDOUT_FILENO;  // as with /dev/stdout, which the shell may be appending to
    } else if (!S_ISREG(old.st_mode)) {
      descriptor = open(name.c_str(), O_WRONLY | O_CLOEXEC);
      check(descriptor >= 0);
    } else {
      check(access(name.c_str(), W_OK) == 0);
      open_temporary();
    }
  }

  void put(std::string_view bytes) const {
    if (is_terminal && descriptor == STDOUT_FILENO) {
      print_above_progress(bytes);
    } else {
      writing(name, [&] { write_all(descriptor, bytes); });
    }
  }
};

Output::Output(const std::optional<std::string>& path, const std::vector<std::string>& inputs)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  if (path && path->empty()) throw Error("the name of the output file is empty");
  const bool is_named = path && *path != "-";
  if (is_named) state.name = *path;
  writing(state.name, [&] {
    if (is_named) state.open_named(inputs);
    struct stat status{};
    check(fstat(state.descriptor, &status) == 0);
    if (!is_named && is_among(status, inputs)) {
      throw Error("standard output goes to a file that is also an input");
    }
    state.is_terminal = isatty(state.descriptor) != 0;
    // A device that is full, or was closed, refuses even no bytes.
    if (S_ISCHR(status.st_mode) && !state.is_terminal) check(::write(state.descriptor, "", 0) == 0);
  });
}

Output::~Output() = default;

bool Output::is_terminal() const { return state_->is_terminal; }

void Output::write_whole(std::string_view bytes) {
  state_->temporary ? state_->put(bytes) : write(bytes);
  finish();
}

void Output::write(std::string_view lines) {
  while (!lines.empty()) {
    const std::string_view piece = first_piece(lines);
    const Uninterrupted whole;
    state_->put(piece);
    if (state_->temporary) state_->temporary->mark_worth_keeping(whole);
    lines.remove_prefix(piece.size());
  }
}

void Output::finish() {
  if (state_->temporary) writing(state_->name, [&] { state_->temporary->move_into_place(); });
}

void Output::finish_without_results() {
  if (state_->temporary && state_->temporary->would_replace()) {
    throw Error(fmt::format("there are no results, so {} is left as it was", state_->name));
  }
  finish();
}

void Output::keep_partial() {
  if (state_->temporary) state_->temporary->keep_partial();
}

void require_writable(const std::string& path) {
  writing(path, [&] {
    fs::path highest_missing = fs::absolute(path);
    while (!fs::exists(highest_missing.parent_path())) {
      highest_missing = highest_missing.parent_path();
    }
    require_room_beside(highest_missing);
  });
}

void write_with_folders(const std::string& path, std::string_view bytes,
                        const std::vector<std::string>& inputs) {
  writing(path, [&] { fs::create_directories(fs::absolute(path).parent_path()); });
  Output(path, inputs).write_whole(bytes);
}

Option figures_option(std::string& folder) {
  return text("--figures", "DIR", folder, "Where to write the SVG files (default: figures)");
}

void require_figures_writable(const std::string& folder) {
  if (folder.empty()) throw Error("the name of the folder for figures is empty");
  require_writable(folder + "/*.svg");
}

void write_figures(const std::vector<experiments::Figure>& figures, const std::string& folder) {
  for (const experiments::Figure& figure : figures) {
    write_with_folders(fmt::format("{}/{}.svg", folder, figure.name), to_svg(figure.scene));
  }
  report(fmt::format("wrote {} to {}", counted(figures.size(), "figure"), folder));
}

}  // namespace redgrid::cli
