#include "redgrid/formats/reader.hpp"

#include <algorithm>

#include "redgrid/formats/document.hpp"
#include "redgrid/formats/encoding.hpp"
#include "redgrid/formats/plain.hpp"
#include "redgrid/formats/text_parser.hpp"

namespace redgrid::formats {
namespace {

/// Enough of a line to tell whether it begins a document.
constexpr std::size_t kPeekBytes = 1024;

constexpr std::size_t kLargestReserve = 4096;

}  // namespace

struct Reader::State {
  State(ByteSource source, const ReadOptions& read_options, std::function<bool()> is_ready)
      : options(read_options),
        buffer(without_utf16(std::move(source))),
        ready(std::move(is_ready)),
        parser(options) {}

  ReadOptions options;
  Buffer buffer;
  std::function<bool()> ready;
  TextParser parser;
  std::optional<Document> document;  ///< While it is being gathered.
  RecordSource document_records;     ///< From then on.
  bool finished = false;

  bool can_fill() const { return !buffer.ended() && (!ready || ready()); }

  std::optional<PlainColumn> plain_column() const {
    if (finished || document || document_records || !buffer.at_line_start()) return std::nullopt;
    return parser.plain_column();
  }

  /// One plain line among others is not worth a batch of its own.
  bool plain_lines_follow() const {
    constexpr std::size_t kEnough = 8;
    const std::optional<PlainColumn> column = plain_column();
    if (!column) return false;
    std::vector<PackedGrid> grids;
    pack_plain_lines(buffer.unused(), *column, parser.after_puzzle(), grids, kEnough);
    return grids.size() == kEnough;
  }

  /// Uses some of the buffer. False if it needs more.
  bool step() {
    if (document) {
      if (!document->gather(buffer)) return false;
      document_records = std::move(*document).records(options);
      document.reset();
      return true;
    }
    if (buffer.at_line_start() && parser.expects_anything()) {
      const std::string_view start = buffer.unused().substr(0, kPeekBytes);
      const std::size_t end = find_line_end(start);
      if (end == start.size() && end < kPeekBytes && !buffer.ended()) return false;
      if (const auto syntax = document_syntax(to_ascii(start.substr(0, end)), options)) {
        parser.flush();
        document.emplace(*syntax, buffer.line_number());
        return true;
      }
    }
    const std::optional<Line> line = buffer.take_line();
    if (line) {
      parser.add(*line);
      finished = parser.gave_up();
    } else if (buffer.ended()) {
      parser.finish();
      finished = true;
    }
    return line || finished;
  }

  std::optional<Record> next(bool wait) {
    while (true) {
      if (std::optional<Record> record = parser.take()) return record;
      if (document_records) {
        if (std::optional<Record> record = document_records()) return record;
        document_records = nullptr;
      }
      if (finished || (!wait && plain_lines_follow())) return std::nullopt;
      try {
        if (step()) continue;
      } catch (const Error& error) {  // past a limit, there is no telling where the document ends
        finished = true;
        const std::uint64_t line = document ? document->first_line() : buffer.line_number();
        return Record{.line = line, .problem = error.what()};
      }
      if (!wait && !can_fill()) return std::nullopt;
      buffer.fill();
    }
  }
};

Reader::Reader(ByteSource source, const ReadOptions& options, std::function<bool()> ready)
    : state_(std::make_unique<State>(std::move(source), options, std::move(ready))) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() { return state_->next(true); }

std::optional<Record> Reader::next_irregular() { return state_->next(false); }

std::uint64_t Reader::read_plain(std::vector<PackedGrid>& grids, std::size_t most) {
  Buffer& buffer = state_->buffer;
  const std::uint64_t first_line = buffer.line_number();
  const std::optional<PlainColumn> column = state_->plain_column();
  const std::size_t before = grids.size();
  const std::size_t goal = before + std::min(most, grids.max_size() - before);
  if (column) grids.reserve(before + std::min(most, kLargestReserve));
  while (column && grids.size() < goal) {
    const std::size_t count = grids.size();

    const std::size_t bytes =
        pack_plain_lines(buffer.unused(), *column, state_->parser.after_puzzle(), grids, goal);
    buffer.skip(bytes, grids.size() - count);
    if (bytes > 0) state_->parser.resume_after(Grid(grids.back()));

    const std::string_view rest = buffer.unused();
    const bool cut_short = rest.size() < kPeekBytes && find_line_end(rest) == rest.size();
    if (grids.size() == goal || !cut_short || buffer.ended()) break;
    if (grids.size() > before && !state_->can_fill()) break;
    buffer.fill();
  }
  return first_line;
}

Entry read_one(std::string_view text, const ReadOptions& options) {
  Reader reader(bytes_of(text), options);
  std::optional<Entry> entry;
  while (std::optional<Record> record = reader.next()) {
    if (!record->entry) throw Error(record->problem);
    if (entry) throw Error("expected one puzzle, but there are more");
    entry = std::move(record->entry);
  }
  if (!entry) throw Error("no puzzle found");
  return std::move(*entry);
}

}  // namespace redgrid::formats
