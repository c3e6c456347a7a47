#pragma once

// Sudoku Exchange's links.

#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// The value of `?s=`. A character stands for a digit and a run of blanks, of which 81 plain digits
/// are the case where every run is empty.
Entry read_exchange_state(std::string_view state);

std::string to_exchange_link(const Entry& entry);

}  // namespace redgrid::formats
