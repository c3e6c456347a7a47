// CSV with a puzzle in each row, under a header that names its column, or a column for each cell.

#include <numeric>

#include "redgrid/formats/codec.hpp"
#include "redgrid/formats/csv.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

using Texts = std::vector<std::string_view>;

std::string_view field_at(const Texts& fields, std::size_t column) {
  return column < fields.size() ? fields[column] : "";
}

/// A grid that has blanks, as far as one can tell without reading it.
bool holds_puzzle(std::string_view field) {
  const bool spread = field.size() > 100 && !kSmallLetters.any_in(field);
  return field.starts_with("{\"") || kBlanks.any_in(find_grid(field).value_or(spread ? field : ""));
}

/// Such as qqwing's last line. Once a spreadsheet has saved it, it has empty fields around it.
bool is_remark(std::string_view row) {
  const std::string_view text = trim(row, kPadding);
  const bool alone = usual_delimiter(row) == '\0' || words(text).size() > 3;
  return alone && usual_delimiter(text) == '\0' && reads_as_title(text) &&
         kSmallLetters.count_in(text) > 2 && !find_grid(text);
}

struct Header {
  char delimiter;
  std::vector<std::string> names;
  std::vector<std::size_t> columns;  ///< Those that may hold the puzzle, the surest first.
  std::size_t width = 1;             ///< The columns that the puzzle takes from there.
  bool is_guess = false;  ///< No name says what a column holds, so the line may be a title.
  std::vector<std::string> spellings;  ///< The names as they were written, if columns are kept.
};

/// Names such as c0 to c80, or r1c1 to r9c9, which those of a solution may follow. Too few of them
/// make a header too, lest an id fill the gap.
bool find_cell_columns(const Texts& names, Header& header) {
  const auto is_numbered = [](std::string_view name) { return kNumerals.any_in(name); };
  const auto are_alike = [&](std::string_view a, std::string_view b) {
    return is_numbered(a) && is_numbered(b) &&
           (a.size() == b.size() || trim(a, kNumerals) == trim(b, kNumerals));
  };
  const auto first = std::adjacent_find(names.begin(), names.end(), are_alike);
  std::size_t count = std::find_if_not(first, names.end(), is_numbered) - first;
  const bool has_two_grids = count == 2 * kClassicCells;
  if (has_two_grids) count = kClassicCells;
  const bool fits = count > kMaxSize && (Shape::with_cells(count) || (72 <= count && count <= 90));
  if (!fits || std::count(first, first + count, *first) > 1) return false;
  // Bare numbers may be cells themselves.
  if (!kLetters.has(first->front()) &&
      to_number(first[count - 1]).value_or(0) + 1 != count + to_number(*first).value_or(count))
    return false;
  header.columns = {static_cast<std::size_t>(first - names.begin())};
  if (has_two_grids) header.columns.push_back(header.columns.front() + count);
  header.width = count;
  return true;
}

/// Which of these columns each cell is in. Names such as r1c2, or c0 to c80, say so in any order.
/// Others must be in the order of the cells, and there is nothing if they begin out of order.
std::vector<std::size_t> order_of_cells(std::span<const std::string> names) {
  const auto numbers_in = [&](std::size_t column) {
    std::vector<std::uint32_t> numbers;
    for (const std::string& word : name_words(names[column])) {
      if (const std::optional<std::uint32_t> number = to_number(word)) numbers.push_back(*number);
    }
    return numbers;
  };
  std::vector<std::size_t> as_written(names.size());
  std::iota(as_written.begin(), as_written.end(), 0);
  std::vector<std::size_t> sorted = as_written;
  sort_lightest_first(sorted, numbers_in);
  const std::vector<std::uint32_t> first = numbers_in(sorted.front());
  const std::vector<std::uint32_t> last = numbers_in(sorted.back());
  const bool is_by_rows = first.size() == 2 && lower(names.front()).starts_with('r');
  const bool is_counted =
      first.size() == 1 && last.size() == 1 && last[0] - first[0] + 1 == names.size();
  if (is_by_rows || is_counted) return sorted;
  return names[0] <= names[1] ? as_written : std::vector<std::size_t>();
}

