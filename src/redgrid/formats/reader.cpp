#include "redgrid/formats/reader.hpp"

#include <algorithm>
#include <cctype>
#include <deque>

#include <fmt/core.h>

#include "redgrid/board/error.hpp"
#include "redgrid/formats/plain.hpp"

namespace redgrid::formats {
namespace {

/// The cells of a line or a row in the default alphabet. Empty for a title, comment or border.
std::string cells_of(std::string_view text) {
  const std::size_t word = text.find_first_of(" \t,:;#");
  if (word != std::string_view::npos && word > 2 * kMaxSize) text = text.substr(0, word);
  if (text.find("--") != std::string_view::npos && text.find_first_of("123456789") > text.size()) {
    return "";
  }
  std::string cells;
  for (const char c : text) {
    if (c == ' ' || c == '\t' || c == '|') continue;
    const bool blank = std::string_view(".0_-*xX").find(c) != std::string_view::npos;
    if (!blank && Alphabet().digits.find(c) == std::string_view::npos && text.size() <= 50) {
      return "";
    }
    cells += blank ? '.' : c;
  }
  return text.starts_with('#') ? "" : cells;
}

}  // namespace

struct Reader::State {
  Buffer buffer;
  std::function<bool()> ready;
  std::deque<Record> records;
  std::string block;  ///< The rows so far of an unfinished block.
  std::size_t width = 0;
  std::uint64_t block_line = 0;

  bool can_read() const { return !buffer.ended() && (!ready || ready()); }

  void add(std::uint64_t line, std::string_view cells) {
    try {
      records.push_back({line, Entry{from_line(cells)}});
    } catch (const Error& error) {
      records.push_back({.line = line, .problem = error.what()});
    }
  }

  void end_block() {
    if (block.size() == width * width && !block.empty()) {
      add(block_line, block);
    } else if (!block.empty()) {
      records.push_back({.line = block_line, .problem = "the grid has too few rows"});
    }
    block.clear();
  }

  void parse(const Line& line) {
    const std::string cells = cells_of(line.text);
    if (cells.empty()) return;
    if (cells.size() != width) end_block();
    const bool small_line =
        block.empty() && cells.size() == 16 && cells.find_first_not_of(".1234") > cells.size();
    if (cells.size() > kMaxSize || small_line) return add(line.number, cells);
    if (block.empty()) block_line = line.number;
    width = cells.size();
    block += cells;
    if (block.size() == width * width) end_block();
  }

  /// The length of the plain line that the text begins with, with its end. 0 if there is none.
  static std::size_t pack_line(std::string_view text, PackedGrid& grid) {
    if (text.size() < 82 || pack_plain(text.data(), grid) == Packed::NotPlain) return 0;
    if (text[81] == '\n') return 82;
    return text.substr(81, 2) == "\r\n" ? 83 : 0;
  }

  bool between_records() const {
    return records.empty() && block.empty() && buffer.at_line_start();
  }

  std::optional<Record> next(bool wait) {
    while (records.empty()) {
      PackedGrid grid;
      if (!wait && between_records() && pack_line(buffer.unused(), grid) != 0) return std::nullopt;
      if (const std::optional<Line> line = buffer.take_line()) {
        parse(*line);
      } else if (buffer.ended()) {
        end_block();
        if (records.empty()) return std::nullopt;
      } else if (wait || can_read()) {
        buffer.fill();
      } else {
        return std::nullopt;
      }
    }
    Record record = std::move(records.front());
    records.pop_front();
    return record;
  }
};

Reader::Reader(ByteSource source, std::function<bool()> ready)
    : state_(new State{Buffer(std::move(source)), std::move(ready)}) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() { return state_->next(true); }

std::optional<Record> Reader::next_irregular() { return state_->next(false); }

std::uint64_t Reader::read_plain(std::vector<PackedGrid>& grids, std::size_t most) {
  Buffer& buffer = state_->buffer;
  const std::uint64_t first = buffer.line_number();
  if (!state_->between_records()) return first;
  for (std::size_t count = 0; count < most;) {
    const std::string_view text = buffer.unused();
    PackedGrid grid;
    if (const std::size_t length = State::pack_line(text, grid)) {
      grids.push_back(grid);
      buffer.skip(length, 1);
      ++count;
      continue;
    }
    const bool cut_short = text.size() < 83 && text.find_first_of("\r\n") > text.size();
    if (!cut_short || buffer.ended() || (count > 0 && !state_->can_read())) break;
    buffer.fill();
  }
  return first;
}

Entry read_one(std::string_view text) {
  Reader reader(bytes_of(text));
  std::optional<Record> record = reader.next();
  if (!record) throw Error("no puzzle found");
  if (!record->entry) throw Error(record->problem);
  if (reader.next()) throw Error("expected one puzzle, but there are more");
  return std::move(*record->entry);
}

}  // namespace redgrid::formats
