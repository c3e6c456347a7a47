#include "redgrid/formats/sdx.hpp"

#include <algorithm>

#include "redgrid/formats/progress.hpp"

namespace redgrid::formats {
namespace {

bool is_placement(const std::string& cell) {
  return cell.size() == 2 && upper(cell[0]) == 'U' && kNumerals.has(cell[1]);
}

}  // namespace

bool has_sdx_placement(const Cells& cells) {
  return std::any_of(cells.begin(), cells.end(), is_placement);
}

Entry read_sdx(const Cells& cells) {
  const Shape shape = shape_with(cells.size());
  Grid givens(shape);
  Grid placed(shape);
  Marks marks = no_marks(shape);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (is_blank(cells[cell])) continue;
    const bool by_player = is_placement(cells[cell]);
    marks[cell] = read_candidates(cells[cell].substr(by_player ? 1 : 0), shape, cell);
    if (marks[cell].has_one()) (by_player ? placed : givens).set(cell, marks[cell].lowest());
  }
  return with_progress({givens}, placed, marks);
}

}  // namespace redgrid::formats