/// Unlike the cells of a grid, or the parts of a link or of a game's id.
bool are_names(const Texts& fields) {
  static constexpr Chars kInNames = kLetters | kNumerals | Chars(" _-");
  const auto is_name = [](std::string_view it) {
    return it.empty() || (kLetters.has(it[0]) && kInNames.make_up(it));
  };
  const auto is_word = [](auto it) { return kLetters.count_in(it) > 1 && !is_blank(it); };
  return all_of(fields, is_name) && any_of(fields, is_word);
}

std::optional<Header> read_header(std::string_view line, bool may_guess = false) {
  constexpr std::size_t kMostColumns = 2000;  // Each row costs a look through them all.
  const char delimiter = usual_delimiter(line) != '\0' ? usual_delimiter(line) : '|';
  const bool has_puzzle_in_link = contains(line, "#/play?");
  if (line.find(delimiter) == kNowhere || has_puzzle_in_link || find_grid(line)) return {};
  const Texts names = split_csv(line, delimiter).fields;
  const std::size_t named = names.size() - std::count(names.begin(), names.end(), "");
  if (names.size() > kMostColumns || named < 2) return std::nullopt;
  Header header{delimiter, {names.begin(), names.end()}};
  const bool has_puzzle = any_of(names, [](auto it) { return puzzle_name_rank(it) != kNowhere; });
  if (!has_puzzle && find_cell_columns(names, header)) return header;
  if (!kLetters.any_in(line)) return std::nullopt;

  const std::vector<Meaning> meanings(names.begin(), names.end());
  // Beside a solution, a rule or progress, a column of any name may hold the puzzle.
  const auto is_other = [](Meaning it) { return it.is_solution || it.affects_puzzle; };
  const bool is_told = has_puzzle || any_of(meanings, is_other);
  header.is_guess = may_guess && !is_told && are_names(names);
  const bool any_name = !has_puzzle && (is_told || header.is_guess);
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (any_name ? !is_other(meanings[column]) : meanings[column].rank != kNowhere)
      header.columns.push_back(column);
  }
  sort_lightest_first(header.columns, [&](std::size_t column) { return meanings[column].rank; });
  return header.columns.empty() ? std::nullopt : std::optional(header);
}

/// The next row as it was written. It goes on over further lines only if that makes a sound row of
/// the header's width, so that a quote which is never closed swallows nothing.
CsvRow peek_row(Lines& lines, const Header& header) {
  CsvRow line = read_csv_row(lines.raw_line(), header.delimiter);
  for (bool has_more = true; !line.is_sound;) {
    const std::string_view text = lines.unused().substr(0, kMaxLineBytes);
    CsvRow row = read_csv_row(text, header.delimiter, header.names.size());
    if (row.is_sound && (row.length < text.size() || !has_more)) return row;
    if (row.length < text.size() || !has_more || text.size() == kMaxLineBytes) break;
    has_more = lines.fill();
  }
  return line;
}

/// A title such as "Sudoku, easy" looks like a header too, so only a row can confirm a data set.
class DataSet : public Section {
 public:
  DataSet(Input& input, Header header) : input_(input), header_(std::move(header)) {}

  bool take(const Line& line) override {
    if (!input_.options.keeps_columns) return take_line(line);
    Lines& lines = input_.lines;
    const CsvRow row = peek_row(lines, header_);
    if (!take_row(line, row.values)) return false;
    const std::string_view text = lines.unused().substr(0, row.length);
    lines.skip(text.find_last_of("\r\n") + 1, count_line_ends(text));  // All but its last line.
    return true;
  }

  /// Keeps the values for the record, and shows the rest of the reader one line of ASCII.
  bool take_row(const Line& line, std::vector<std::string> values) {
    if (values.size() == 1) values = read_csv_row(line.text, header_.delimiter).values;
    const bool is_header = !kNumerals.any_in(line.text) && read_header(line.text);
    Line plain{line.number};
    for (std::size_t at = 0; at < values.size(); ++at) {
      if (at > 0) plain.text += header_.delimiter;
      if (!is_header && at < header_.names.size() && holds_attempt(header_.names[at])) continue;
      plain.text += in_one_field(with_dots(to_ascii(values[at]), input_.options.blank));
    }
    values_ = std::move(values);
    return take_line(plain);
  }

