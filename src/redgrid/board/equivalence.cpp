#include "redgrid/board/equivalence.hpp"

#include <numeric>
#include <vector>

namespace redgrid {
namespace {

std::vector<int> random_order(int count, Random& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  return order;
}

/// An order of the lines that keeps each group of `width` together.
std::vector<int> random_lines(int count, int width, Random& random) {
  std::vector<int> lines;
  for (int group : random_order(count / width, random)) {
    for (int line : random_order(width, random)) lines.push_back(group * width + line);
  }
  return lines;
}

}  // namespace

Grid random_equivalent(const Grid& grid, Random& random) {
  const Shape shape = grid.shape();
  const std::vector<int> rows = random_lines(shape.size(), shape.box_height(), random);
  const std::vector<int> columns = random_lines(shape.size(), shape.box_width(), random);
  const std::vector<int> digits = random_order(shape.size(), random);
  const bool transpose = shape.box_height() == shape.box_width() && random.below(2) == 1;

  Grid disguised(shape);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (grid[cell] == kBlank) continue;
    const int row = rows[shape.row_of(cell)];
    const int column = columns[shape.column_of(cell)];
    disguised.set(transpose ? shape.cell_at(column, row) : shape.cell_at(row, column),
                  digits[grid[cell] - 1] + 1);
  }
  return disguised;
}

}  // namespace redgrid
