#pragma once

// A grid in the cells of a spreadsheet, where an empty field is either a blank or a margin.

#include "redgrid/formats/row.hpp"

namespace redgrid::formats {

/// The rows without the empty rows and columns that are not part of a grid. Nothing if
/// the grid could lie in more than one place.
std::optional<Rows> without_margins(Rows rows);

}  // namespace redgrid::formats
