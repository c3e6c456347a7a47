#include "redgrid/formats/encoding.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "redgrid/formats/text.hpp"

namespace redgrid::formats {
namespace {

using namespace std::string_view_literals;

class Utf16Filter {
 public:
  explicit Utf16Filter(ByteSource source) : source_(std::move(source)) {}

  std::size_t operator()(std::span<char> buffer) {
    if (encoding_ == Encoding::Other) return source_(buffer);
    // Two bytes become three at most, so half a buffer's worth always fits.
    for (std::size_t count = 1; count > 0 && held_.size() < 2;) {
      count = source_(buffer.first(buffer.size() / 2));
      held_.append(buffer.data(), count);
    }
    if (encoding_ == Encoding::Unknown) encoding_ = detect(held_);
    const std::string text = encoding_ == Encoding::Other ? std::exchange(held_, {}) : decode();
    return text.copy(buffer.data(), buffer.size());
  }

 private:
  enum class Encoding { Unknown, LittleEndian, BigEndian, Other };

  /// By the byte-order mark, or else by the zero half of a first character in ASCII.
  static Encoding detect(std::string_view start) {
    if (start.size() < 2 || start.starts_with("\0\0"sv)) return Encoding::Other;
    if (start.starts_with("\xff\xfe") || start[1] == '\0') return Encoding::LittleEndian;
    if (start.starts_with("\xfe\xff") || start[0] == '\0') return Encoding::BigEndian;
    return Encoding::Other;
  }

  std::string decode() {
    const std::size_t high = encoding_ == Encoding::LittleEndian ? 1 : 0;
    std::string text;
    for (std::size_t at = 0; at + 1 < held_.size(); at += 2) {
      unsigned unit = static_cast<unsigned char>(held_[at + high]) << 8 |
                      static_cast<unsigned char>(held_[at + 1 - high]);
      if (0xd800 <= unit && unit < 0xe000) unit = 0xfffd;  // no cell lies beyond the first plane
      if (unit >= 0x800) text += static_cast<char>(0xe0 | unit >> 12);
      if (unit >= 0x80) text += static_cast<char>((unit >= 0x800 ? 0x80 : 0xc0) | (unit >> 6 & 63));
      text += static_cast<char>(unit >= 0x80 ? 0x80 | (unit & 63) : unit);
    }
    held_.erase(0, held_.size() / 2 * 2);
    return text;
  }

  ByteSource source_;
  Encoding encoding_ = Encoding::Unknown;
  std::string held_;
};

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const std::size_t length = std::countl_one(first);
  const auto continues = [](char c) { return (c & 0xc0) == 0x80; };
  if (length < 2 || length > std::min<std::size_t>(4, text.size()) ||
      !std::all_of(text.begin() + 1, text.begin() + length, continues)) {
    text.remove_prefix(1);
    constexpr std::u32string_view kFrom0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    return 0x80 <= first && first < 0xa0 ? kFrom0x80[first - 0x80] : first;
  }
  char32_t character = first & 0x7f >> length;
  for (const char c : text.substr(1, length - 1)) character = character << 6 | (c & 63);
  text.remove_prefix(length);
  return character;
}

struct LookAlike {
  std::u32string_view characters;
  std::string_view ascii;
};

constexpr LookAlike kLookAlikes[] = {
    {U"\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\x1a", ""},
    {U"\f\v\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u3000", " "},
    {U"·•∙⋅・□○◦", "."},
    {U"…", "..."},
    {U"‐‑‒–—−", "-"},
    {U"×", "x"},
    {U"‘’", "'"},
    {U"“”„", "\""},
    {U"│┃║┆┇┊┋╎╏¦‖", "|"},
};

void append_ascii(std::string& text, char32_t character) {
  for (const LookAlike& look_alike : kLookAlikes) {
    if (look_alike.characters.find(character) == kNowhere) continue;
    text += look_alike.ascii;
    return;
  }
  if (U'！' <= character && character <= U'～') character -= U'！' - U'!';
  if (U'─' <= character && character <= U'╿') character = '+';  // all but the bars are borders
  text += character < 0x80 ? static_cast<char>(character) : kForeign;
}

bool is_printable(char c) { return static_cast<unsigned char>(c - ' ') <= '~' - ' '; }

}  // namespace

ByteSource without_utf16(ByteSource source) { return Utf16Filter(std::move(source)); }

std::string to_ascii(std::string_view line) {
  std::string text;
  while (!line.empty()) {
    const std::size_t plain =
        std::find_if_not(line.begin(), line.end(), is_printable) - line.begin();
    text += line.substr(0, plain);
    line.remove_prefix(plain);
    if (line.starts_with("\x1b[")) {  // a terminal's colour
      line.remove_prefix(std::min(line.find_first_not_of("0123456789;", 2), line.size() - 1) + 1);
    } else if (!line.empty()) {
      append_ascii(text, take_character(line));
    }
  }
  return text;
}

bool is_binary(std::string_view line) {
  static constexpr Chars kControls("\0\1\2\3\4\5\6\16\17\20\21\22\23\24\25\26\27\30\31"sv);
  return kControls.any_in(line);
}

std::optional<std::string_view> advice_on_signature(std::string_view first_line) {
  const auto begins = [&](auto... signatures) {
    return (first_line.starts_with(signatures) || ...);
  };
  if (begins("\x1f\x8b", "BZh9", "\3757zXZ", "\x28\xb5\x2f\xfd")) {
    return "this file is compressed: unpack it first";
  }
  if (begins("PK\3\4", "\xd0\xcf\x11\xe0")) {
    return "this is an archive or an office document: unpack it, or save it as CSV or plain text";
  }
  if (begins("%PDF-", "\x89PNG", "\xff\xd8\xff", "GIF8", "{\\rtf")) {
    return "this is a picture or a formatted document: give the puzzle as plain text";
  }
  return std::nullopt;
}

}  // namespace redgrid::formats
