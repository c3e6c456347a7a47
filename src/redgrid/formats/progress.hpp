#pragma once

// What a player has added to a puzzle, for the formats that record it.

#include "redgrid/formats/cells/cells.hpp"

namespace redgrid::formats {

/// A puzzle and its progress, in the parts that formats hold.
struct Game {
  Grid givens;
  Alphabet alphabet;
  Shape shape = givens.shape();
  Grid placed = Grid(shape);  ///< May repeat a given.
  /// The digits that are listed for each cell. A cell that nothing is said about has them all.
  std::vector<DigitSet> marks = std::vector(shape.cell_count(), shape.digits());
  std::optional<Notes> notes;

  /// For the formats in which a cell with no marks has merely no notes.
  void note(Cell cell, DigitSet digits) { marks[cell] = digits.empty() ? shape.digits() : digits; }
  /// The cells that list one digit, unless a peer still lists it among several.
  Grid settled_cells() const;
  /// Adds the field "placed", "candidates" or "eliminated".
  void add_field(std::string_view name, std::string_view value);

  /// Has progress only if that adds something. Throws an Error if it contradicts a given.
  Entry entry() const;
};

/// The inverse of `Game::entry`.
Game game_of(const Entry& entry);

/// The same givens and progress under other rules.
Entry with_rules(const Entry& entry, Rules rules);

/// A cell's candidates, as in "257". Throws a CellError unless each is a digit, and there once.
DigitSet read_candidates(std::string_view symbols, const Shape& shape, Cell cell,
                         Alphabet alphabet = {}, const ReadOptions& options = {});
/// The same from a number whose bit `first` is the digit 1.
DigitSet read_bitmask(std::string_view number, const Shape& shape, Cell cell, int first = 0);
std::string to_symbols(DigitSet digits, Alphabet alphabet = {});

/// Progress as Redgrid's links, CSV and JSON hold it, always in the default alphabet. Either part
/// is empty if it would say nothing.
struct ProgressFields {
  std::string placed;      ///< A line with only the placed digits.
  std::string candidates;  ///< Those of each cell, with a dot between cells.
};

ProgressFields to_fields(const Entry& entry);

}  // namespace redgrid::formats
