#include "redgrid/formats/plain.hpp"

#include <algorithm>
#include <cstring>

#include "redgrid/base/text.hpp"

namespace redgrid::formats {
namespace {

constexpr std::size_t kCells = PackedGrid().size();

constexpr Chars kEnds(" \t,;:#");

using Bytes = std::uint8_t __attribute__((vector_size(16)));

template <class Mask>
bool any(Mask mask) {
  std::uint64_t halves[2];
  std::memcpy(halves, &mask, sizeof halves);
  return (halves[0] | halves[1]) != 0;
}

enum class Packed { Puzzle, FullGrid, NotPlain };

/// Checks and converts 81 characters, sixteen at a time and without a branch on any of them. If
/// they are not plain, what it leaves in the grid means nothing.
inline Packed pack(std::string_view cells, PackedGrid& grid) {
  // The 81st goes alone. An overlapping store would be as quick, but stall the copy that follows.
  const std::uint8_t last = (cells[kCells - 1] - '0') * static_cast<int>(cells[kCells - 1] != '.');
  grid.back() = last;
  Bytes highest{};
  Bytes dots{};
  Bytes zeros{};
  for (const int at : {0, 16, 32, 48, 64}) {
    Bytes bytes;
    std::memcpy(&bytes, &cells[at], sizeof bytes);
    // Characters below '0' wrap around, so whatever is no digit ends up above 9.
    const Bytes digits = (bytes - '0') & ~reinterpret_cast<Bytes>(bytes == '.');
    highest = digits > highest ? digits : highest;
    dots |= reinterpret_cast<Bytes>(bytes == '.');
    zeros |= reinterpret_cast<Bytes>(bytes == '0');
    std::memcpy(grid.data() + at, &digits, sizeof digits);
  }
  if (any(highest > 9) || last > 9) return Packed::NotPlain;
  const bool has_dot = any(dots) || cells[kCells - 1] == '.';
  const bool has_zero = any(zeros) || cells[kCells - 1] == '0';
  if (has_dot && has_zero) return Packed::NotPlain;  // Its digits may run from 0 to 8.
  return has_dot || has_zero ? Packed::Puzzle : Packed::FullGrid;
}

/// Any other character may be binary data, a line end, or a look-alike of a quote or a delimiter.
bool is_plain_text(std::string_view line) {
  std::uint8_t others = 0;  // With no early way out, the loop is vectorised.
  for (const auto c : line) {
    others |= static_cast<int>(static_cast<std::int8_t>(c) < ' ') & static_cast<int>(c != '\t');
  }
  return others == 0;
}

bool may_be_second_puzzle(std::string_view rest) {
  if (!rest.starts_with(' ')) return false;
  const std::string_view cells = trim(rest).substr(0, kCells);
  PackedGrid grid;
  return cells.size() == kCells && !contains(cells, " ") && pack(cells, grid) != Packed::FullGrid;
}

/// Unlike a solution, a map of regions has many equal neighbours.
bool may_hold_regions(std::string_view rest) {
  if (rest.size() < kCells) return false;
  unsigned pairs = 0;
  for (std::size_t at = 1; at < rest.size(); ++at) pairs += rest[at] == rest[at - 1] ? 1 : 0;
  return pairs >= kCells / 4;
}

/// Each pair begins a field, or goes on from the last pair. The text begins with no quote.
bool has_paired_quotes(std::string_view rest, PlainColumn column) {
  for (std::size_t at = 0; (at = rest.find('"', at + 1)) != kNowhere;) {
    if (rest[at - 1] != column.delimiter && rest[at - 1] != '"') return false;
    at = rest.find('"', at + 1);
    if (at == kNowhere) return false;
  }
  return true;
}

/// The length, with its end, of a line that has a puzzle and more. 0 if it needs a closer look.
std::size_t pack_among_fields(std::string_view text, PlainColumn column, PackedGrid& grid) {
  constexpr std::size_t kLongest = 4096;
  const std::size_t end = text.substr(0, kLongest).find('\n');
  if (end == kNowhere || end < kCells) return 0;
  const std::string_view line = text.substr(0, text[end - 1] == '\r' ? end - 1 : end);
  if (!is_plain_text(line)) return 0;

  std::size_t start = 0;
  for (std::size_t field = 0; field < column.index; ++field) {
    start = line.find(column.delimiter, start) + 1;
    if (start == 0) return 0;
  }
  if (start + kCells > line.size() || pack(line.substr(start), grid) != Packed::Puzzle) return 0;

  const std::string_view rest = line.substr(start + kCells);
  if (may_be_second_puzzle(rest)) return 0;
  if (column.delimiter == '\0') {
    return rest.empty() || (kEnds.has(rest[0]) && !may_hold_regions(rest)) ? end + 1 : 0;
  }
  // A quote before the puzzle may hide a delimiter, and one left open after it a line end.
  const std::size_t quote = line.find('"');
  const bool simple = quote == kNowhere || (quote > start && has_paired_quotes(rest, column));
  return simple && (rest.empty() || rest[0] == column.delimiter) ? end + 1 : 0;
}

/// The same for a line with nothing but the cells.
inline std::size_t pack_alone(std::string_view text, bool& after_puzzle, PackedGrid& grid) {
  if (text.size() <= kCells) return 0;
  const bool crlf = text.substr(kCells, 2) == "\r\n";
  if (text[kCells] != '\n' && !crlf) return 0;
  const Packed packed = pack(text, grid);
  if (packed == Packed::NotPlain || (packed == Packed::FullGrid && after_puzzle)) return 0;
  after_puzzle = packed == Packed::Puzzle;
  return kCells + (crlf ? 2 : 1);
}

}  // namespace

bool pack_plain(std::string_view text, PackedGrid& grid) {
  return text.size() == kCells && pack(text, grid) != Packed::NotPlain;
}

bool begins_plain(std::string_view line) {
  PackedGrid grid;
  return pack_plain(line.substr(0, kCells), grid) && kEnds.make_up(line.substr(kCells, 1));
}

std::size_t pack_plain_lines(std::string_view text, PlainColumn column, bool after_puzzle,
                             std::vector<PackedGrid>& grids, std::size_t most) {
  const std::size_t size = text.size();
  for (std::size_t count = grids.size(); count < most; ++count) {
    PackedGrid grid;
    std::size_t length = column.delimiter == '\0' ? pack_alone(text, after_puzzle, grid) : 0;
    if (length == 0) {
      length = pack_among_fields(text, column, grid);
      after_puzzle = true;
    }
    if (length == 0) break;
    grids.push_back(grid);
    text.remove_prefix(length);
  }
  return size - text.size();
}

}  // namespace redgrid::formats
