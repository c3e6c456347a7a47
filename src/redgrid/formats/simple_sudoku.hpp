#pragma once

// Simple Sudoku copies one puzzle as up to three framed grids: givens, state and candidates.

#include <optional>

#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// The entry with `later` as its state or candidates. Nothing if that is another puzzle.
std::optional<Entry> with_later_grid(const Entry& entry, const Entry& later, bool lists_candidates);

}  // namespace redgrid::formats
