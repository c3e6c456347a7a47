#include "redgrid/board/slice.hpp"

namespace redgrid {
namespace {

Slice house_slice(const Position& position, House house) {
  Slice slice(position.shape().size());
  int row = 0;
  for (Cell cell : position.shape().cells_of(house)) {
    slice[row++] = IndexSet::from_bits(position.candidates(cell).bits());
  }
  return slice;
}

Slice digit_slice(const Position& position, Digit digit) {
  const Shape shape = position.shape();
  Slice slice(shape.size());
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (position.allows({cell, digit})) slice[shape.row_of(cell)].insert(shape.column_of(cell));
  }
  return slice;
}

/// Grows `set` to `size` rows with rows from `choices`, as long as it stays within `size` columns.
Visit extend(const Slice& slice, int size, LockedSet set, IndexSet choices,
             Visitor<LockedSet> visit) {
  if (set.rows.size() == size) return set.columns.size() == size ? visit(set) : Visit::Continue;
  for (int row : IndexSet(choices)) {
    choices.erase(row);
    const LockedSet grown{set.rows | IndexSet{row}, set.columns | slice[row]};
    if (grown.columns.size() > size) continue;
    if (extend(slice, size, grown, choices, visit) == Visit::Stop) return Visit::Stop;
  }
  return Visit::Continue;
}

}  // namespace

Slice Slice::transposed() const {
  Slice result(size_);
  for (int row = 0; row < size_; ++row) {
    for (int column : rows_[row]) result[column].insert(row);
  }
  return result;
}

Slice Cut::from(const Position& position) const {
  const bool of_house = kind == Kind::CellsByDigit || kind == Kind::DigitsByCell;
  const Slice slice = of_house ? house_slice(position, house) : digit_slice(position, digit);
  return kind == Kind::CellsByDigit || kind == Kind::RowsByColumn ? slice : slice.transposed();
}

Candidate Cut::candidate_at(Shape shape, int row, int column) const {
  switch (kind) {
    case Kind::CellsByDigit: return {shape.cells_of(house)[row], column + 1};
    case Kind::DigitsByCell: return {shape.cells_of(house)[column], row + 1};
    case Kind::RowsByColumn: return {shape.cell_at(row, column), digit};
    case Kind::ColumnsByRow: break;
  }
  return {shape.cell_at(column, row), digit};
}

Visit for_each_locked_set(const Slice& slice, int size, Visitor<LockedSet> visit) {
  IndexSet small_rows;
  for (int row = 0; row < slice.size(); ++row) {
    if (!slice[row].empty() && slice[row].size() <= size) small_rows.insert(row);
  }
  return extend(slice, size, {}, small_rows, visit);
}

bool eliminates(const Slice& slice, LockedSet set) {
  for (int row : IndexSet::all(slice.size()) - set.rows) {
    if (!(slice[row] & set.columns).empty()) return true;
  }
  return false;
}

}  // namespace redgrid
