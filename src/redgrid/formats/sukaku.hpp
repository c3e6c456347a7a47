#pragma once

// Nine characters for each cell of a 9x9 grid: the k-th is the digit k if that is a candidate.

#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

inline constexpr std::size_t kSukakuLength = 729;

/// Every settled cell counts as given.
Entry read_sukaku(std::string_view text);

std::string to_sukaku(const Entry& entry);

}  // namespace redgrid::formats
