#pragma once

// SudoCue's saved game: "5" is given, "u5" was placed, and "257" lists candidates.

#include "redgrid/formats/cells.hpp"

namespace redgrid::formats {

bool has_sdx_placement(const Cells& cells);

Entry read_sdx(const Cells& cells);

}  // namespace redgrid::formats
