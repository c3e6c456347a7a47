#pragma once

// Solving as a person does: always the lowest rung of a ladder that applies, and never a guess.

#include <optional>
#include <vector>

#include "redgrid/logic/technique.hpp"

namespace redgrid {

std::optional<Step> easiest_step(const Position& position, Ladder ladder = full_ladder());

struct Deduction {
  std::vector<Step> steps;
  Position end;  ///< Where the steps lead.

  bool solved() const { return end.open_count() == 0; }
};

/// Takes steps until the grid is full or the ladder is stuck. Every step is forced, so a grid
/// without a clash that gets solved has no other solution.
Deduction deduce(Position start, Ladder ladder = full_ladder());

}  // namespace redgrid
