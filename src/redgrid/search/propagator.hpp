#pragma once

#include <optional>
#include <vector>

#include "redgrid/board/position.hpp"
#include "redgrid/search/blame.hpp"

namespace redgrid {

/// The candidates of every cell of any board, kept closed under naked and hidden singles.
/// A settled cell has exactly one. Once dead, it says nothing more.
class Propagator {
 public:
  /// Dead at once if the givens clash.
  explicit Propagator(const Grid& givens);

  Shape shape() const { return shape_; }
  bool dead() const { return dead_; }
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }

  /// Narrows a cell down to `digits` and follows the consequences. A dead end goes on `blame`.
  void keep_only(Cell cell, DigitSet digits, Blame& blame);

  /// Where to branch. Nothing if all cells are settled.
  std::optional<Cell> most_urgent_cell(const Blame& blame) const;

  /// The settled cells.
  Grid grid() const;

 private:
  struct Agenda;

  void narrow(Cell cell, DigitSet digits, Agenda& agenda);
  void place_hidden_singles(House house, Agenda& agenda);
  void propagate(Agenda& agenda);

  Shape shape_;
  std::vector<DigitSet> candidates_;
  bool dead_ = false;
};

}  // namespace redgrid
