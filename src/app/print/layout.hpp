#pragma once

// Where the grids of a page go.

#include <vector>

#include "app/print/paper.hpp"
#include "redgrid/draw/scene.hpp"

namespace redgrid::print {

/// Equal squares in rows and columns, each with a caption beneath it.
struct Layout {
  double side = 0;
  std::vector<draw::Point> corners;  ///< From the top left of the room, in reading order.

  int per_page() const { return static_cast<int>(corners.size()); }
};

/// The rows and columns that make `count` grids as large as they can be, evenly spaced.
Layout lay_out(int count, Box room, double caption_height);

}  // namespace redgrid::print
