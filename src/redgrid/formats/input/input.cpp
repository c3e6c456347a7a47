// The records of an input, and what their neighbours say about them.

#include <set>
#include <utility>

#include "redgrid/formats/cells/row.hpp"
#include "redgrid/formats/codec.hpp"
#include "redgrid/formats/csv.hpp"

namespace redgrid::formats {
namespace {

std::optional<Entry> read_line(std::string_view line, const ReadOptions& options) {
  for (std::size_t index = std::size(kFormats); index-- > 0;) {
    const NamedCodec& row = kFormats[index];
    if (row.codec->read == nullptr) continue;
    std::optional<Entry> entry = row.codec->read(line, options);
    if (!entry) continue;
    if (options.allows(row.name) || options.names("csv json")) return entry;  // Fields hold any.
    throw Error(msg("this line is not in the format '{format}'", kFormatNames[*options.format]));
  }
  return std::nullopt;
}

/// What a spreadsheet saves of a cell that it took for a formula, as it does "-3--5".
bool is_sheet_error(std::string_view text) {
  return is_one_of(text.substr(0, kPadding.find_in(text)),
                   "#NAME? #VALUE! #NUM! #REF! #DIV/0! #N/A");
}

/// What Redgrid prints in place of a grid, or a data frame in place of a missing one.
bool holds_place(std::string_view text) {
  return is_one_of(text, "none invalid stuck timeout unreadable unsupported nan NaN NA n/a null");
}

/// A numbered row of a data set that has no header, with anything in place of its puzzle.
bool is_numbered_row(std::string_view text) {
  const std::size_t end = text.find_first_of(",;\t");
  return end != kNowhere && to_number(text.substr(0, end)) && text[end + 1] != ' ' &&
         !to_number(text.substr(end + 1));
}

/// Such as "~~3~2~6~~": digits that differ, and one other mark for all the rest.
bool is_row_with_unknown_blank(std::string_view text) {
  if (text.size() > kMaxRowBytes) return false;
  std::vector<std::string_view> cells = words(text, kPadding | Chars("|"));
  if (cells.size() < kMinSize) cells = symbols_of(cells);
  if (cells.size() < kMinSize || cells.size() > kMaxSize) return false;
  std::set<std::string_view> digits;
  std::set<std::string_view> marks;
  for (const std::string_view cell : cells) {
    const bool is_letter = cells.size() > 9 && cell.size() == 1 && kCapitals.has(cell[0]);
    if (!is_letter && to_number(cell).value_or(UINT32_MAX) > cells.size()) {
      marks.insert(cell);
    } else if (!digits.insert(cell).second) {
      return false;
    }
  }
  return !digits.empty() && marks.size() == 1;
}

/// With few givens, a full grid could agree with them by chance.
bool is_solution(const Grid& grid, const Grid& puzzle) {
  return grid.is_full() && 5 * puzzle.filled_count() > puzzle.shape().cell_count() &&
         grid.shape().size() == puzzle.shape().size() && solves(Grid(puzzle.shape(), grid), puzzle);
}

/// One of the regions may have been read as blanks.
bool shows_regions(const Grid& grid) {
  const int blanks = grid.shape().cell_count() - grid.filled_count();
  return blanks <= grid.shape().size() && is_region_map(to_line(grid));
}

Entry with_boxes(const Entry& entry, const Shape& boxes) {
  Rules rules = entry.givens.shape().rules();
  if (rules.boxes != Rules{rules.size}.boxes) return entry;
  rules.boxes = boxes_of(boxes.box_height(), boxes.box_width(), rules.size);
  return with_rules(entry, std::move(rules));
}

/// Puts what `change` makes of the entry in its place, or else the problem.
template <class Change>
void revise(Record& record, Change change) {
  Record revised = try_reading(record.line, [&] { return change(*record.entry); });
  record.entry = std::move(revised.entry);
  record.problem = std::move(revised.problem);
}

/// The fields around the puzzle in a row that has no header. None if it is spread over several.
Columns columns_around(const Grid& givens, std::string_view line, const ReadOptions& options) {
  const char delimiter = contains(line, "\t") ? '\t' : usual_delimiter(line);
  const std::vector<std::string> values =
      read_csv_row(to_utf8(line), delimiter != '\0' ? delimiter : ' ').values;
  Columns columns;
  bool has_puzzle = false;
  for (std::size_t at = 0; at < values.size(); ++at) {
    const auto read = [&] {
      return read_field(with_dots(to_ascii(values[at]), options.blank), options);
    };
    const std::optional<Entry> entry = has_puzzle ? std::nullopt : try_reading(0, read).entry;
    if (entry && to_line(entry->givens) == to_line(givens)) {
      has_puzzle = true;
    } else if (delimiter != '\0' || !values[at].empty()) {
      columns.push_back({unnamed_column(at), values[at]});
    }
  }
  return has_puzzle ? columns : Columns();
}

}  // namespace

bool is_comment(std::string_view line) {
  static constexpr Chars kIndent = kSpaces | Chars("\"");
  line = trim(line, kIndent);
  return (line.starts_with('#') && !is_sheet_error(line) && !has_hashes_for_blanks(line)) ||
         line.starts_with('%') || line.starts_with("//") || line.starts_with("```");
}

bool reads_as_title(std::string_view text) {
  static constexpr Chars kWriting = kLetters | Chars({&kForeign, 1});
  return text.ends_with(':') || (kWriting.count_in(text) > 1 && !kSmallLetters.has(text.front()));
}

Entry read_field(std::string_view field, const ReadOptions& options) {
  if (field.empty()) throw Error(msg("the puzzle is missing"));
  if (field.starts_with("{\"")) return read_json_field(field, options);
  if (std::optional<Entry> entry = read_line(field, options)) return std::move(*entry);
  if (kPlainCells.make_up(field)) return read_symbols(field, options);
  throw no_puzzle(field);
}

void Input::add(Record record, Origin origin) {
  const bool in_list = std::exchange(among_lines, origin == Origin::Line) && origin == Origin::Line;
  const std::optional<Grid> before = std::exchange(last_puzzle, std::nullopt);
  has_begun = true;
  may_grow = false;
  if (record.entry && options.boxes) {
    revise(record, [&](const Entry& entry) { return with_boxes(entry, *options.boxes); });
  }
  if (record.entry) resume_after(record.entry->givens, origin);
  record.problem = with_advice(std::move(record.problem), advice);

  if (record.entry && before && origin != Origin::Field) {
    const Grid& grid = record.entry->givens;
    if (is_solution(grid, *before)) return;
    // The fast path takes any line with blanks for a puzzle.
    if ((origin != Origin::Line || grid.is_full()) && grid.shape() == before->shape() &&
        shows_regions(grid)) {
      if (records.empty() || !records.back().entry) {
        return refuse(record.line,
                      msg("this map of regions comes too late, as the puzzle before it "
                          "has been answered without it: put both on one line"));
      }
      Record& last = records.back();
      revise(last, [&](const Entry& entry) { return with_regions(entry, to_line(grid)); });
      last_puzzle = last.entry ? std::optional(last.entry->givens) : std::nullopt;
      return;
    }
    // A line that was cut to 16, 36 or 64 cells must not pass for a smaller board. One of 81 cells
    // stands, as it does on the fast path.
    const int size = grid.shape().size();
    if (in_list && size != 9 && size < before->shape().size() && has_clash(grid)) {
      return refuse(record.line, msg("found {cells} cells, but the puzzle before has {others}",
                                     grid.shape().cell_count(), before->shape().cell_count()));
    }
  }
  records.push_back(std::move(record));
}

void Input::refuse(std::uint64_t line, Message problem) {
  add({.line = line, .problem = std::move(problem)}, Origin::Line);
}

void Input::add_line(const Line& line, bool may_be_text) {
  Record record = try_reading(line.number, [&] {
    return may_be_text ? read_line(line.text, options) : read_field(trim(line.text), options);
  });
  if (!record.entry && record.problem.empty()) return add_text(line);
  if (options.keeps_columns && record.entry && line.number == lines.number()) {
    record.columns = columns_around(record.entry->givens, lines.raw_line(), options);
    record.is_row = true;
  }
  add(std::move(record), Origin::Line);
}

void Input::add_text(const Line& line) {
  const std::string_view text = trim(line.text, kPadding);
  const bool is_stray =
      among_lines &&
      (has_titles ? text.size() >= kMinSize && kPlainCells.make_up(text) : !reads_as_title(text));
  may_grow = false;
  if (is_stray || holds_place(text) || is_sheet_error(text) || is_numbered_row(text)) {
    if (advice.empty() && kNumerals.count_in(text) > 2) advice = blank_advice(options);
    refuse(line.number, no_puzzle(text).message());
    return;
  }
  if (!has_begun && puzzle_name_rank(text) == kNowhere) has_titles = true;
  skip(line);
}

void Input::skip(const Line& line) {
  constexpr std::size_t kTellingRows = 3;
  if (skipped_rows.size() == kTellingRows || !is_row_with_unknown_blank(line.text)) return;
  skipped_rows.push_back(line.number);
  if (skipped_rows.size() < kTellingRows) return;
  if (advice.empty()) advice = blank_advice(options);
  add({.line = skipped_rows.front(),
       .problem = msg("this looks like a grid with an unknown mark for its blanks")},
      Origin::Grid);
}

void Input::resume_after(const Grid& grid, Origin origin) {
  has_begun = true;
  advice = {};
  skipped_rows.clear();
  among_lines = origin == Origin::Line;
  last_puzzle.reset();
  if (!options.format && origin != Origin::Field && !grid.is_full()) last_puzzle = grid;
}

bool Input::open(std::unique_ptr<Section> candidate) {
  if (!candidate->take(*lines.peek())) return false;
  lines.pop();
  section = std::move(candidate);
  return true;
}

}  // namespace redgrid::formats
