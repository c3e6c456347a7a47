#include "redgrid/formats/sheet.hpp"

#include <algorithm>

namespace redgrid::formats {
namespace {

/// The rows, or the columns, from the first to the last that is not empty.
struct Extent {
  std::size_t begin = kNowhere;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }

  void include(std::size_t index) {
    begin = std::min(begin, index);
    end = std::max(end, index + 1);
  }

  /// The one stretch of that length which covers this and ends by `total`, if there is just one.
  std::optional<Extent> grown_to(std::size_t length, std::size_t total) const {
    if (length < size() || length > total) return std::nullopt;
    const std::size_t earliest = end > length ? end - length : 0;
    if (earliest != std::min(begin, total - length)) return std::nullopt;
    return Extent{earliest, earliest + length};
  }
};

bool is_empty(const Row& row) { return row.filler && row.cells.front().empty(); }

Rows cropped(const Rows& rows, Extent down, Extent across) {
  Rows result(rows.begin() + down.begin, rows.begin() + down.end);
  for (Row& row : result) {
    row.cells.resize(is_empty(row) ? across.end : std::min(row.width(), across.end));
    row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(row.width(), across.begin));
  }
  return result;
}

/// Whether an empty row follows each grid, or each but the last.
bool has_row_between_grids(const Rows& rows, std::size_t size) {
  if (rows.size() <= size + 1 || (rows.size() + 1) % (size + 1) > 1) return false;
  for (std::size_t row = size; row < rows.size(); row += size + 1) {
    if (!is_empty(rows[row])) return false;
  }
  return true;
}

}  // namespace

std::optional<Rows> without_margins(Rows rows) {
  Extent down;
  Extent across;
  bool needs_large_board = false;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].width(); ++column) {
      const std::string& cell = rows[row].cells[column];
      if (cell.empty()) continue;
      down.include(row);
      across.include(column);
      needs_large_board =
          needs_large_board || (cell.size() > 1 && !is_blank(cell)) || kCapitals.any_in(cell);
    }
  }
  if (down.end == 0) return rows;

  // Where blanks are written out, nothing that is empty belongs to the grid.
  Rows tight = cropped(rows, down, across);
  std::erase_if(tight, is_empty);
  const auto has_gap = [](const Row& row) {
    return std::count(row.cells.begin(), row.cells.end(), "") > 0;
  };
  const auto has_blank = [](const Row& row) {
    return std::any_of(row.cells.begin(), row.cells.end(), is_blank);
  };
  const std::size_t width = usual_width(rows);
  if (std::none_of(tight.begin(), tight.end(), has_gap) &&
      (std::any_of(tight.begin(), tight.end(), has_blank) || rows.size() != width)) {
    return tight;
  }

  if (has_row_between_grids(rows, width)) {
    Rows grids;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (row % (width + 1) != width) grids.push_back(std::move(rows[row]));
    }
    return grids;
  }
  const bool classic_in_margins = width > 9 && !needs_large_board && across.size() <= 9;
  if (!classic_in_margins && rows.size() % width == 0 && Shape::find(static_cast<int>(width)))
    return rows;

  for (const std::size_t size : {width, std::size_t{9}, std::max(down.size(), across.size())}) {
    if ((classic_in_margins && size > 9) || !Shape::find(static_cast<int>(size))) continue;
    if (size > rows.size() || size > width || size < down.size() || size < across.size()) continue;
    const std::optional<Extent> grid_down = down.grown_to(size, rows.size());
    const std::optional<Extent> grid_across = across.grown_to(size, width);
    if (grid_down && grid_across) return cropped(rows, *grid_down, *grid_across);
    return std::nullopt;
  }
  return classic_in_margins ? std::nullopt : std::optional(rows);
}

}  // namespace redgrid::formats
