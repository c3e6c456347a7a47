#pragma once

// SudokuWiki's links. The value of `?bd=` is 81 cells, or one of two packings with a pair of
// characters for each cell:
//
//   "S9B", base 36   0 blank, 1-9 given, 10-18 placed, above that 18 + candidates
//   older, base 32   2 x candidates, + 1 if given
//
// Candidates are a mask whose lowest bit is the digit 1.

#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

inline constexpr std::size_t kWikiStateLength = 162;  ///< Without a header.

/// Whether a word is packed like this, even without its link.
bool is_wiki_state(std::string_view word);

/// Throws an Error if the address is that of a solver for a variant, whose rules would be lost.
void check_wiki_page(std::string_view address);

Entry read_wiki_state(std::string_view state);

std::string to_wiki_link(const Entry& entry);

}  // namespace redgrid::formats
