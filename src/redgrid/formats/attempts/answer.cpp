// Finds the grid among the reasoning, labels, borders and markup that a model puts around it.

#include "redgrid/formats/attempt.hpp"
#include "redgrid/formats/cells/cells.hpp"
#include "redgrid/formats/json.hpp"
#include "redgrid/formats/reader.hpp"

namespace redgrid::formats {
namespace {

/// A model that checks its grid lists the columns and boxes too, and those make another grid.
bool names_other_house(std::string_view label) {
  return any_of(words(label, kSpaces | kNumerals | Chars("*-")), [](std::string_view word) {
    return is_one_of(word, "col column box block subgrid");
  });
}

/// What HTML and LaTeX put between the cells of a table.
bool is_markup(std::string_view word) {
  return word.size() > 1 && kSmallLetters.has(word[0]) &&
         is_one_of(word, "td tr br em strong hline mathbf textbf text boxed");
}

/// A run is the cells that follow each other with no prose between them.
class Runs {
 public:
  explicit Runs(const Entry& puzzle)
      : size_(puzzle.givens.shape().size()),
        cell_count_(size_ * size_),
        digits_(puzzle.alphabet.digits.substr(0, size_)),
        givens_(to_line(puzzle.givens, {puzzle.alphabet.digits})) {}

  void add_line(std::string_view line) {
    static constexpr Chars kAround = kSpaces | Chars(",;:|!/\\\"'`()[]{}<>*#=+-~&$");
    constexpr std::size_t kLongestLabel = 16;  // Such as "- **Column 12**:".
    const std::size_t colon = line.substr(0, kLongestLabel).find(':');
    if (colon != kNowhere) {
      if (names_other_house(lower(line.substr(0, colon)))) return close();
      line.remove_prefix(colon + 1);
    }
    std::vector<std::string_view> parts = words(line, kAround);
    const bool is_heading = colon != kNowhere && parts.empty();
    if (is_heading || (run_.size() == cell_count_ && (colon != kNowhere || parts.empty()))) close();
    std::erase_if(parts, is_markup);

    const auto is_prose = [&](std::string_view word) { return !is_cells(word); };
    const bool has_prose = any_of(parts, is_prose);
    for (auto first = parts.begin();; close(), ++first) {
      const auto last = std::find_if(first, parts.end(), is_prose);
      const std::string cells =
          cells_of(std::span(parts).subspan(first - parts.begin(), last - first));
      // Rows go on past a remark, such as a tick, but only if each of them has one.
      const bool is_remarked = has_prose && first == parts.begin() && cells.size() == size_ &&
                               static_cast<std::size_t>(parts.end() - last) < size_;
      if (cells.size() >= cell_count_ || (has_remarks_ && !is_remarked)) close();
      if (is_remarked && run_.empty()) has_remarks_ = true;
      if (!has_prose || cells.size() >= size_) run_ += cells;
      first = last;
      if (last == parts.end() || (is_remarked && has_remarks_)) return;
    }
  }

  void close() {
    if (run_.find('.') == cell_count_ && run_.find_last_not_of('.') == cell_count_ - 1) {
      run_.resize(cell_count_);  // A full stop, or several.
    }
    const bool has_whole = best_.size() == cell_count_;
    const bool is_better = run_.size() == cell_count_ ? !has_whole || run_ != givens_
                                                      : !has_whole && run_.size() >= best_.size();
    if (is_better) best_ = run_;
    run_.clear();
    has_remarks_ = false;
  }

  const std::string& best() const { return best_; }

 private:
  bool is_cells(std::string_view word) const {
    const auto is_cell = [&](char c) {
      return kPlainCells.has(c) || c == '?' || digits_.find(upper(c)) != kNowhere;
    };
    return all_of(word, is_cell) || is_blank(word);
  }

  /// Either each word is a cell, such as "12" or "3.0", or each character is.
  std::string cells_of(std::span<const std::string_view> parts) const {
    const bool is_large = size_ > 9;
    const auto symbol = [&](std::string_view word) {
      return as_symbol(word, is_large ? kMaxSize : 9);
    };
    const bool by_words = (is_large || parts.size() >= size_) && all_of(parts, symbol);
    std::string cells;
    for (const std::string_view word : parts) {
      const bool is_one_cell =
          by_words || (kLetters.has(word[0]) && word.size() > 2 && is_blank(word));
      is_one_cell ? cells += *symbol(word) : cells += word;
    }
    for (char& cell : cells) {
      const bool is_open = kBlanks.has(cell) || cell == '?';
      cell = is_open && digits_.find(upper(cell)) == kNowhere ? '.' : upper(cell);
    }
    return cells;
  }

  std::size_t size_;
  std::size_t cell_count_;
  std::string_view digits_;
  std::string givens_;  ///< To quote the puzzle after an answer takes nothing back.
  std::string run_;
  bool has_remarks_ = false;
  std::string best_;
};

/// The reader of puzzles knows more layouts: coordinates, empty fields, dashes for blanks.
std::optional<std::string> last_grid_in(std::string_view text, const Entry& puzzle) {
  std::optional<std::string> cells;
  for (const char* format : {"line", "grid"}) {
    Reader reader(bytes_of(text), {format_named(format)});
    while (const std::optional<Record> record = reader.next()) {
      if (!record->entry || record->entry->givens.shape().size() != puzzle.givens.shape().size())
        continue;
      cells = to_line(record->entry->givens, {record->entry->alphabet.digits});
    }
  }
  return cells;
}

/// JSON, such as a chat's messages, with the escapes in its texts undone. Other text stays.
std::string without_escapes(std::string_view text) {
  if (!contains(text, "\\") || !is_json(text)) return std::string(text);
  std::string plain;
  for (std::size_t open = 0; (open = text.find('"')) != kNowhere;) {
    std::size_t end = open + 1;
    while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    plain += text.substr(0, open + 1);
    plain += Json::parse(text.substr(open, end + 1 - open)).get<std::string>() + '"';
    text.remove_prefix(end + 1);
  }
  return plain += text;
}

}  // namespace

std::string read_answer(std::string_view text, const Entry& puzzle) {
  const std::size_t cell_count = puzzle.givens.shape().cell_count();
  if (text.size() == cell_count && kOneToNine.make_up(text)) return std::string(text);

  std::string plain = to_ascii(without_escapes(text));
  for (std::size_t at = 0; (at = plain.find("\\n", at)) != kNowhere;) plain.replace(at, 2, " \n");
  for (std::size_t at = 0; (at = plain.find("**", at)) != kNowhere;) plain.replace(at, 2, "  ");
  Runs runs(puzzle);
  const char line_end = contains(plain, "\n") ? '\n' : '\r';
  for (const std::string_view line : split(plain, line_end)) runs.add_line(line);
  runs.close();
  if (runs.best().size() == cell_count) return runs.best();
  return last_grid_in(plain, puzzle).value_or(runs.best());
}

}  // namespace redgrid::formats
