#include "redgrid/logic/locked_sets.hpp"

#include <algorithm>

namespace redgrid {
namespace {

/// Gives each row a column of its own, by moving earlier rows along where it must.
class Matching {
 public:
  explicit Matching(const Slice& slice) : slice_(slice) {}

  IndexSet columns() const { return taken_; }
  int row_of(int column) const { return row_of_[column]; }

  bool add(int row, IndexSet& tried) {
    if (const IndexSet free = slice_[row] - taken_; !free.empty()) {
      taken_.insert(free.lowest());
      row_of_[free.lowest()] = row;
      return true;
    }
    for (int column : slice_[row] - tried) {
      tried.insert(column);
      if (!add(row_of_[column], tried)) continue;
      row_of_[column] = row;
      return true;
    }
    return false;
  }

 private:
  const Slice& slice_;
  IndexSet taken_;
  std::array<int, kMaxSize> row_of_;
};

std::vector<House> lines(HouseKind kind, IndexSet indexes) {
  std::vector<House> houses;
  for (int index : indexes) houses.push_back({kind, index});
  return houses;
}

Step step_of(Shape shape, Cut cut, const Slice& slice, LockedSet set) {
  Step step;
  for (int row = 0; row < slice.size(); ++row) {
    auto& list = set.rows.contains(row) ? step.pattern : step.eliminations;
    for (int column : slice[row] & set.columns) {
      list.push_back(cut.candidate_at(shape, row, column));
    }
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

/// Let each column lead to all the columns of the row that it is matched with. The columns that can
/// be reached from one are then those of a locked set, and it eliminates if they cannot lead back.
bool is_reducible(const Slice& slice) {
  Matching matching(slice);
  IndexSet columns;
  for (int row = 0; row < slice.size(); ++row) {
    IndexSet tried;
    if (!slice[row].empty() && !matching.add(row, tried)) return true;
    columns |= slice[row];
  }
  if (columns != matching.columns()) return true;
  while (!columns.empty()) {
    const IndexSet start{columns.lowest()};
    IndexSet ahead = start;
    IndexSet behind = start;
    for (bool grew = true; grew;) {
      const std::pair before(ahead, behind);
      for (int column : columns) {
        const IndexSet next = slice[matching.row_of(column)];
        if (ahead.contains(column)) ahead |= next;
        if (!(next & behind).empty()) behind.insert(column);
      }
      grew = before != std::pair(ahead, behind);
    }
    if (ahead != behind) return true;
    columns -= ahead;
  }
  return false;
}

Visit find_locked_sets(const Position& position, Cut cut, int size, Visitor<Step> visit) {
  const Slice slice = cut.from(position);
  return for_each_locked_set(slice, size, [&](LockedSet set) {
    if (!eliminates(slice, set)) return Visit::Continue;
    return visit(step_of(position.shape(), cut, slice, set));
  });
}

}  // namespace redgrid
