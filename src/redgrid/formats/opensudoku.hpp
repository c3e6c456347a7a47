#pragma once

// The XML of the Android game OpenSudoku. This is the only reader that needs pugixml.

#include <string>

#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// Every `<game>`, in folders or not.
RecordSource read_opensudoku(std::string text, std::uint64_t first_line);

}  // namespace redgrid::formats
