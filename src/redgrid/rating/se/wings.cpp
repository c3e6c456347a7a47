// XY-Wing and XYZ-Wing. A pivot xy or xyz sees the pincers xz and yz, so one of the cells that hold
// z is z, and no cell that sees them all can be.

#include "redgrid/rating/se/finders.hpp"

namespace redgrid::se {

std::optional<Step> find_wing(const Board& board, int pivot_size, Tenths rating) {
  const CellSet bivalue = board.cells_with(2, 2);
  for (Cell pivot : board.cells_with(pivot_size, pivot_size)) {
    const IndexSet digits = board.digits(pivot);
    std::array<Cell, 20> pincers{};
    int count = 0;
    for (Cell peer : peers_in_order(pivot)) {
      if (bivalue.contains(peer) && (digits | board.digits(peer)).size() == 3) {
        pincers[count++] = peer;
      }
    }
    for (int i = 0; i < count; ++i) {
      for (int j = i + 1; j < count; ++j) {
        const IndexSet xz = board.digits(pincers[i]);
        const IndexSet yz = board.digits(pincers[j]);
        const IndexSet z = xz & yz;
        if (!z.has_one() || ((xz | yz) - z) != digits - z) continue;
        CellSet targets = peers_of(pincers[i]) & peers_of(pincers[j]);
        if (z.within(digits)) targets &= peers_of(pivot);
        if (auto step = eliminating(rating, board.candidates(targets, z))) return step;
      }
    }
  }
  return std::nullopt;
}

}  // namespace redgrid::se
