#include "redgrid/formats/codec.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

constexpr std::string_view kNoCandidate = "-";

/// Without the signs, and on small boards the letters, with which posts point at cells.
std::string unmarked(std::string cell, const Shape& shape) {
  static constexpr Chars kSigns("*#^@+-()[]{}");
  const bool labelled = shape.size() <= 9 && kNumerals.any_in(cell);
  std::erase_if(cell, [&](char c) { return kSigns.has(c) || (labelled && kLetters.has(c)); });
  return cell;
}

/// Beside blanks, "12" is far more likely to be a slip than a list.
bool lists_candidates(const Cells& cells, const Shape& shape) {
  // Where 10 is written as A, "12" is no number.
  const bool has_letters = any_of(cells, [](const std::string& cell) {
    return cell.size() == 1 && kLetters.has(cell[0]) && !is_blank(cell);
  });
  int lists = 0;
  int blanks = 0;
  for (const std::string& cell : cells) {
    const bool is_list = !as_symbol(cell, has_letters ? 9 : shape.size());
    lists += is_list && cell.find_first_of("/<") == kNowhere ? 1 : 0;
    const bool may_be_digit = shape.size() > 9 && (cell == "0" || cell == "X");
    blanks += is_blank(cell) && !may_be_digit ? 1 : 0;
  }
  const auto is_number = [](const std::string& cell) {
    return cell.size() <= 2 && to_number(cell);
  };
  if (shape.size() > 9 && all_of(cells, is_number)) return false;
  return lists > blanks;
}

/// The format does not tell givens from placed digits, so every settled cell counts as given.
Entry read_candidate_grid(const Cells& cells, const Shape& shape, const ReadOptions& options) {
  Cells lists;
  std::string symbols;
  for (const std::string& cell : cells) symbols += lists.emplace_back(unmarked(cell, shape));
  // No blank is written as 0 in the lists of a large board, however many zeros there are.
  ReadOptions known = options;
  if (!known.alphabet && shape.size() > 9 && contains(symbols, "0"))
    known.alphabet = AlphabetKind::Hex;
  Game game{Grid(shape), choose_alphabet(symbols, shape, known)};

  std::vector<Cell> unlisted;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const std::string& list = lists[cell];
    const bool blank = is_blank(list) && (list.empty() || !digit_of(list[0], shape, game.alphabet));
    game.marks[cell] =
        blank ? DigitSet() : read_candidates(list, shape, cell, game.alphabet, options);
    if (blank && cells[cell] != kNoCandidate) unlisted.push_back(cell);
  }
  game.givens = game.settled_cells();
  for (Cell cell : unlisted) game.marks[cell] = shape.digits();
  return game.entry();
}

bool is_placement(const std::string& cell) {
  return cell.size() == 2 && upper(cell[0]) == 'U' && kNumerals.has(cell[1]);
}

/// SudoCue's saved game: "5" is given, "u5" was placed, and "257" lists candidates.
Entry read_sdx(const Cells& cells, const Shape& shape) {
  Game game{Grid(shape)};
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (is_blank(cells[cell])) continue;
    const bool by_player = is_placement(cells[cell]);
    DigitSet& digits = game.marks[cell];
    digits = read_candidates(cells[cell].substr(by_player ? 1 : 0), shape, cell);
    if (digits.has_one()) (by_player ? game.placed : game.givens).set(cell, digits.lowest());
  }
  return game.entry();
}

std::string to_candidate_grid(const Entry& entry) {
  const Position position = entry.position();
  return draw_boxes(position.shape(), [&](Cell cell) {
    const DigitSet digits = position.options(cell);
    return digits.empty() ? std::string(kNoCandidate) : to_symbols(digits, entry.alphabet);
  });
}

}  // namespace

Board read_board(const Cells& cells, bool may_be_sdx, const ReadOptions& options) {
  const std::optional<Shape> shape = Shape::with_cells(cells.size());
  if (!shape || options.names("grid")) return {read_cells(cells, options)};
  if (options.names("candidates")) return {read_candidate_grid(cells, *shape, options), true};

  const bool small = shape->size() <= 9;
  if (options.names("sdx") || (small && any_of(cells, is_placement))) {
    return {read_sdx(cells, *shape)};
  }
  if (!lists_candidates(cells, *shape)) return {read_cells(cells, options)};
  const auto is_plain = [](const std::string& cell) { return kNumerals.make_up(cell); };
  if (small && may_be_sdx && all_of(cells, is_plain)) return {read_sdx(cells, *shape)};
  refuse_wide_row(cells);
  return {read_candidate_grid(cells, *shape, options), true};
}

// Both are laid out as any grid is.
const Codec kCandidates{.write = to_candidate_grid, .between = "\n"};
const Codec kSdx;

}  // namespace redgrid::formats
