#pragma once

// Sums that follow from those that the rules state.

#include <vector>

#include "redgrid/board/rules/conditions.hpp"

namespace redgrid::sweep {

/// Cells of a sum that have one weight and all differ.
struct Clique {
  CellSet cells;
  int weight;
};

/// Each cell is in one, and a greedy choice makes them large.
std::vector<Clique> cliques_of(redgrid::Sum sum, const Shape& shape);

/// Adds the shortest sums that the rule of 45 gives.
void add_balances(const Shape& shape, Conditions& conditions);

/// Two high diagonals side by side may each be possible, but not both: together they have more
/// cells in a box than there are high digits. This adds the totals of sums that leave each other
/// so little room.
void add_combined_sums(const Shape& shape, Conditions& conditions);

}  // namespace redgrid::sweep