  bool take_line(const Line& line) {
    constexpr std::uint64_t kMostLines = 100;
    const std::string_view text = line.text;
    // A quote that is never closed must not swallow the puzzles below it.
    const bool too_long =
        line.number > row_.number + kMostLines || row_.text.size() > kMaxLineBytes;
    if (!row_.text.empty() && (too_long || (find_grid(text) && find_grid(row_.text)))) flush();

    if (row_.text.empty()) {
      const auto [fields, open] = split_csv(text, header_.delimiter);
      if (is_empty(text) || (confirmed_ && is_remark(text))) return true;
      if (is_comment(text) && (column() == 0 || !holds_puzzle(field_at(fields, column()))))
        return true;
      const bool is_header = (header_.width > 1 || !kNumerals.any_in(text)) && read_header(text);
      if (is_header || !(confirmed_ || accepts(fields) || open)) return false;
      row_.number = line.number;
    }
    (row_.text += text) += '\n';
    if (!contains(row_.text, "\"") || !split_csv(row_.text, header_.delimiter).open) flush();
    return true;
  }

  void flush() override {
    if (row_.text.empty()) return;
    const Texts fields = split_csv(row_.text, header_.delimiter).fields;
    if (!confirmed_) accepts(fields);
    Record record = try_reading(row_.number, [&] { return read(fields); });
    if (input_.options.keeps_columns) record.columns = other_columns();
    record.is_row = true;
    input_.add(std::move(record), Origin::Field);
    row_.text.clear();
  }

  bool may_be_empty() const override { return true; }

  std::optional<PlainColumn> plain_column() const override {
    if (!confirmed_ || !row_.text.empty() || !beside_.empty() || header_.width > 1) return {};
    return PlainColumn{header_.delimiter, column()};
  }

 private:
  std::size_t column() const { return header_.columns.front(); }

  std::string in_one_field(std::string_view text) const {
    std::string field;
    for (const char c : text) field.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' ? ' ' : c);
    const bool needs_quotes = contains(field, "\"") || field.find(header_.delimiter) != kNowhere;
    return needs_quotes ? '"' + field + '"' : field;
  }

  /// A spreadsheet pads its rows, so a column with neither a name nor a value is none.
  Columns other_columns() const {
    Columns columns;
    for (std::size_t at = 0; at < header_.names.size(); ++at) {
      if (column() <= at && at < column() + header_.width) continue;
      const std::string name = at < header_.spellings.size() ? header_.spellings[at] : "";
      std::string value = at < values_.size() ? to_utf8(values_[at]) : "";
      if (name.empty() && value.empty()) continue;
      columns.push_back({name.empty() ? unnamed_column(at) : name, std::move(value)});
    }
    return columns;
  }

  /// Of two grids, the puzzle is the one with more blanks.
  void settle_cells(const Texts& fields) {
    sort_lightest_first(header_.columns, [&](std::size_t start) {
      int filled = 0;
      for (std::size_t at = start; at < start + header_.width; ++at)
        filled += is_blank(field_at(fields, at)) ? 0 : 1;
      return filled;
    });
    order_ = order_of_cells(std::span(header_.names).subspan(column(), header_.width));
    confirmed_ = true;
  }

  /// The first row with a puzzle settles its column, and which others bear on it.
  bool accepts(const Texts& fields) {
    if (header_.width > 1 && !confirmed_ && fields.size() > 1) settle_cells(fields);
    for (const std::size_t at : std::vector(header_.columns)) {
      if (confirmed_ || fields.size() < 2) break;
      confirmed_ = holds_puzzle(field_at(fields, at));
      if (confirmed_) header_.columns = {at};
    }
    if (header_.is_guess && !confirmed_) return false;
    beside_.clear();
    bool has_solution = false;
    for (std::size_t at = 0; at < header_.names.size(); ++at) {
      const Meaning name(header_.names[at]);
      const std::string_view field = field_at(fields, at);
      if (name.affects_puzzle || is_region_map(field)) beside_.push_back(at);
      has_solution = has_solution || (name.is_solution && looks_like_grid(field));
    }
    const auto is_cell = [](std::string_view field) { return as_symbol(field); };
    const bool of_a_grid = fields.size() >= kMinSize && all_of(fields, is_cell);
    return confirmed_ || has_solution || (fields.size() == header_.names.size() && !of_a_grid);
  }

