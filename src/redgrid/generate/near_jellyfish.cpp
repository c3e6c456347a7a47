#include "redgrid/generate/near_jellyfish.hpp"

#include <algorithm>
#include <array>

#include "redgrid/board/slice.hpp"

namespace redgrid {
namespace {

constexpr int kLines = 4;

/// Some rows of a slice, and the columns in which they have more than 0, 1, 2 and 3 bits.
struct Base {
  IndexSet rows;
  std::array<IndexSet, kLines> over;

  Base with(int row, IndexSet bits) const {
    Base grown{rows | IndexSet{row}, {over[0] | bits}};
    for (int i = 1; i < kLines; ++i) grown.over[i] = over[i] | (over[i - 1] & bits);
    return grown;
  }

  /// The bits outside its four fullest columns.
  int fins() const {
    int count = 0;
    for (IndexSet columns : over) count += std::max(0, columns.size() - kLines);
    return count;
  }
};

/// The least of `fewest` and the fins of each way to complete the base with rows from `choices`.
int fewest_fins(const Slice& slice, const Base& base, IndexSet choices, int fewest) {
  const int fins = base.fins();
  if (fins >= fewest) return fewest;
  if (base.rows.size() == kLines) {
    // A column with just one bit would leave a smaller fish.
    const bool is_whole = base.over[1].size() >= kLines;
    return is_whole && (fins > 0 || eliminates(slice, {base.rows, base.over[0]})) ? fins : fewest;
  }
  for (int row : IndexSet(choices)) {
    choices.erase(row);
    fewest = fewest_fins(slice, base.with(row, slice[row]), choices, fewest);
  }
  return fewest;
}

}  // namespace

int distance_to_jellyfish(const Position& position) {
  int fewest = position.shape().cell_count();
  for (Digit digit : position.shape().digits()) {
    for (HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
      const Slice slice = Cut::fish(digit, kind).from(position);
      IndexSet open;
      for (int row = 0; row < slice.size(); ++row) {
        if (!slice[row].empty()) open.insert(row);
      }
      // With fewer open lines, the others would make a smaller fish that removes the same.
      if (open.size() < 2 * kLines) break;
      fewest = fewest_fins(slice, {}, open, fewest);
    }
  }
  return fewest;
}

}  // namespace redgrid
