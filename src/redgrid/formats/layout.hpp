#pragma once

// Which of a run of rows make up grids, and which are rules, titles, margins or coordinates.

#include <optional>

#include "redgrid/formats/row.hpp"

namespace redgrid::formats {

/// Whether the cells count up, as the numbers or letters above a grid's columns do.
bool counts_up(std::span<const std::string> cells);

/// The rows that belong to grids, if they are a whole number of grids of their usual width.
/// Otherwise nothing: with a row missing or to spare, there is no telling where a grid begins.
std::optional<Rows> rows_of_grids(Rows rows);

}  // namespace redgrid::formats
