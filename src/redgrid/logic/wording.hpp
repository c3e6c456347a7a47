#pragma once

// Phrases that the descriptions of several techniques share.

#include <span>
#include <string>

#include "redgrid/board/notation.hpp"
#include "redgrid/board/step.hpp"

namespace redgrid {

/// The cells of these candidates, each once and in reading order.
std::vector<Cell> cells_of(std::span<const Candidate> candidates);
DigitSet digits_of(std::span<const Candidate> candidates);
/// The digits that these candidates have in some cells.
DigitSet digits_in(std::span<const Candidate> candidates, const std::vector<Cell>& cells);

/// Names things as one player knows them: on this board, and in the symbols of their puzzle.
struct Words {
  Shape shape;
  Alphabet alphabet;

  std::string cell(Cell cell) const { return cell_name(shape, cell); }
  /// "r1c2, r1c5 and r1c7"
  std::string cells(std::span<const Cell> cells, std::string_view conjunction = "and") const;
  std::string cells(std::span<const Candidate> candidates,
                    std::string_view conjunction = "and") const;

  std::string digit(Digit digit) const { return alphabet.text(digit); }
  /// "3 and 7"
  std::string digits(DigitSet digits, std::string_view conjunction = "and") const;

  /// "r1c2 and r1c3 (2, 5 and 7)", with the digits that the step's pattern has there.
  std::string set(const Step& step, const std::vector<Cell>& set) const;

  /// "Remove 3 from r1c2 and r1c5; 7 from r1c2." or "Put 5 in r1c2."
  std::string conclusion(const Step& step) const;
};

/// "box 3", "rows 2 and 7", "rows 2 and 7 and box 3".
std::string house_names(std::span<const House> houses);

}  // namespace redgrid
