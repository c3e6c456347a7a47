#pragma once

#include <string>
#include <vector>

#include "redgrid/board/notation.hpp"

namespace redgrid::formats {

/// The grid in rows, with bars and borders around its boxes. Every line ends in a newline.
std::string to_boxed_grid(const Grid& grid, Alphabet alphabet = {});

/// The same with any text for each cell. A column is as wide as its widest.
std::string draw_boxes(Shape shape, const std::vector<std::string>& cells);

}  // namespace redgrid::formats
