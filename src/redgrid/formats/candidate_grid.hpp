#pragma once

// A grid that lists each cell's candidates, as solvers print it and forums quote it.

#include "redgrid/formats/cells.hpp"

namespace redgrid::formats {

/// Whether the cells list candidates, rather than hold a digit or a blank each. Beside blanks,
/// "12" is far more likely to be a slip than a list.
bool lists_candidates(const Cells& cells);

/// The format does not tell givens from placed digits, so every settled cell counts as given.
Entry read_candidate_grid(const Cells& cells, const ReadOptions& options);

std::string to_candidate_grid(const Entry& entry);

}  // namespace redgrid::formats
