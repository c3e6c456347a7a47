#include "redgrid/formats/row.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "redgrid/formats/csv.hpp"
#include "redgrid/formats/line.hpp"

namespace redgrid::formats {
namespace {

using Parts = std::vector<std::string_view>;

constexpr Chars kBars("|!");
constexpr Chars kBrackets("[]{}()");
constexpr Chars kGaps = kBars | Chars(" \t,;\"'");
constexpr std::size_t kMostFields = 35;  // 36 are a 6x6 puzzle

bool all_of(const Parts& parts, bool (*test)(std::string_view)) {
  return std::all_of(parts.begin(), parts.end(), test);
}

bool is_rising(std::string_view word) {
  return !kBlanks.any_in(word) &&
         std::adjacent_find(word.begin(), word.end(), std::greater_equal()) == word.end();
}

/// Without a comment, and without what a program's source has around a row: `grid = [[...],`.
std::string_view bare(std::string_view line) {
  const std::size_t hash = line.find(" #");
  if (hash != kNowhere && !kNumerals.any_in(line.substr(hash, 3)) &&
      !kBars.any_in(line.substr(hash))) {
    line = line.substr(0, hash);
  }
  const std::size_t open = kBrackets.find_in(line);
  if (open == kNowhere || kBars.any_in(line)) return line;
  const std::string_view before = trim(line.substr(0, open));
  if (!before.empty() && (!contains(line, "=") || find_grid(before))) return line;
  const std::string_view inside =
      trim(line.substr(before.empty() ? 0 : line.find('=') + 1), kBrackets | kSpaces);
  return inside.substr(0, inside.find_first_of("]})"));
}

/// "| 5 3   |   7   |       |": a blank is a space, so only its place tells a cell.
std::optional<Parts> by_place(std::string_view line) {
  line = trim(line);
  if (line.size() < 2 || line.front() != '|' || line.back() != '|' || kBlanks.any_in(line))
    return std::nullopt;
  const Parts boxes = split(line.substr(1, line.size() - 2), '|');
  const std::size_t length = boxes.front().size();
  Parts cells;
  for (const std::string_view box : boxes) {
    if (box.size() != length || length % 2 == 0) return std::nullopt;
    for (std::size_t at = 0; at < length; at += 2) {
      if (box[at] != ' ') return std::nullopt;
      if (at + 1 < length) cells.push_back(trim(box.substr(at + 1, 1)));
    }
  }
  return cells.size() >= kMinSize && (length == 3 || cells.size() <= 9) ? std::optional(cells)
                                                                        : std::nullopt;
}

/// Nothing if the delimiters only indent the row, pad it or part its boxes.
std::optional<Parts> by_fields(std::string_view line) {
  char delimiter = usual_delimiter(line);
  if (delimiter == '\0' && !kBlanks.any_in(line)) delimiter = '|';
  if (delimiter == '\0' || (delimiter != '|' && kBars.any_in(line))) return std::nullopt;
  const Parts fields = split_csv(line, delimiter).fields;
  const auto is_short = [](std::string_view field) {
    return field.size() <= 1 || (field.size() == 2 && field < "26" && to_number(field));
  };
  const auto is_word = [](std::string_view field) { return !kGaps.any_in(field); };
  const auto is_real = [](std::string_view field) {
    return field.empty() || field.ends_with(".0");
  };
  const std::size_t filled = fields.size() - std::count(fields.begin(), fields.end(), "");
  if (fields.size() < kMinSize) return std::nullopt;
  if (delimiter == '|') {
    const bool two_boxes =
        fields.size() == 4 && trim(line).size() == 7 && filled == 2;  // "|12|34|"
    return all_of(fields, is_short) && !two_boxes ? std::optional(fields) : std::nullopt;
  }
  const bool fits = all_of(fields, is_short) || all_of(fields, is_real) ||
                    (filled >= kMinSize && all_of(fields, is_word));
  return fits ? std::optional(fields) : std::nullopt;
}

/// A row of a spreadsheet with "n/a" or the like in one cell, which an error should point at.
std::optional<Parts> with_one_stray_field(std::string_view line) {
  const char delimiter = kLetters.any_in(line) ? usual_delimiter(line) : '\0';
  if (delimiter == '\0') return std::nullopt;
  const Parts fields = split_csv(line, delimiter).fields;
  const auto is_digit = [](std::string_view field) {
    return field.size() == 1 && kNumerals.has(field[0]);
  };
  const std::size_t digits = std::count_if(fields.begin(), fields.end(), is_digit);
  const std::size_t empty = std::count(fields.begin(), fields.end(), "");
  const bool fits = fields.size() == 9 && digits >= 2 && digits + empty + 1 == fields.size();
  return fits ? std::optional(fields) : std::nullopt;
}

/// Whether each word is a box's worth of cells, as in "003 020 600", rather than one cell.
bool are_groups(const Parts& words) {
  if (words.size() < kMinSize) return true;
  const std::size_t length = words.front().size();
  const std::optional<Shape> shape = Shape::find(static_cast<int>(words.size() * length));
  const auto same = [&](std::string_view word) { return word.size() == length; };
  const auto lists_of_4x4 = [](std::string_view word) { return word == "1234"; };
  return shape && length == static_cast<std::size_t>(shape->box_width()) &&
         std::all_of(words.begin(), words.end(), same) && !all_of(words, lists_of_4x4);
}

bool holds_whole_puzzle(const Parts& words) {
  const auto is_nine = [](std::string_view word) { return word.size() == 9; };
  if (words.size() == 9 && all_of(words, is_nine) && !all_of(words, is_rising)) return true;
  return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return word.size() > kMaxSize + 4 || is_rounded(word) ||
           (looks_like_grid(word) && (words.size() > 1 || word.size() != 16));
  });
}

