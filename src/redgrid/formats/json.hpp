#pragma once

// A puzzle in JSON is a flat or nested array, a text, or an object with one of those in a field.

#include <string>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// One value: a puzzle, a list of puzzles, or an object that holds such a list.
RecordSource read_json(std::string text, std::uint64_t first_line, const ReadOptions& options);

/// An object on one line.
std::string to_json(const Entry& entry);

}  // namespace redgrid::formats
