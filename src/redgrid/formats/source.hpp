#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace redgrid::formats {

/// Writes the next bytes of an input into the buffer and returns how many: 0 only at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The text must outlive the source.
ByteSource bytes_of(std::string_view text);

inline constexpr std::size_t kMaxLineBytes = 1 << 20;

/// LF, CRLF and CR each end a line.
std::size_t count_line_ends(std::string_view text);

/// Where the first line ends, or else the size of the text.
std::size_t find_line_end(std::string_view text);

struct Line {
  std::uint64_t number;
  std::string_view text;  ///< Without its end. Only the beginning, if it is too long.
  bool too_long = false;
};

/// The part of an input that has been read and not yet used. Only `fill` ever waits.
class Buffer {
 public:
  explicit Buffer(ByteSource source);

  /// Reads once more, which invalidates all views into the buffer.
  void fill();
  /// Whether all that is left of the input is in the buffer.
  bool ended() const { return ended_; }

  std::string_view unused() const { return {bytes_.data() + begin_, end_ - begin_}; }
  /// The line on which `unused` begins.
  std::uint64_t line_number() const { return line_number_; }
  bool at_line_start() const { return !in_long_line_; }

  void skip(std::size_t bytes);
  /// Faster, for whole lines that have been counted.
  void skip(std::size_t bytes, std::uint64_t lines) {
    begin_ += bytes;
    line_number_ += lines;
  }

  /// The next line, if the buffer holds all of it.
  std::optional<Line> take_line();

 private:
  void skip_line(std::size_t length);

  ByteSource source_;
  std::string bytes_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_number_ = 1;
  bool ended_ = false;
  bool in_long_line_ = false;  ///< The rest of the current line is to be dropped.
  bool after_cr_ = false;      ///< The buffer ended in a CR, whose LF may be yet to come.
};

}  // namespace redgrid::formats