/// Lets a few wrong characters pass, so that a slip makes an error of its grid and not a title.
bool is_mostly_cells(const Cells& cells) {
  static constexpr Chars kMarks("#+^@()[]uU");
  std::size_t good = 0;
  std::size_t bad = 0;
  for (const std::string& cell : cells) {
    if (is_blank(cell)) {
      ++good;
      continue;
    }
    for (const char c : cell) {
      const bool fits = kLetters.has(c) && static_cast<std::size_t>(upper(c) - 'A') < cells.size();
      const bool marks = kMarks.has(c) && cell.size() > 1;
      ++(kNumerals.has(c) || kBlanks.has(c) || fits || marks ? good : bad);
    }
  }
  return good >= 3 * bad;
}

/// On a wide board most letters are digits, but a row would not have them twice.
bool repeats_letters(const Parts& words) {
  const auto is_word = [](std::string_view word) {
    return word.size() >= 4 && kLetters.make_up(word);
  };
  if (words.size() >= kMinSize || std::none_of(words.begin(), words.end(), is_word)) return false;
  IndexSet seen;
  int repeats = 0;
  for (const std::string_view word : words) {
    for (const char c : word) {
      if (!kLetters.has(c) || kBlanks.has(c)) continue;
      repeats += seen.contains(upper(c) - 'A') ? 1 : 0;
      seen.insert(upper(c) - 'A');
    }
  }
  return repeats > 1;
}

/// As in "No. 123456", which is as long as a row.
bool is_name_and_number(const Parts& words) {
  if (words.size() != 2 || !kNumerals.make_up(words[1])) return false;
  const std::string_view name = trim(words[0], Chars(".:#"));
  return name.size() > 1 && kLetters.make_up(name) && !kBlanks.any_in(name) &&
         kSmallLetters.has(name.back());
}

