// A whole puzzle on one line, perhaps among other fields.

#include <fmt/ranges.h>

#include "redgrid/formats/cells/row.hpp"
#include "redgrid/formats/codec.hpp"
#include "redgrid/formats/csv.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

using Tokens = std::vector<std::string_view>;

/// Data sets name their puzzles by hashes and UUIDs, which are as long as small grids.
bool is_hash(std::string_view word) {
  static constexpr Chars kHexLetters("abcdefABCDEF");
  static constexpr Chars kHash = kHexLetters | kNumerals | Chars("-");
  return word.size() <= 64 && kHexLetters.count_in(word) > 2 && kOneToNine.count_in(word) > 2 &&
         kHash.make_up(word);
}

Entry read_word(std::string_view word, const ReadOptions& options) {
  try {
    return read_symbols(word, options);
  } catch (const Error& error) {
    const bool as_a_number =
        word.size() < kClassicCells && word[0] != '0' && kNumerals.make_up(word);
    if (!as_a_number) throw;
    throw Error(with_advice(error.message(), msg("did a spreadsheet drop leading zeros?")));
  }
}

/// Rows or boxes parted by spaces, bars or slashes. One row may be damaged, so that it is reported.
std::optional<std::string> joined_groups(const Tokens& parts) {
  if (parts.size() < 3) return std::nullopt;
  const std::size_t length = kClassicCells / parts.size();
  if (length < 3 || kClassicCells % parts.size() != 0) return std::nullopt;
  const auto is_damaged = [&](auto it) { return it.size() != length || !kPlainCells.make_up(it); };
  const std::string cells = fmt::to_string(fmt::join(parts, ""));
  const bool fits =
      count_if(parts, is_damaged) <= (length == 9 ? 1 : 0) && cells.size() < kClassicCells + length;
  return fits ? std::optional(cells) : std::nullopt;
}

/// With a separator typed in place of a cell, the part before it could pass for a smaller board.
std::optional<std::string_view> broken_classic(std::string_view line) {
  if (has_hashes_for_blanks(line)) return line;
  const std::string_view head = line.substr(0, kClassicCells);
  const bool ends = line.size() == kClassicCells ||
                    (line.size() > kClassicCells && kSeparators.has(line[kClassicCells]));
  const bool broken = ends && kPlainCells.count_in(head) == kClassicCells - 1 &&
                      !kSeparators.has(head.front()) && !kSeparators.has(head.back());
  const std::optional<std::string_view> grid = broken ? find_grid(line) : std::nullopt;
  return broken && (!grid || grid->size() < kClassicCells) ? std::optional(head) : std::nullopt;
}

/// Each cell a word or a field of its own, perhaps between an id and words such as a verdict.
std::optional<Entry> read_spread(std::string_view line, const ReadOptions& options) {
  const std::string text = without_syntax(line);
  Tokens parts = words(text, kSeparators);
  if (const char delimiter = usual_delimiter(text); delimiter != '\0') {
    Tokens fields = split_csv(text, delimiter).fields;
    if (fields.size() >= parts.size() && !Shape::with_cells(parts.size())) parts = fields;
  }
  const auto is_word = [](std::string_view part) {
    return kSmallLetters.count_in(part) > 1 && !is_blank(part);
  };
  while (!parts.empty() && is_word(parts.back())) parts.pop_back();
  // A spreadsheet pads a title with as many empty fields as a puzzle has.
  const std::size_t filled = parts.size() - std::count(parts.begin(), parts.end(), "");
  if (filled == 1 && !parts[0].empty() && !as_symbol(parts[0])) return std::nullopt;
  const std::optional<Shape> after_id = Shape::with_cells(parts.size() - 1);
  if (after_id && !as_symbol(parts.front(), after_id->size())) parts.erase(parts.begin());

  const auto is_cell = [](std::string_view part) {
    return kPlainCells.make_up(part) || as_symbol(part);
  };
  const std::size_t cell_count = count_if(parts, is_cell);
  if (cell_count < kMinSize * kMinSize || 4 * cell_count < 3 * parts.size()) return std::nullopt;
  return read_board({parts.begin(), parts.end()}, false, options).entry;
}

/// As in Python's ['PUZZLE', 'PUZZLE']. A grid that agrees with the first may be a stage of it.
bool is_next_in_list(std::string_view word, std::string_view grid, std::string_view line) {
  const auto agree = [](char a, char b) { return a == b || kBlanks.has(a) || kBlanks.has(b); };
  const std::string_view before = line.substr(0, word.data() - line.data());
  return Chars("[(").any_in(line.substr(0, grid.data() - line.data())) &&
         trim(before, Chars(" ,\"'")).ends_with(grid) &&
         !std::equal(word.begin(), word.end(), grid.begin(), agree);
}

/// Takes a map of regions from the line. Throws an Error if it holds another puzzle.
Entry with_rest_of_line(Entry entry, std::string_view grid, std::string_view line) {
  for (const std::string_view word : words(line, kSeparators)) {
    if (word.size() != grid.size() || word.data() == grid.data()) continue;
    if (is_region_map(word)) {
      entry = with_regions(entry, word);
      continue;
    }
    // Puzzles run together where line ends were lost, and the second would pass for a comment.
    const std::string_view before = line.substr(0, word.data() - line.data());
    const bool is_next = (before.ends_with(' ') && trim(before, Chars(" ")).ends_with(grid)) ||
                         is_next_in_list(word, grid, line);
    if (is_next && kPlainCells.make_up(word) && kBlanks.any_in(word) && looks_like_grid(word)) {
      throw Error(msg("the line holds a second puzzle: give each a line of its own"));
    }
  }
  return entry;
}

