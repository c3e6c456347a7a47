#include "app/cli/io/input.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstring>
#include <deque>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/formats/input/lines.hpp"

namespace redgrid::cli {
namespace {

[[noreturn]] void cannot_read(std::string_view name, int cause) {
  throw Error(fmt::format("cannot read {}: {}", name, std::strerror(cause)));
}

/// An input that has been checked, but is opened only when its turn comes: there may be thousands.
struct Source {
  enum class Kind { File, StandardInput, Literal };

  Kind kind;
  std::string name;
  std::string argument;
  std::optional<std::uint64_t> size;
};

std::optional<std::uint64_t> size_of(const struct stat& status) {
  return S_ISREG(status.st_mode) ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

/// Tells a puzzle, even a damaged one, from the name of a file that is missing.
bool is_literal(std::string_view argument) {
  const auto is_cell = [](char c) { return std::strchr("0123456789.-_*", c) != nullptr; };
  const std::size_t cells = std::count_if(argument.begin(), argument.end(), is_cell);
  if (argument.size() > 25 && 10 * cells >= 9 * argument.size()) return true;
  if (argument.find("://") != std::string_view::npos) return true;
  if (argument.starts_with("{\"")) return true;
  if (argument.find('\n') != std::string_view::npos) return true;
  if (argument.size() > 80 && argument.find('/') == std::string_view::npos) return true;
  const std::optional<formats::Record> first = formats::Reader(formats::bytes_of(argument)).next();
  return first && first->entry;
}

/// Nothing, with the cause in `errno`, if there is no such file.
std::optional<Source> find_file(const std::string& argument) {
  struct stat status{};
  if (argument == "-") {
    if ((fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_WRONLY) {
      throw Error("cannot read standard input: it is closed");
    }
    if (fstat(STDIN_FILENO, &status) != 0) cannot_read("standard input", errno);
    if (S_ISDIR(status.st_mode)) cannot_read("standard input", EISDIR);
    return Source{Source::Kind::StandardInput, "stdin", argument, size_of(status)};
  }
  if (stat(argument.c_str(), &status) != 0) return std::nullopt;
  if (S_ISDIR(status.st_mode)) cannot_read(argument, EISDIR);
  if (access(argument.c_str(), R_OK) != 0) cannot_read(argument, errno);
  return Source{Source::Kind::File, argument, argument, size_of(status)};
}

Source find_source(const std::string& argument, std::size_t position) {
  if (std::optional<Source> file = find_file(argument)) return *file;
  const int cause = errno;
  if (is_literal(argument)) {
    return {Source::Kind::Literal, fmt::format("argument {}", position), argument, argument.size()};
  }
  if (cause != ENOENT && cause != ENAMETOOLONG) cannot_read(argument, cause);
  throw Error(fmt::format("{}: no such file, and not a puzzle", argument));
}

/// The bytes of a source. After Ctrl-C there are no more.
class Stream {
 public:
  explicit Stream(const Source& source) : source_(source) {
    if (source.kind == Source::Kind::Literal) literal_ = formats::bytes_of(source.argument);
    if (source.kind == Source::Kind::StandardInput && isatty(STDIN_FILENO) != 0) {
      report("reading from the terminal: type or paste, and end with Ctrl-D");
    }
    if (source.kind != Source::Kind::File) return;
    // Without O_NONBLOCK, opening a FIFO would wait for its writer where Ctrl-C cannot reach.
    descriptor_ = open(source.argument.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor_ < 0) cannot_read(source.name, errno);
  }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() {
    if (source_.kind == Source::Kind::File) close(descriptor_);
  }

  bool ready(int wait_ms = 0) const {
    pollfd request{.fd = descriptor_, .events = POLLIN};
    return source_.size || poll(&request, 1, wait_ms) > 0;
  }

  std::size_t read(std::span<char> buffer) const {
    if (literal_) return literal_(buffer);
    // The signal may go to any thread, so this one cannot count on being woken by it.
    constexpr int kCheckEveryMs = 50;
    while (!interruption().cancelled()) {
      if (!ready(kCheckEveryMs)) continue;
      const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
      if (count >= 0) return count;
      if (errno != EINTR && errno != EAGAIN) cannot_read(source_.name, errno);
    }
    return 0;
  }

 private:
  const Source& source_;
  formats::ByteSource literal_;
  int descriptor_ = STDIN_FILENO;
};

Batch read_batch(formats::Reader& reader, std::size_t most) {
  Batch batch;
  batch.first_plain_line = reader.read_plain(batch.plain, most);
  if (!batch.plain.empty()) return batch;
  for (auto record = reader.next(); record; record = reader.next_irregular()) {
    batch.records.push_back(std::move(*record));
    if (batch.records.size() >= most) break;
  }
  return batch;
}

}  // namespace

std::vector<Option> input_options(InputArguments& arguments) {
  arguments.options.has_command_line = true;
  return {texts("inputs", "INPUT", arguments.inputs,
                "Files, puzzles or links. With - or none, standard input"),
          choice("--from", arguments.options.format, formats::kFormatNames,
                 "The format of the inputs (default: detected)"),
          choice("--alphabet", arguments.options.alphabet, formats::kAlphabetNames,
                 "Whether digits start at 1, at 0 or at A (default: detected)"),
          text("--blank", "TEXT", arguments.options.blank,
               "What else stands for an empty cell, such as n/a or ' '"),
          parsed("--boxes", "RxC", arguments.options.boxes, Shape::with_boxes,
                 "The rows and columns of a box, such as 3x2 (default: the squarest, and wide)")};
}

std::vector<formats::Record>& Batch::unpack() {
  records.reserve(size());
  for (std::uint64_t line = first_plain_line; const PackedGrid& grid : plain) {
    records.push_back({line++, formats::Entry{Grid(grid)}});
  }
  plain.clear();
  return records;
}

struct Inputs::State {
  std::vector<Source> sources;
  formats::ReadOptions options;
  std::size_t current = 0;
  std::optional<Stream> stream;
  std::optional<formats::Reader> reader;
  std::deque<Batch> read_ahead;
  std::atomic<std::uint64_t> bytes_read = 0;
  std::optional<std::uint64_t> total_bytes = 0;

  void open_current() {
    stream.emplace(sources[current]);
    const auto read = [this](std::span<char> buffer) {
      const std::size_t count = stream->read(buffer);
      bytes_read += count;
      return count;
    };
    reader.emplace(read, options, [this] { return stream->ready(); });
  }
};

Inputs::Inputs(const InputArguments& arguments) : state_(std::make_unique<State>()) {
  state_->options = arguments.options;
  std::vector<Source>& sources = state_->sources;
  for (const std::string& input : arguments.inputs) {
    sources.push_back(find_source(input, sources.size() + 1));
  }
  if (sources.empty()) sources.push_back(find_source("-", 1));

  std::optional<std::uint64_t>& total = state_->total_bytes;
  for (const Source& source : sources) {
    total = total && source.size ? std::optional(*total + *source.size) : std::nullopt;
  }
}

Inputs::~Inputs() = default;

const formats::Record* Inputs::first_record() {
  constexpr std::size_t kMostUnreadable = 1000;
  std::deque<Batch>& ahead = state_->read_ahead;
  while (ahead.empty() || !ahead.back().records.front().entry) {
    std::optional<Batch> batch = ahead.size() < kMostUnreadable ? read(1) : std::nullopt;
    if (!batch) return nullptr;
    ahead.push_back(std::move(*batch));
  }
  return &ahead.back().records.front();
}

std::optional<Batch> Inputs::next(std::size_t most) {
  std::deque<Batch>& ahead = state_->read_ahead;
  if (ahead.empty()) return read(most);
  Batch batch = std::move(ahead.front());
  ahead.pop_front();
  return batch;
}

std::optional<Batch> Inputs::read(std::size_t most) {
  for (State& state = *state_; state.current < state.sources.size(); ++state.current) {
    if (!state.reader) state.open_current();
    Batch batch = read_batch(*state.reader, most);
    // An input that Ctrl-C cut off may end in half a record.
    if (interruption().cancelled()) break;
    batch.source = state.sources[state.current].name;
    if (batch.size() > 0) return batch;
    const Source& source = state.sources[state.current];
    if (source.kind == Source::Kind::File && source.size == 0) report(source.name + " is empty");
    state.reader.reset();
  }
  return std::nullopt;
}

std::optional<double> Inputs::fraction_read() const {
  if (state_->total_bytes.value_or(0) == 0) return std::nullopt;
  return std::min(1.0, static_cast<double>(state_->bytes_read) / *state_->total_bytes);
}

formats::Entry read_single(const InputArguments& arguments) {
  Inputs inputs(arguments);
  std::optional<formats::Entry> entry;
  while (std::optional<Batch> batch = inputs.next(1)) {
    formats::Record& record = batch->unpack().front();
    if (record.entry && entry)
      record.problem = Message(std::string("a second puzzle, but this command takes only one"));
    if (!record.problem.empty()) {
      throw Error(
          fmt::format("{}:{}: {}", batch->source, record.line, record.problem.in_english()));
    }
    entry = std::move(record.entry);
  }
  if (!entry) throw Error("the input holds no puzzle");
  return std::move(*entry);
}

std::string read_whole(const std::string& path, std::size_t most_bytes, std::string_view what) {
  const std::optional<Source> source = find_file(path);
  if (!source) cannot_read(path, errno);
  const auto check_size = [&](std::uint64_t size) {
    if (size <= most_bytes) return;
    throw Error(
        fmt::format("{}: {} may have at most {} MiB", source->name, what, most_bytes >> 20));
  };
  check_size(source->size.value_or(0));
  std::string text;
  text.reserve(source->size.value_or(0));
  const Stream stream(*source);
  const formats::ByteSource read =
      formats::without_utf16([&](std::span<char> buffer) { return stream.read(buffer); });
  std::array<char, 1 << 16> buffer;
  for (std::size_t count = read(buffer); count > 0; count = read(buffer)) {
    check_size(text.size() + count);
    text.append(buffer.data(), count);
  }
  return text;
}

}  // namespace redgrid::cli
