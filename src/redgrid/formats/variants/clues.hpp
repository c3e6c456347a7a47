#pragma once

// What the readers of variants in JSON share.

#include "redgrid/formats/json.hpp"

namespace redgrid::formats {

/// The keys under which f-puzzles lists what is only drawn.
inline constexpr std::string_view kDrawingKeys = "line circle rectangle text cage";

/// A row and a column, counted from 0. They may be off the board.
struct Spot {
  int row;
  int column;
};

/// Of "R1C2" in either case. Throws an Error on anything else.
Spot spot_named(const Json& name);
std::string name_of(Spot spot);

/// Throws an Error if it is off the board.
Cell cell_at(Spot spot, int size);
std::vector<Cell> cells_named(const Json& names, int size);

/// Adds a clue, unless that passes the limit.
void add_clue(Rules& rules, Clue clue);

/// Refuses a rule by its name, or notes it if the options say to go on.
void add_unknown_rule(std::string_view name, const ReadOptions& options, Notes& notes);

/// Of an object's text fields, cut to a length that a page can show.
std::string note_in(const Json& object, std::string_view name);

}  // namespace redgrid::formats
