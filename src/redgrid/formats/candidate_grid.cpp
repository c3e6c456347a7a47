#include "redgrid/formats/candidate_grid.hpp"

#include <algorithm>

#include "redgrid/formats/boxed_grid.hpp"
#include "redgrid/formats/progress.hpp"

namespace redgrid::formats {
namespace {

constexpr std::string_view kNoCandidate = "-";

/// Without the signs, and on small boards the letters, with which posts point at cells.
std::string unmarked(std::string cell, Shape shape) {
  static constexpr Chars kSigns("*#^@+-()[]{}");
  const bool labelled = shape.size() <= 9 && kNumerals.any_in(cell);
  std::erase_if(cell, [&](char c) { return kSigns.has(c) || (labelled && kLetters.has(c)); });
  return cell;
}

}  // namespace

bool lists_candidates(const Cells& cells) {
  const Shape shape = shape_with(cells.size());
  int lists = 0;
  int blanks = 0;
  for (const std::string& cell : cells) {
    lists += as_symbol(cell, shape) ? 0 : 1;
    const bool may_be_digit = shape.size() > 9 && (cell == "0" || cell == "X");
    blanks += is_blank(cell) && !may_be_digit ? 1 : 0;
  }
  const auto is_number = [](const std::string& cell) {
    return cell.size() <= 2 && to_number(cell);
  };
  if (shape.size() > 9 && std::all_of(cells.begin(), cells.end(), is_number)) return false;
  return lists > blanks;
}

Entry read_candidate_grid(const Cells& cells, const ReadOptions& options) {
  const Shape shape = shape_with(cells.size());
  Cells lists;
  std::string symbols;
  for (const std::string& cell : cells) symbols += lists.emplace_back(unmarked(cell, shape));
  // No blank is written as 0 in the lists of a large board, however many zeros there are.
  ReadOptions known = options;
  if (!known.alphabet && shape.size() > 9 && contains(symbols, "0"))
    known.alphabet = AlphabetKind::Hex;
  const Alphabet alphabet = choose_alphabet(symbols, shape, known);

  Marks marks = no_marks(shape);
  std::vector<Cell> unlisted;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const std::string& list = lists[cell];
    if (is_blank(list) && (list.empty() || !digit_of(list.front(), shape, alphabet))) {
      marks[cell] = {};
      if (cells[cell] != kNoCandidate) unlisted.push_back(cell);
    } else {
      marks[cell] = read_candidates(list, shape, cell, alphabet);
    }
  }
  const Grid givens = settled_cells(shape, marks);
  for (Cell cell : unlisted) marks[cell] = shape.digits();
  return with_progress({givens, alphabet}, givens, marks);
}

std::string to_candidate_grid(const Entry& entry) {
  const Position position = entry.position();
  Cells cells;
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    const DigitSet digits =
        position.is_open(cell) ? position.candidates(cell) : DigitSet{position.grid()[cell]};
    cells.push_back(digits.empty() ? std::string(kNoCandidate)
                                   : to_symbols(digits, entry.alphabet));
  }
  return draw_boxes(position.shape(), cells);
}

}  // namespace redgrid::formats
