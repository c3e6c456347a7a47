#include "redgrid/formats/variants/clues.hpp"

namespace redgrid::formats {

Spot spot_named(const Json& name) {
  constexpr std::size_t kLongest = 8;
  const std::string_view text = name.is_string() ? trim(name.get_ref<const std::string&>()) : "";
  const std::size_t c = text.find_first_of("cC");
  if (c != kNowhere && text.size() <= kLongest && upper(text[0]) == 'R') {
    const std::optional<std::uint32_t> row = to_number(text.substr(1, c - 1));
    const std::optional<std::uint32_t> column = to_number(text.substr(c + 1));
    if (row && column) return {static_cast<int>(*row) - 1, static_cast<int>(*column) - 1};
  }
  throw Error(msg("{text} is not a cell such as r1c2", quote(cell_text(name))));
}

std::string name_of(Spot spot) { return fmt::format("R{}C{}", spot.row + 1, spot.column + 1); }

Cell cell_at(Spot spot, int size) {
  if (spot.row < 0 || spot.row >= size || spot.column < 0 || spot.column >= size) {
    throw Error(msg("r{row}c{column} is off the board", spot.row + 1, spot.column + 1));
  }
  return spot.row * size + spot.column;
}

std::vector<Cell> cells_named(const Json& names, int size) {
  std::vector<Cell> cells;
  cells.reserve(names.size());
  for (const Json& name : items(names, "cells")) cells.push_back(cell_at(spot_named(name), size));
  return cells;
}

void add_clue(Rules& rules, Clue clue) {
  if (std::ssize(rules.clues) == kMostClues) {
    throw Error(msg("the puzzle has more than the limit of {most} clues", kMostClues));
  }
  rules.clues.push_back(std::move(clue));
}

void add_unknown_rule(std::string_view name, const ReadOptions& options, Notes& notes) {
  constexpr std::size_t kMostNamed = 8;
  constexpr std::size_t kLongestName = 40;
  if (!options.takes_unknown_rules) throw has_rule(name);
  if (notes.unknown_rules.size() < kMostNamed) {
    notes.unknown_rules.push_back(to_ascii(name).substr(0, kLongestName));
  }
}

std::string note_in(const Json& object, std::string_view name) {
  constexpr std::size_t kLongest = 8000;
  const Json& field = member(object, name);
  if (!field.is_string()) return "";
  const std::string_view text = trim(field.get_ref<const std::string&>());
  std::size_t end = std::min(text.size(), kLongest);
  while (end < text.size() && (text[end] & 0xc0) == 0x80) --end;  // Not within a character.
  return std::string(text.substr(0, end));
}

}  // namespace redgrid::formats
