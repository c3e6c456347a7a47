// Naked sets, hidden sets and fish. Of nine parallel constraints, n whose options lie in n columns
// use those columns up.

#include <algorithm>
#include <tuple>
#include <vector>

#include "redgrid/rating/se/combinations.hpp"
#include "redgrid/rating/se/finders.hpp"

namespace redgrid::se {
namespace {

/// Nine constraints whose options mean the same: the cells of a house, the digits of a house, or
/// one digit in all rows or all columns.
struct Parallels {
  template <class Function>
  Parallels(const Board& board, const Function& constraint_at) {
    for (int row = 0; row < 9; ++row) {
      constraints[row] = constraint_at(row);
      rows[row] = board.options(constraints[row]);
    }
  }

  /// Visits the locked sets of a size, provided that `least_open` rows are open.
  template <class Function>
  Visit for_each_set(int size, int least_open, const Function& visit) const {
    int open = 0;
    std::uint32_t fitting = 0;
    for (int row = 0; row < 9; ++row) {
      const int options = rows[row].size();
      open += options > 0;
      fitting |= static_cast<std::uint32_t>(2 <= options && options <= size) << row;
    }
    const IndexSet eligible = IndexSet::from_bits(fitting);
    if (open < least_open || eligible.size() < size) return Visit::Continue;
    return for_each_combination(rows, eligible, size, size, {}, visit);
  }

  std::optional<Pattern> pattern_of(LockedSet set) const {
    Pattern pattern{.confined_to = set.columns};
    for (int row : set.rows) pattern.base.insert(constraints[row]);
    for (int row : IndexSet::all(9) - set.rows) {
      insert_members(pattern.eliminations, constraints[row], rows[row] & set.columns);
    }
    if (pattern.eliminations.empty()) return std::nullopt;
    return pattern;
  }

  std::array<Constraint, 9> constraints;
  Rows rows;
};

Parallels parallels_of(const Board& board, House house, SetKind kind) {
  return Parallels(board, [&](int row) {
    return kind == SetKind::Naked ? cell_in(house, row) : digit_in(house, row);
  });
}

Visit for_each_subset(const Board& board, SetKind kind, int size, Visitor<Pattern> visit) {
  const int least_open = kind == SetKind::Naked ? 2 * size : 2 * size + 1;
  for (House first : kColumnsFirst) {
    for (House house = first; house < first + 9; ++house) {
      const Parallels parallels = parallels_of(board, house, kind);
      const Visit outcome = parallels.for_each_set(size, least_open, [&](LockedSet set) {
        const std::optional<Pattern> pattern = parallels.pattern_of(set);
        return pattern ? visit(*pattern) : Visit::Continue;
      });
      if (outcome == Visit::Stop) return Visit::Stop;
    }
  }
  return Visit::Continue;
}

/// The original tries every digit on one combination of lines before the next. Searching digit by
/// digit is far quicker, so the few fish found are put in that order afterwards.
Visit for_each_fish(const Board& board, int size, Visitor<Pattern> visit) {
  struct Fish {
    std::tuple<std::uint32_t, int> lines_and_digit;
    Pattern pattern;
  };
  for (House lines : {kColumns, kRows}) {
    std::vector<Fish> found;
    for (int digit = 0; digit < 9; ++digit) {
      const Parallels parallels(board, [&](int row) { return digit_in(lines + row, digit); });
      parallels.for_each_set(size, 2 * size, [&](LockedSet set) {
        if (const auto pattern = parallels.pattern_of(set)) {
          found.push_back({{set.rows.bits(), digit}, *pattern});
        }
        return Visit::Continue;
      });
    }
    std::sort(found.begin(), found.end(),
              [](const Fish& a, const Fish& b) { return a.lines_and_digit < b.lines_and_digit; });
    for (const Fish& fish : found) {
      if (visit(fish.pattern) == Visit::Stop) return Visit::Stop;
    }
  }
  return Visit::Continue;
}

}  // namespace

Visit for_each_locked_set(const Board& board, SetKind kind, int size, Visitor<Pattern> visit) {
  return kind == SetKind::Fish ? for_each_fish(board, size, visit)
                               : for_each_subset(board, kind, size, visit);
}

std::optional<Step> find_locked_set(const Board& board, SetKind kind, int size, Tenths rating) {
  std::optional<Step> step;
  for_each_locked_set(board, kind, size, [&](const Pattern& pattern) {
    step = eliminating(rating, pattern.eliminations);
    return Visit::Stop;
  });
  return step;
}

std::optional<Step> find_direct_hidden_set(const Board& board, int size, Tenths rating) {
  std::optional<Step> step;
  for (House first : kColumnsFirst) {
    for (House house = first; house < first + 9 && !step; ++house) {
      const Parallels digits = parallels_of(board, house, SetKind::Hidden);
      digits.for_each_set(size, size + 1, [&](LockedSet set) {
        for (int digit : IndexSet::all(9) - set.rows) {
          const IndexSet left = digits.rows[digit] - set.columns;
          if (!digits.rows[digit].has_several() || !left.has_one()) continue;
          step = {.rating = rating, .placement = member_of(digit_in(house, digit), left.lowest())};
          return Visit::Stop;
        }
        return Visit::Continue;
      });
    }
  }
  return step;
}

}  // namespace redgrid::se
