#include "redgrid/logic/almost_locked_sets.hpp"

namespace redgrid {

std::vector<AlmostLockedSet> list_almost_locked_sets(const CandidateMap& map) {
  const Shape shape = map.shape();
  std::array<std::vector<CellSet>, kMapSize + 1> by_size;
  for (Cell cell : map.bivalue()) by_size[1].push_back(CellSet::of(cell));
  std::size_t count = by_size[1].size();
  for (House house : shape.houses()) {
    for_each_subset(map, map.cells_of(house) & map.open(), shape.size(),
                    [&](CellSet cells, DigitSet digits) {
                      const int size = cells.size();
                      if (size == 1 || digits.size() != size + 1) return;
                      const auto& [row, column, box] = map.houses_of(cells.lowest());
                      const bool is_in_line = cells.within(row) || cells.within(column);
                      if (house.kind == HouseKind::Box && is_in_line) return;
                      by_size[size].push_back(cells);
                      ++count;
                    });
  }

  std::vector<AlmostLockedSet> sets;
  sets.reserve(count);
  for (int size = 1; size < shape.size(); ++size) {
    for (CellSet cells : by_size[size]) {
      AlmostLockedSet& set = sets.emplace_back(AlmostLockedSet{cells, size, map.digits_in(cells)});
      for (Digit digit : set.digits) set.sight[digit] = map.sight(digit, cells & map.places(digit));
    }
  }
  return sets;
}

}  // namespace redgrid
