#include "redgrid/formats/layout.hpp"

#include <algorithm>

#include "redgrid/formats/sheet.hpp"

namespace redgrid::formats {
namespace {

/// 3 for "3", "r3" and "C".
std::optional<int> coordinate(std::string_view cell) {
  if (cell.size() == 1 && kLetters.has(cell[0])) return upper(cell[0]) - 'A' + 1;
  return to_number(trim(cell, kLetters | Chars(":.")));
}

bool is_whole(const Rows& rows) {
  const std::size_t size = usual_width(rows);
  return !rows.empty() && Shape::find(static_cast<int>(size)) && rows.size() % size == 0;
}

/// A number or a date is a title where a grid could begin and it is not as wide as the grid.
void drop_titles(Rows& rows) {
  const std::size_t size = usual_width(rows);
  Rows kept;
  std::size_t sure = 0;
  for (Row& row : rows) {
    if (row.label && row.width() != size && sure % size == 0) continue;
    sure += row.filler ? 0 : 1;
    kept.push_back(std::move(row));
  }
  rows = std::move(kept);
}

void drop_coordinates(Rows& rows) {
  if (rows.size() < kMinSize) return;
  const std::size_t width = usual_width(rows);
  const std::size_t below = rows.size() - 1;
  const auto first_cells_count_up = [&](std::size_t from) {
    Cells column;
    for (std::size_t row = from; row < rows.size(); ++row) {
      if (rows[row].cells.empty()) return false;
      column.push_back(rows[row].cells.front());
    }
    return counts_up(column);
  };
  // In a grid, the first row and column cannot both count up: they would clash in the first box.
  const std::span<const std::string> top = rows.front().cells;
  if (top.size() >= below && counts_up(top.last(below)) &&
      (width == below || (width == below + 1 && first_cells_count_up(1)))) {
    rows.erase(rows.begin());
  }
  if (width == rows.size() + 1 && first_cells_count_up(0)) {
    for (Row& row : rows) row.cells.erase(row.cells.begin());
  }
}

/// A line of dashes is a row only if it is as wide as the others, and they have such blanks too.
void drop_rules(Rows& rows) {
  std::vector<std::string> blanks;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) {
      const bool is_new = std::find(blanks.begin(), blanks.end(), cell) == blanks.end();
      if (!row.filler && is_new && is_blank(cell)) blanks.push_back(cell);
    }
  }
  const std::size_t size = usual_width(rows);
  const bool square = rows.size() == size;
  std::erase_if(rows, [&](const Row& row) {
    if (!row.filler) return false;
    const bool used = std::find(blanks.begin(), blanks.end(), row.cells.front()) != blanks.end();
    return row.width() != size || !(used || (blanks.empty() && square));
  });
}

}  // namespace

bool counts_up(std::span<const std::string> cells) {
  std::optional<int> expected = cells.empty() ? std::nullopt : coordinate(cells.front());
  if (!expected || *expected > 1) return false;
  for (const std::string& cell : cells) {
    const bool skips_i = *expected == 9 && lower(cell) == "j";
    if (coordinate(cell) != *expected && !skips_i) return false;
    ++*expected;
  }
  return true;
}

std::optional<Rows> rows_of_grids(Rows rows) {
  drop_titles(rows);
  const auto is_field = [](const Row& row) { return row.delimited; };
  const auto in_sheet = [](const Row& row) { return row.delimited || row.filler; };
  if (std::any_of(rows.begin(), rows.end(), is_field) &&
      std::all_of(rows.begin(), rows.end(), in_sheet)) {
    std::erase_if(rows, [](const Row& row) { return !row.delimited; });
    std::optional<Rows> grid = without_margins(std::move(rows));
    if (!grid) return std::nullopt;
    drop_coordinates(*grid);
    return is_whole(*grid) ? grid : std::nullopt;
  }

  drop_rules(rows);
  drop_coordinates(rows);
  if (is_whole(rows)) return rows;
  // Dashes may serve both as blanks and as borders.
  std::erase_if(rows, [](const Row& row) { return row.filler; });
  return is_whole(rows) && rows.size() == usual_width(rows) ? std::optional(rows) : std::nullopt;
}

}  // namespace redgrid::formats
