#pragma once

// A batch of puzzles that a caller holds in memory.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "redgrid/board/notation.hpp"
#include "redgrid/formats/record.hpp"
#include "redgrid/v1.hpp"

namespace redgrid::library {

/// Refers to the caller's memory, and may be read from many threads.
struct Rows {
  std::size_t size;
  /// The fast path: false unless the row is 81 plain cells.
  std::function<bool(std::size_t row, PackedGrid&)> read_plain;
  /// Throws an Error if the row is no puzzle.
  std::function<formats::Entry(std::size_t row)> read;
  bool numbered = true;  ///< Whether an error should name its row. A lone puzzle has none.
};

/// Each text is one puzzle, in any format.
Rows text_rows(std::span<const std::string_view> texts);

/// One grid after another, a byte for each cell.
Rows digit_rows(std::span<const std::uint8_t> digits, const Shape& shape);

}  // namespace redgrid::library