bool is_prose(const Parts& words) {
  return repeats_letters(words) || is_name_and_number(words) ||
         std::any_of(words.begin(), words.end(), [](std::string_view word) {
           return kCapitals.has(word.front()) && kSmallLetters.count_in(word) > 2 &&
                  !is_blank(word) && !contains(word, "..") && kBlanks.count_in(word) < 3;
         });
}

bool could_be_label(std::string_view text) {
  if (kNumerals.make_up(text)) return text.size() <= 5 || (text.size() <= 8 && text[0] != '0');
  const Parts parts = words(text, Chars("-./: "));
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  if (parts.size() >= 3 && (is_year(parts[0]) || is_year(parts[2])))
    return !contains(text, "..") && !contains(text, "--");
  const auto both_letters = [](char a, char b) {
    return kLetters.has(a) && kLetters.has(b) && !kBlanks.has(a);
  };
  return std::adjacent_find(text.begin(), text.end(), both_letters) != text.end() &&
         !contains(text, "..") && !contains(text, "--");
}

}  // namespace

bool is_border(std::string_view line) {
  static constexpr Chars kDrawing = kGaps | kBrackets | Chars("-+=~*.:_`/\\#");
  static constexpr Chars kJunctions("+=~");
  if (!kDrawing.make_up(line)) return false;
  if (kJunctions.any_in(line) && kBlanks.count_in(line) != PackedGrid().size() - 1) return true;
  if (kBrackets.any_in(line)) return !kBlanks.any_in(line);
  const std::size_t dashes = Chars("-").count_in(line);
  const std::size_t corners = Chars(".:*'`/\\").count_in(line);
  if (corners > 0) return dashes >= 2 * corners || (dashes > 0 && contains(line, ":"));
  const std::size_t rule = Chars("-_").count_in(line);
  return rule > kMaxSize && rule != PackedGrid().size();
}

std::optional<Row> parse_row(std::string_view line, std::uint64_t number) {
  line = bare(line);
  if (trim(line).size() > kMaxRowBytes) return std::nullopt;
  const Parts parts = words(line, kGaps);
  if (parts.size() > kMostFields || holds_whole_puzzle(parts)) return std::nullopt;
  if (const std::optional<Parts> fields = with_one_stray_field(line)) {
    return Row{.line = number, .cells = {fields->begin(), fields->end()}, .delimited = true};
  }
  if (is_prose(parts)) return std::nullopt;

  Row row{.line = number, .boxed = kBars.any_in(line)};
  std::optional<Parts> cells = by_place(line);
  if (!cells) {
    cells = by_fields(line);
    row.delimited = cells.has_value();
  }
  if (!parts.empty() && are_groups(parts) && (!cells || parts.front().size() > 3)) {
    row.delimited = false;
    for (const std::string_view part : parts) {
      for (const char symbol : part) row.cells.emplace_back(1, symbol);
    }
  } else {
    const Parts& chosen = cells ? *cells : parts;
    row.cells.assign(chosen.begin(), chosen.end());
  }
  const std::size_t most = row.delimited ? kMostFields : kMaxSize + 1;
  if (row.width() < kMinSize || row.width() > most || !is_mostly_cells(row.cells))
    return std::nullopt;

  const std::string& first = row.cells.front();
  row.filler = Chars("-_*").make_up(first) &&
               std::count(row.cells.begin(), row.cells.end(), first) == std::ssize(row.cells);
  row.label = !row.delimited && !row.boxed && !row.filler && could_be_label(trim(line, kGaps));
  return row;
}

std::size_t usual_width(const Rows& rows) {
  std::map<std::size_t, std::pair<int, int>> votes;  // a tie goes to the rows that are no labels
  for (const Row& row : rows) {
    if (!row.filler) ++votes[row.width()].first;
    if (!row.filler && !row.label) ++votes[row.width()].second;
    votes.try_emplace(row.width());
  }
  const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
  return votes.empty() ? 0 : std::max_element(votes.begin(), votes.end(), fewer)->first;
}

}  // namespace redgrid::formats
