#include "redgrid/logic/locked_sets.hpp"

#include <algorithm>

namespace redgrid {
namespace {

std::vector<House> lines(HouseKind kind, IndexSet indexes) {
  std::vector<House> houses;
  for (int index : indexes) houses.push_back({kind, index});
  return houses;
}

Step step_of(Shape shape, Cut cut, const Slice& slice, LockedSet set) {
  Step step;
  for (int row = 0; row < slice.size(); ++row) {
    auto& list = set.rows.contains(row) ? step.pattern : step.eliminations;
    for (int column : slice[row] & set.columns)
      list.push_back(cut.candidate_at(shape, row, column));
  }
  std::sort(step.pattern.begin(), step.pattern.end());
  std::sort(step.eliminations.begin(), step.eliminations.end());

  if (cut.kind == Cut::Kind::RowsByColumn) {
    step.base = lines(HouseKind::Row, set.rows);
    step.cover = lines(HouseKind::Column, set.columns);
  } else if (cut.kind == Cut::Kind::ColumnsByRow) {
    step.base = lines(HouseKind::Column, set.rows);
    step.cover = lines(HouseKind::Row, set.columns);
  } else {
    step.base = {cut.house};
  }
  if (cut.kind == Cut::Kind::CellsByDigit) {
    for (int row : set.rows) step.cells.push_back(shape.cells_of(cut.house)[row]);
  }
  return step;
}

}  // namespace

Visit find_locked_sets(const Position& position, Cut cut, int size, Visitor<Step> visit) {
  const Slice slice = cut.from(position);
  return for_each_locked_set(slice, size, [&](LockedSet set) {
    if (!eliminates(slice, set)) return Visit::Continue;
    return visit(step_of(position.shape(), cut, slice, set));
  });
}

}  // namespace redgrid