/// The first word that is a grid, or else the puzzle that it is the solution of.
Entry read_among_words(std::string_view grid, std::string_view line, const ReadOptions& options) {
  Entry entry = read_word(grid, options);
  if (!entry.givens.is_full()) {
    if (line.size() <= 2 * grid.size()) return entry;
    return with_rest_of_line(std::move(entry), grid, line);
  }
  for (const std::string_view word : words(line, kSeparators)) {
    if (word.size() != grid.size() || word == grid || !looks_like_grid(word)) continue;
    Entry puzzle = read_word(word, options);
    if (puzzle.givens.is_full()) continue;
    puzzle = with_rest_of_line(std::move(puzzle), word, line);
    if (solves(Grid(puzzle.givens.shape(), entry.givens), puzzle.givens)) return puzzle;
  }
  // A full grid that something comes before may well be the solution column of a damaged row.
  const std::string label =
      lower(trim(line.substr(0, grid.data() - line.data()), Chars(" \"'`([")));
  if (label.empty() || label == "solution:") return entry;
  throw Error(
      msg("found only a full grid after other fields: the puzzle is missing or damaged, or a "
          "header must name its column 'puzzle'"));
}

std::optional<Entry> read_one_line(std::string_view line, const ReadOptions& options) {
  if (PackedGrid grid; !options.alphabet && pack_plain(line, grid)) return Entry{Grid(grid)};
  if (const std::string_view json = variant_among_words(line); !json.empty())
    return read_json_field(json, options);
  const Tokens parts = words(line, kSeparators);
  if (const std::optional<std::string> cells = joined_groups(parts))
    return read_word(*cells, options);
  if (const auto head = broken_classic(trim(line))) return read_word(*head, options);
  for (const std::string_view part : parts) {
    if (is_rounded(part)) {
      throw Error(msg("a spreadsheet has rounded the puzzle to {number}: import its column as text",
                      quote(part)));
    }
    if (looks_like_grid(part)) return read_among_words(*find_grid(line), line, options);
  }
  if (std::optional<Entry> entry = read_spread(line, options)) return entry;
  // What is left of a puzzle that was cut short, or has a separator in it.
  for (const std::string_view part : parts) {
    const bool has_gaps = contains(part, "..") || (part.size() > 12 && contains(part, "00"));
    const bool piece = part.size() >= 9 && has_gaps && kNumerals.count_in(part) > 1 &&
                       kPlainCells.count_in(part) + 1 >= part.size();
    if (piece) return read_word(part, options);
  }
  return std::nullopt;
}

}  // namespace

bool has_hashes_for_blanks(std::string_view line) {
  return line.size() == kClassicCells && kNumerals.count_in(line) > 9 &&
         Chars("#123456789").make_up(line);
}

bool is_rounded(std::string_view word) {
  const std::size_t e = word.size() > kMaxSize ? kNowhere : word.find_first_of("eE");
  if (e == kNowhere || e == 0 || !kNumerals.has(word[0])) return false;
  const bool point = e > 2 && word[1] == '.';
  const bool sign = word.substr(e + 1).starts_with('+');
  const std::string_view digits = word.substr(0, e).substr(point ? 2 : 0);
  return (sign || point) && kNumerals.make_up(digits) &&
         to_number(word.substr(e + (sign ? 2 : 1))).value_or(0) > 10;
}

bool looks_like_grid(std::string_view word) {
  if (word.size() == 16) {
    return (Chars("1234") | kBlanks).make_up(word) || (Chars("ABCDabcd") | kBlanks).make_up(word);
  }
  if (word.size() <= kMaxSize + 1) return false;
  if (word.size() != kClassicCells && Chars("-_*=+~").make_up(word)) return false;  // a rule
  const std::size_t plain = kPlainCells.count_in(word);
  if (plain == word.size()) return true;
  if (is_hash(word)) return false;
  const bool in_letters = word.size() == 36 && (Chars("ABCDEFabcdef") | kBlanks).make_up(word);
  return word.size() >= 64 || 4 * plain >= 3 * word.size() || in_letters;
}

std::string_view variant_among_words(std::string_view line) {
  const std::size_t start = line.find("{\"");
  if (start == kNowhere) return {};
  const std::string_view rest = line.substr(start);
  if (!contains(rest, "\"rules\"") && !contains(rest, "\"grid\": [[{") &&
      !contains(rest, "\"grid\":[[{"))
    return {};
  return contains(rest, "}") ? rest.substr(0, rest.rfind('}') + 1) : rest;
}

std::optional<std::string_view> find_grid(std::string_view line) {
  std::optional<std::string_view> first;
  for (const std::string_view word : words(line, kSeparators)) {
    if (!looks_like_grid(word)) continue;
    if (!first && !may_be_id(word)) return word;
    if (first && word.size() == kClassicCells && kPlainCells.make_up(word)) return word;
    if (!first) first = word;
  }
  return first;
}

const Codec kLine{.read = read_one_line, .write = entry_line, .holds = Holds::Rules};

}  // namespace redgrid::formats
