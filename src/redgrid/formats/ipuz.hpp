#pragma once

// The Sudoku kind of ipuz, an open format for puzzles in JSON.

#include <nlohmann/json_fwd.hpp>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// Throws an Error that names any other kind of puzzle, or any rule beyond the classic ones.
Entry read_ipuz(const nlohmann::json& document, const ReadOptions& options);

/// On one line.
std::string to_ipuz(const Entry& entry);

}  // namespace redgrid::formats