  Entry read(const Texts& fields) const {
    const auto first = fields.begin() + std::min(column(), fields.size());
    if (fields.size() < column() + header_.width)
      throw Error(msg("the row ends before the puzzle does"));
    for (std::size_t at = header_.names.size(); at < values_.size(); ++at) {
      if (values_[at].empty()) continue;
      throw Error(
          fmt::format("the row has {} fields and the header {}: put quotes around a text "
                      "that has the delimiter in it",
                      values_.size(), header_.names.size()));
    }
    if (header_.width > 1 && order_.empty())
      throw Error(msg("the columns of the cells are not in rising order"));
    Cells cells;
    for (const std::size_t at : order_) cells.emplace_back(first[at]);
    const Entry entry =
        header_.width > 1 ? read_cells(cells, input_.options) : read_field(*first, input_.options);
    if ((entry.givens.is_full() || header_.width > 1) && fields.size() != header_.names.size()) {
      throw Error(
          msg("the row has {fields} fields and the header {columns}, so this may be the solution "
              "or cells out of step",
              fields.size(), header_.names.size()));
    }
    if (header_.width > 1 && entry.givens.filled_count() == 0)
      throw Error(msg("the puzzle is missing"));
    Fields beside;
    for (const std::size_t at : beside_)
      beside.push_back({header_.names[at], std::string(field_at(fields, at))});
    return with_fields(entry, beside);
  }

  Input& input_;
  Header header_;
  std::vector<std::size_t> beside_;  ///< The columns that may add a rule or progress.
  std::vector<std::size_t> order_;   ///< Of the columns of the cells, if each has its own.
  Line row_;                         ///< While a quoted field runs over several lines.
  std::vector<std::string> values_;  ///< Of the row, if columns are kept.
  bool confirmed_ = false;
};

/// The number in the first of 82 fields.
std::optional<std::uint32_t> id_before_cells(const Line* line) {
  if (line == nullptr || kPadding.count_in(line->text) < kClassicCells) return std::nullopt;
  const char delimiter = usual_delimiter(line->text);
  const Texts fields = split_csv(line->text, delimiter).fields;
  return fields.size() == kClassicCells + 1 ? to_number(fields.front()) : std::nullopt;
}

/// Without a header, a small id is told from a cell too many only by the next row's.
bool open_numbered_rows(Input& input) {
  const std::optional<std::uint32_t> id = id_before_cells(input.lines.peek());
  if (!id || *id > 9) return false;
  const Line first = *input.lines.peek();
  input.lines.pop();
  if (id_before_cells(input.lines.peek()) != *id + 1) {
    input.add_line(first);
    return true;
  }
  const std::vector<std::string> names(kClassicCells + 1);
  const char delimiter = usual_delimiter(first.text);
  auto rows = std::make_unique<DataSet>(input, Header{delimiter, names, {1}, kClassicCells});
  input.options.keeps_columns ? rows->take_row(first, read_csv_row(first.text, delimiter).values)
                              : rows->take_line(first);
  input.section = std::move(rows);
  return true;
}

bool open_data_set(Input& input) {
  if (!input.options.allows("csv")) return false;
  const bool may_guess = input.options.keeps_columns && !input.has_begun;
  std::optional<Header> header = read_header(input.lines.peek()->text, may_guess);
  if (!header) return open_numbered_rows(input);
  if (input.options.keeps_columns) {
    constexpr std::string_view kByteOrderMark = "\ufeff";
    const std::string line = to_utf8(input.lines.raw_line());
    const std::size_t start = line.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    header->spellings = read_csv_row(line.substr(start), header->delimiter).values;
    if (header->spellings.size() != header->names.size()) header->spellings = header->names;
  }
  input.lines.pop();
  input.section = std::make_unique<DataSet>(input, std::move(*header));
  return true;
}

std::string to_csv_row(const Entry& entry) {
  const ProgressFields fields = to_fields(entry);
  return csv_row({entry_line(entry), fields.placed, fields.candidates});
}

}  // namespace

const Codec kCsv{.open = open_data_set,
                 .write = to_csv_row,
                 .holds = Holds::Rules,
                 .head = "puzzle,placed,candidates\n",
                 .gap = "{},,"};

}  // namespace redgrid::formats
