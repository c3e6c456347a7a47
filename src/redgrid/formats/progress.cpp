#include "redgrid/formats/progress.hpp"

#include "redgrid/formats/codec.hpp"

namespace redgrid::formats {

Grid Game::settled_cells() const {
  Grid grid(shape);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (!marks[cell].has_one()) continue;
    const Digit digit = marks[cell].lowest();
    const auto lists_it = [&](Cell peer) {
      return marks[peer].contains(digit) && !marks[peer].has_one();
    };
    if (!any_of(shape.peers(cell), lists_it)) grid.set(cell, digit);
  }
  return grid;
}

void Game::add_field(std::string_view name, std::string_view value) {
  if (name == "candidates") {
    const std::vector<std::string_view> lists = split(value, '.');
    check_count(lists.size(), marks.size());
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      marks[cell] &= read_candidates(lists[cell], shape, cell);
    }
  } else if (name == "placed" && !contains(value, "=")) {
    const bool is_line = value.size() == marks.size();
    placed = is_line ? read_grid(value, shape)
                     : read_field(value, {.alphabet = AlphabetKind::Digits}).givens;
    check_count(placed.shape().cell_count(), marks.size());
  } else {  // Such as "r1c2=5" or "r1c2-5", which is how the API lists them.
    for (const std::string_view word : words(value, kPadding | Chars("[]"))) {
      const auto named = candidate_named(shape, lower(word), contains(word, "=") ? '=' : '-');
      if (!named) throw Error(msg("{text} names no digit of a cell", quote(word)));
      if (name == "placed") placed.set(named->cell, named->digit);
      if (name == "eliminated") marks[named->cell].erase(named->digit);
    }
  }
}

Entry Game::entry() const {
  if (placed.shape().size() != shape.size())
    throw Error(msg("the placed digits are for a board of another size"));
  Grid filled = givens;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (placed[cell] == kBlank) continue;
    if (filled[cell] != kBlank && filled[cell] != placed[cell]) {
      throw Error(msg("{cell} is given as {digit} but filled in as {other}", cell_name(shape, cell),
                      alphabet.text(filled[cell]), alphabet.text(placed[cell])));
    }
    filled.set(cell, placed[cell]);
  }
  Position position(filled);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) position.keep_only(cell, marks[cell]);
  if (position == Position(givens)) return {givens, alphabet, std::nullopt, notes};
  return {givens, alphabet, std::move(position), notes};
}

Game game_of(const Entry& entry) {
  Game game{.givens = entry.givens, .alphabet = entry.alphabet, .notes = entry.notes};
  for (Cell cell = 0; entry.progress && cell < game.shape.cell_count(); ++cell) {
    if (entry.givens[cell] == kBlank) game.placed.set(cell, entry.progress->grid()[cell]);
    game.marks[cell] = entry.progress->candidates(cell);
  }
  return game;
}

Entry with_rules(const Entry& entry, Rules rules) {
  const Shape shape(std::move(rules));
  Game game = game_of(entry);
  if (entry.progress) {  // What only the old rules took away comes back.
    const Position plain(entry.progress->grid());
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      game.marks[cell] |= shape.digits() - plain.candidates(cell);
    }
  }
  game.shape = shape;
  game.givens = Grid(shape, game.givens);
  return game.entry();
}

DigitSet read_candidates(std::string_view symbols, const Shape& shape, Cell cell, Alphabet alphabet,
                         const ReadOptions& options) {
  DigitSet digits;
  for (const char symbol : symbols) {
    const std::optional<Digit> digit = digit_of(symbol, shape, alphabet);
    if (!digit || digits.contains(*digit)) throw CellError(shape, cell, symbols, options);
    digits.insert(*digit);
  }
  return digits;
}

DigitSet read_bitmask(std::string_view number, const Shape& shape, Cell cell, int first) {
  const DigitSet digits = DigitSet::from_bits(to_number(number).value_or(~0U) >> first);
  if (!digits.within(shape.digits())) throw CellError(shape, cell, number);
  return digits;
}

std::string to_symbols(DigitSet digits, Alphabet alphabet) {
  std::string symbols;
  for (Digit digit : digits) symbols += alphabet.symbol(digit);
  return symbols;
}

ProgressFields to_fields(const Entry& entry) {
  if (!entry.progress) return {};
  const Position& position = *entry.progress;
  const auto list = [&](Cell cell) { return to_symbols(position.candidates(cell)); };
  return {position.grid() == entry.givens ? "" : to_line(game_of(entry).placed),
          position == Position(position.grid()) ? "" : joined(position.shape(), list, ".", ".")};
}

}  // namespace redgrid::formats
