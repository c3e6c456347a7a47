#pragma once

#include <string>
#include <vector>

namespace redgrid::formats {

/// One line of CSV with its newline. An apostrophe goes before any text that a spreadsheet would
/// run as a formula. Grids are left as they are, so that a data set needs no cleaning.
std::string csv_row(const std::vector<std::string>& fields);

}  // namespace redgrid::formats
