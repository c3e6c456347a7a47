#include "redgrid/formats/source.hpp"

#include <algorithm>
#include <cstring>

namespace redgrid::formats {
namespace {

/// Small enough that the bytes are still in the second-level cache when they are parsed.
constexpr std::size_t kReadBytes = 64 << 10;
/// A single puzzle should not pay for clearing a buffer of that size.
constexpr std::size_t kFirstReadBytes = 2 << 10;

}  // namespace

std::size_t count_line_ends(std::string_view text) {
  std::size_t count = 0;
  char previous = '\0';
  for (const char c : text) {
    count += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
    previous = c;
  }
  return count;
}

// Two library searches beat one loop that looks for both characters. Going a window at a time
// keeps a file that has only one of them from being searched to the end for every line.
std::size_t find_line_end(std::string_view text) {
  constexpr std::size_t kWindow = 256;
  for (std::size_t at = 0; at < text.size(); at += kWindow) {
    const std::string_view window = text.substr(at, kWindow);
    const std::size_t end = std::min(window.find('\n'), window.find('\r'));
    if (end != std::string_view::npos) return at + end;
  }
  return text.size();
}

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

Buffer::Buffer(ByteSource source) : source_(std::move(source)), bytes_(kFirstReadBytes, '\0') {}

void Buffer::fill() {
  if (ended_) return;
  const bool was_full = end_ == bytes_.size();
  std::memmove(bytes_.data(), bytes_.data() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  if (const std::size_t room = bytes_.size() - end_;
      room < (was_full ? kReadBytes : kFirstReadBytes) / 2) {
    bytes_.resize(end_ + kReadBytes);
  }

  const std::size_t count = source_({&bytes_[end_], std::min(kReadBytes, bytes_.size() - end_)});
  end_ += count;
  ended_ = count == 0;
  if (after_cr_ && unused().starts_with('\n')) ++begin_;
  after_cr_ = false;
}

void Buffer::skip(std::size_t bytes) { skip(bytes, count_line_ends(unused().substr(0, bytes))); }

void Buffer::skip_line(std::size_t length) {
  const std::string_view end = unused().substr(length, 2);
  after_cr_ = end == "\r";
  skip(length + (end == "\r\n" ? 2 : std::min<std::size_t>(end.size(), 1)), 1);
}

std::optional<Line> Buffer::take_line() {
  while (!unused().empty()) {
    const Line line{line_number_, unused().substr(0, find_line_end(unused()))};
    const bool whole = ended_ || line.text.size() < unused().size();
    const bool dropped = in_long_line_;
    const bool too_long = line.text.size() > kMaxLineBytes;
    if (!whole && !dropped && !too_long) break;

    in_long_line_ = !whole;
    if (whole) {
      skip_line(line.text.size());
    } else {
      skip(line.text.size(), 0);
    }
    if (!dropped) return Line{line.number, line.text, too_long};
  }
  return std::nullopt;
}

}  // namespace redgrid::formats
