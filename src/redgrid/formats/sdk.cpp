#include "redgrid/formats/sdk.hpp"

#include <fmt/format.h>

#include "redgrid/formats/csv.hpp"
#include "redgrid/formats/progress.hpp"
#include "redgrid/formats/reader.hpp"
#include "redgrid/formats/row.hpp"

namespace redgrid::formats {
namespace {

/// "state" for "[State]". Empty for any other kind of line.
std::string section_name(std::string_view line) {
  line = trim(line, kSpaces | Chars(",;\""));
  if (line.size() < 3 || line.front() != '[' || line.back() != ']') return "";
  const std::string_view name = trim(line.substr(1, line.size() - 2));
  return kLetters.make_up(name) ? lower(name) : "";
}

Marks read_pencil_marks(std::string_view text, const Entry& entry) {
  const Shape shape = entry.givens.shape();
  Marks marks;
  for (const std::string_view row : words(text, Chars("\n"))) {
    std::vector<std::string_view> lists = split_csv(row, usual_delimiter(row)).fields;
    if (std::ssize(lists) == shape.size() + 1 && lists.back().empty()) lists.pop_back();
    if (std::ssize(lists) != shape.size())
      throw Error(fmt::format("a row has {}", counted(lists.size(), "cell")));
    for (const std::string_view list : lists) {
      const auto cell = static_cast<Cell>(marks.size() % shape.cell_count());
      marks.push_back(list.empty() ? shape.digits()
                                   : read_candidates(list, shape, cell, entry.alphabet));
    }
  }
  if (std::ssize(marks) != shape.cell_count())
    throw Error(fmt::format("found {}", counted(marks.size() / shape.size(), "row")));
  return marks;
}

template <class CellText>
std::string to_rows(Shape shape, std::string_view separator, CellText text_of) {
  std::string text;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    text += text_of(cell);
    text += shape.column_of(cell) + 1 == shape.size() ? "\n" : separator;
  }
  return text;
}

}  // namespace

bool begins_sdk(std::string_view line) {
  return contains(line, "[") && section_name(line) == "puzzle";
}

bool SdkParser::add(std::string_view line) {
  if (std::string name = section_name(line); !name.empty()) {
    constexpr std::size_t kMostSections = 8;
    if (sections_.contains(name) || name == "puzzle" || sections_.size() > kMostSections)
      return false;
    section_ = std::move(name);
    rows_ = 0;
    return true;
  }
  if (is_border(line)) return true;
  const std::optional<Row> row = parse_row(line);
  if (size_ == 0) size_ = row ? row->width() : 1;
  if (row && row->filler && row->width() != size_) return true;
  if (rows_ == size_ || line.size() > kMaxRowBytes) return false;
  ++rows_;
  (sections_[section_] += line) += '\n';
  return true;
}

Entry SdkParser::read(const ReadOptions& options) const {
  if (!sections_.contains("puzzle")) throw Error("[Puzzle] is empty");
  const std::optional<Format> format = size_ == 1 ? Format::Line : Format::Grid;
  const Entry entry = read_one(sections_.at("puzzle"), {format, options.alphabet});
  const AlphabetKind alphabet = entry.alphabet.digits[0] == '0'   ? AlphabetKind::Hex
                                : entry.alphabet.digits[0] == 'A' ? AlphabetKind::Letters
                                                                  : AlphabetKind::Digits;
  Grid state = entry.givens;
  Marks marks = no_marks(state.shape());
  for (const auto& [name, text] : sections_) {
    try {
      if (name == "state") {
        state = read_one(text, {format, alphabet}).givens;
      } else if (name == "pencilmarks") {
        marks = read_pencil_marks(text, entry);
      } else if (name != "puzzle" && !name.starts_with("colo")) {
        throw Error("this section is unknown, and may hold a rule");
      }
    } catch (const Error& error) {
      throw Error(fmt::format("in [{}]: {}", name, error.what()));
    }
  }
  return with_progress(entry, state, marks);
}

Record SdkParser::finish(const ReadOptions& options) const {
  return try_reading(line_, [&] { return read(options); });
}

std::string to_sdk(const Entry& entry) {
  const Shape shape = entry.givens.shape();
  const auto block = [&](const Grid& grid) {
    return to_rows(shape, entry.alphabet.numbers ? " " : "",
                   [&](Cell cell) { return entry.alphabet.text(grid[cell]); });
  };
  if (!entry.progress) return block(entry.givens);
  const auto marks = [&](Cell cell) {
    return to_symbols(entry.progress->candidates(cell), entry.alphabet);
  };
  return fmt::format("[Puzzle]\n{}[State]\n{}[PencilMarks]\n{}", block(entry.givens),
                     block(entry.progress->grid()), to_rows(shape, ",", marks));
}

}  // namespace redgrid::formats
