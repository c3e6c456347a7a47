#pragma once

// sudoku.coach's links. This is the only reader that needs zlib.

#include "redgrid/formats/record.hpp"
#include "redgrid/formats/text.hpp"

namespace redgrid::formats {

inline bool is_coach_state(std::string_view word) { return lower(word.substr(0, 5)) == "scv7_"; }

/// 81 cells, or "SCv7_32_" and then JSON, deflated and written in base32hex.
Entry read_coach_state(std::string_view state);

}  // namespace redgrid::formats
