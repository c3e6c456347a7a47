#pragma once

// A line of HoDoKu's library, `:code:digits:grid:deleted:...`. In the grid, "+5" is placed rather
// than given. Each deleted candidate is a digit, a row and a column.

#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

bool is_hodoku(std::string_view line);

Entry read_hodoku(std::string_view line);

/// The grid field alone, which HoDoKu also copies as a line.
Entry read_hodoku_grid(std::string_view text);

}  // namespace redgrid::formats
