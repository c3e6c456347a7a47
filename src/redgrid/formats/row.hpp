#pragma once

// One line of a grid that is written a row to a line: a block, a boxed grid or a spreadsheet.

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "redgrid/formats/cells.hpp"

namespace redgrid::formats {

/// A line alone does not always say what it is. The flags leave that to the rows around it.
struct Row {
  std::uint64_t line = 0;
  Cells cells;
  bool boxed = false;      ///< It has bars.
  bool delimited = false;  ///< Its cells are fields, of which empty ones may be a margin.
  bool filler = false;     ///< All dashes or the like, or all empty: blanks, or just a rule.
  bool label = false;      ///< It could also be a number, a date or a word above a grid.

  std::size_t width() const { return cells.size(); }
};

using Rows = std::vector<Row>;

/// Rows are held until their grid is whole, so this bounds the memory that they take.
inline constexpr std::size_t kMaxRowBytes = 4096;

/// Whether the line is a border that no row of blanks could be taken for.
bool is_border(std::string_view line);

/// Nothing for text, and for a line with a whole puzzle that is larger than 4x4.
std::optional<Row> parse_row(std::string_view line, std::uint64_t number = 0);

/// The most frequent width, by the rows that are most surely rows. 0 if there are none.
std::size_t usual_width(const Rows& rows);

}  // namespace redgrid::formats
