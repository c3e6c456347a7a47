// Aligned exclusion. Two or three base cells cannot take digits that would empty an excluder, a
// small cell that sees them all. A candidate that is in no combination left is false.

#include "redgrid/rating/se/finders.hpp"

namespace redgrid::se {
namespace {

/// Tries all combinations of digits in `kSize` base cells.
template <int kSize>
class Alignment {
 public:
  Alignment(const Board& board, std::array<Cell, kSize> base, const CellSet& excluders)
      : board_(board), base_(base) {
    for (Cell cell : excluders) excluders_[excluder_count_++] = board.digits(cell);
  }

  CandidateSet victims() {
    combine<0>({});
    CandidateSet victims;
    for (int i = 0; i < kSize; ++i) {
      insert_members(victims, base_[i], board_.digits(base_[i]) - possible_[i]);
    }
    return victims;
  }

 private:
  /// Whether the digits chosen for the cells before `kAt`, together `used`, can be completed.
  template <int kAt>
  bool combine(IndexSet used) {
    IndexSet allowed = board_.digits(base_[kAt]);
    for (int i = 0; i < kAt; ++i) {
      if (peers_of(base_[kAt]).contains(base_[i])) allowed.erase(chosen_[i]);
    }
    if constexpr (kAt == kSize - 1) {
      for (int i = 0; i < excluder_count_; ++i) {
        const IndexSet left = excluders_[i] - used;
        if (left.empty()) return false;
        allowed -= has_several(left) ? IndexSet{} : left;
      }
    } else {
      for (int digit : allowed) {
        chosen_[kAt] = digit;
        if (!combine<kAt + 1>(used | IndexSet{digit})) allowed.erase(digit);
      }
    }
    possible_[kAt] |= allowed;
    return !allowed.empty();
  }

  const Board& board_;
  std::array<Cell, kSize> base_;
  std::array<IndexSet, 20> excluders_;
  int excluder_count_ = 0;
  std::array<int, kSize> chosen_{};
  std::array<IndexSet, kSize> possible_;
};

/// The first step that `try_pair` makes of two open cells with two or more excluders in common.
template <class Function>
std::optional<Step> search_pairs(const Board& board, const CellSet& excluders,
                                 const Function& try_pair) {
  CellSet earlier;
  for (Cell second : board.cells_with(2, 9)) {
    for (Cell first : earlier) {
      const CellSet common = excluders & peers_of(first) & peers_of(second);
      if (!common.has_several()) continue;
      if (auto step = try_pair(first, second, common)) return step;
    }
    earlier.insert(second);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> find_pair_exclusion(const Board& board) {
  return search_pairs(board, board.cells_with(2, 2), [&](Cell a, Cell b, const CellSet& common) {
    return eliminating(62, Alignment<2>(board, {a, b}, common).victims());
  });
}

std::optional<Step> find_triplet_exclusion(const Board& board) {
  const CellSet excluders = board.cells_with(2, 3);
  return search_pairs(board, excluders, [&](Cell a, Cell b, const CellSet& common) {
    // The third cell is an excluder of one of the first two.
    CellSet untried = excluders - CellSet{a, b};
    for (Cell seer : {a, b}) {
      for (Cell third : peers_in_order(seer)) {
        if (!untried.contains(third)) continue;
        untried.erase(third);
        const CellSet shared = common & peers_of(third);
        if (!shared.has_several()) continue;
        if (auto step = eliminating(75, Alignment<3>(board, {a, b, third}, shared).victims())) {
          return step;
        }
      }
    }
    return std::optional<Step>();
  });
}

}  // namespace redgrid::se
