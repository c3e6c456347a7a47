#include "redgrid/board/grid.hpp"

#include <algorithm>

namespace redgrid {

int Grid::filled_count() const {
  return shape_.cell_count() - static_cast<int>(std::count(digits_.begin(), digits_.end(), kBlank));
}

PackedGrid Grid::packed() const {
  assert(shape_.is_classic());
  PackedGrid packed;
  std::copy_n(digits_.begin(), packed.size(), packed.begin());
  return packed;
}

bool has_clash(const Grid& grid) {
  const Shape shape = grid.shape();
  ByHouse<DigitSet> seen{};
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (grid[cell] == kBlank) continue;
    for (House house : shape.houses_of(cell)) {
      DigitSet& digits = seen[shape.number_of(house)];
      if (digits.contains(grid[cell])) return true;
      digits.insert(grid[cell]);
    }
  }
  return false;
}

std::vector<Clash> find_clashes(const Grid& grid) {
  const Shape shape = grid.shape();
  std::vector<Clash> clashes;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (grid[cell] == kBlank) continue;
    for (Cell peer : shape.peers(cell)) {
      if (peer < cell || grid[peer] != grid[cell]) continue;
      const auto& houses = shape.houses_of(cell);
      const House shared = *std::find_if(houses.begin(), houses.end(),
                                         [&](House house) { return shape.contains(house, peer); });
      clashes.push_back({cell, peer, grid[cell], shared});
    }
  }
  return clashes;
}

bool solves(const Grid& solution, const Grid& puzzle) {
  if (solution.shape() != puzzle.shape() || !solution.is_full()) return false;
  for (Cell cell = 0; cell < puzzle.shape().cell_count(); ++cell) {
    if (puzzle[cell] != kBlank && puzzle[cell] != solution[cell]) return false;
  }
  return !has_clash(solution);
}

}  // namespace redgrid
