#pragma once

#include <array>
#include <cstdint>

#include "redgrid/board/shape.hpp"

namespace redgrid {

/// How often each house has caused a dead end. Branching where the trouble is finds a contradiction
/// that hides in one corner of a sparse grid, which the fewest-candidates rule alone may circle for
/// millions of nodes. This is the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais.
class Blame {
 public:
  explicit Blame(Shape shape) : shape_(shape) {}

  void add(House house) { ++dead_ends_[shape_.number_of(house)]; }
  void add(Cell cell) {
    for (House house : shape_.houses_of(cell)) add(house);
  }

  /// The cell with the fewest candidates for its blame; of equals, the first. `choices(cell)` is
  /// the number of candidates, or 0 for a cell that is not open. Nothing if no cell is.
  template <class Choices>
  std::optional<Cell> most_urgent_cell(Choices choices) const {
    std::optional<Cell> best;
    std::uint64_t best_choices = 1;
    std::uint64_t best_blame = 0;
    for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
      const std::uint64_t count = choices(cell);
      if (count == 0) continue;
      std::uint64_t blame = 1;
      for (House house : shape_.houses_of(cell)) blame += dead_ends_[shape_.number_of(house)];
      if (count * best_blame < best_choices * blame) {
        best = cell;
        best_choices = count;
        best_blame = blame;
      }
    }
    return best;
  }

 private:
  Shape shape_;
  ByHouse<std::uint64_t> dead_ends_{};
};

}  // namespace redgrid
