#include "redgrid/neural/skill.hpp"

namespace redgrid::neural {

using enum Skill;

int pattern_size(Skill skill) {
  if (skill == NakedSingle || skill == HiddenSingle) return 1;
  return skill == NakedPair || skill == HiddenPair || skill == XWing ? 2 : 3;
}

Skill naked_skill(int pattern_size) {
  return std::array{NakedSingle, NakedPair, NakedTriple}.at(pattern_size - 1);
}

std::vector<Cut> cuts_for(Skill skill, const Shape& shape) {
  std::vector<Cut> cuts;
  if (skill == XWing || skill == Swordfish) {
    for (Digit digit : shape.digits()) {
      cuts.push_back(Cut::fish(digit, HouseKind::Row));
      cuts.push_back(Cut::fish(digit, HouseKind::Column));
    }
    return cuts;
  }
  const auto cut_of = is_naked(skill) ? Cut::naked : Cut::hidden;
  for (House house : shape.houses()) cuts.push_back(cut_of(house));
  return cuts;
}

bool is_pattern(const Slice& slice, LockedSet set) {
  if (set.rows.has_one()) return true;
  for (int row : set.rows) {
    if (slice[row].has_one()) return false;
  }
  return eliminates(slice, set);
}

IndexSet pattern_rows(const Slice& slice, int pattern_size) {
  IndexSet rows;
  for_each_locked_set(slice, pattern_size, [&](LockedSet set) {
    if (is_pattern(slice, set)) rows |= set.rows;
    return Visit::Continue;
  });
  return rows;
}

IndexSet occupied_rows(const Slice& slice) {
  IndexSet rows;
  for (int row = 0; row < slice.size(); ++row) {
    if (!slice[row].empty()) rows.insert(row);
  }
  return rows;
}

IndexSet columns_of(const Slice& slice, IndexSet rows) {
  IndexSet columns;
  for (int row : rows) columns |= slice[row];
  return columns;
}

}  // namespace redgrid::neural
