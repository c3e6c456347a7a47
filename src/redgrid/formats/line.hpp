#pragma once

// A whole puzzle on one line, perhaps among other fields.

#include <optional>
#include <string_view>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// Whether a word is what a spreadsheet leaves of a grid that it took for a number: "4.3E+78".
bool is_rounded(std::string_view word);

/// Whether a word was meant as all the cells of a grid, even if it is damaged.
bool looks_like_grid(std::string_view word);

/// The first such word of a line.
std::optional<std::string_view> find_grid(std::string_view line);

/// Cells, a sukaku, a line of HoDoKu's or a link. Nothing if the line is only text, and an Error if
/// it was meant as a puzzle and is none.
std::optional<Entry> read_line(std::string_view line, const ReadOptions& options);

/// The same for a field that has to hold a puzzle.
Entry read_field(std::string_view field, const ReadOptions& options);

}  // namespace redgrid::formats
