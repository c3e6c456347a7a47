#include "redgrid/board/symmetry.hpp"

#include <algorithm>

namespace redgrid {
namespace {

/// Where the moves that generate the symmetry take a cell.
std::vector<Cell> images(Shape shape, Symmetry symmetry, Cell cell) {
  const int row = shape.row_of(cell);
  const int column = shape.column_of(cell);
  const int last = shape.size() - 1;
  switch (symmetry) {
    case Symmetry::None: break;
    case Symmetry::Rotate180: return {shape.cell_at(last - row, last - column)};
    case Symmetry::Rotate90: return {shape.cell_at(column, last - row)};
    case Symmetry::Mirror: return {shape.cell_at(row, last - column)};
    case Symmetry::Flip: return {shape.cell_at(last - row, column)};
    case Symmetry::Diagonal: return {shape.cell_at(column, row)};
    case Symmetry::AntiDiagonal: return {shape.cell_at(last - column, last - row)};
    case Symmetry::Full: return {shape.cell_at(column, row), shape.cell_at(row, last - column)};
  }
  return {};
}

}  // namespace

std::vector<Orbit> orbits(Shape shape, Symmetry symmetry) {
  std::vector<Orbit> all;
  std::vector<bool> seen(shape.cell_count());
  for (Cell start = 0; start < shape.cell_count(); ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    Orbit orbit{start};
    for (std::size_t i = 0; i < orbit.size(); ++i) {
      for (Cell image : images(shape, symmetry, orbit[i])) {
        if (!seen[image]) orbit.push_back(image);
        seen[image] = true;
      }
    }
    std::sort(orbit.begin(), orbit.end());
    all.push_back(std::move(orbit));
  }
  return all;
}

}  // namespace redgrid
