#pragma once

// Phrases that the descriptions of several techniques share.

#include <span>
#include <string>

#include "redgrid/board/notation.hpp"
#include "redgrid/board/step.hpp"

namespace redgrid::wording {

/// The cells of these candidates, each once and in reading order.
std::vector<Cell> cells_of(std::span<const Candidate> candidates);
DigitSet digits_of(std::span<const Candidate> candidates);
/// The digits that these candidates have in one cell.
DigitSet digits_at(std::span<const Candidate> candidates, Cell cell);

/// "r1c2, r1c5 and r1c7"
std::string cells(Shape shape, std::span<const Cell> cells, std::string_view conjunction = "and");
std::string cells(Shape shape, std::span<const Candidate> candidates,
                  std::string_view conjunction = "and");

/// "3 and 7"
std::string digits(DigitSet digits, std::string_view conjunction = "and");

/// "box 3", "rows 2 and 7", "rows 2 and 7 and box 3".
std::string houses(std::span<const House> houses);

/// "Remove 3 from r1c2 and r1c5; 7 from r1c2." or "Put 5 in r1c2."
std::string conclusion(Shape shape, const Step& step);

}  // namespace redgrid::wording
