// Aligned exclusion. Two or three base cells cannot take digits that would empty an excluder, a
// small cell that sees them all. A candidate that is in no combination left is false.

#include "redgrid/rating/se/finders.hpp"

namespace redgrid::se {
namespace {

/// What two base cells leave for a third. Each set holds the digits that the third cannot take, and
/// also kImpossible if the two cannot be so at all.
class Alignment {
 public:
  /// `third_sees` says which of the two the third cell is a peer of.
  Alignment(const Board& board, Cell a, Cell b, const CellSet& excluders, const CellSet& third_sees)
      : board_(board), a_(a), b_(b) {
    std::array<IndexSet, 20> contents;
    int count = 0;
    for (Cell cell : excluders) contents[count++] = board.digits(cell);
    const bool are_peers = peers_of(a).contains(b);

    given_a_.fill(kEverything);
    given_b_.fill(kEverything);
    for (int x : board.digits(a)) {
      for (int y : board.digits(b) - (are_peers ? IndexSet{x} : IndexSet{})) {
        IndexSet barred;
        if (third_sees.contains(a)) barred.insert(x);
        if (third_sees.contains(b)) barred.insert(y);
        for (int i = 0; i < count; ++i) barred |= barred_by(contents[i] - IndexSet{x, y});
        given_a_[x] &= barred;
        given_b_[y] &= barred;
        always_ &= barred;
      }
    }
  }

  /// The candidates of the two that leave the third none of these digits.
  CandidateSet victims(IndexSet third_digits = kImpossible) const {
    CandidateSet victims;
    for (int x : board_.digits(a_)) {
      if (third_digits.within(given_a_[x])) victims.insert(candidate_at(a_, x));
    }
    for (int y : board_.digits(b_)) {
      if (third_digits.within(given_b_[y])) victims.insert(candidate_at(b_, y));
    }
    return victims;
  }

  /// The victims in all three cells.
  CandidateSet victims_with(Cell third) const {
    CandidateSet all = victims(board_.digits(third));
    insert_members(all, third, board_.digits(third) & always_);
    return all;
  }

  /// Those of the cells, of two digits or more, that would have victims as the third.
  CellSet fruitful(const CellSet& thirds) const {
    CellSet cells;
    const auto admit = [&](IndexSet barred) {
      if (!barred.has_several()) return;
      for (Cell third : thirds) {
        if (board_.digits(third).within(barred)) cells.insert(third);
      }
    };
    for (int x : board_.digits(a_)) admit(given_a_[x]);
    for (int y : board_.digits(b_)) admit(given_b_[y]);
    if (always_.empty()) return cells;
    for (Cell third : thirds) {
      if (!(board_.digits(third) & always_).empty()) cells.insert(third);
    }
    return cells;
  }

 private:
  static constexpr IndexSet kImpossible{9};
  static constexpr IndexSet kEverything = IndexSet::all(10);

  /// An excluder's last digit is not for the third cell. Written without jumps.
  static IndexSet barred_by(IndexSet left) {
    const std::uint32_t last = left.bits() * !left.has_several();
    return IndexSet::from_bits(last | kEverything.bits() * left.empty());
  }

  const Board& board_;
  Cell a_;
  Cell b_;
  std::array<IndexSet, 9> given_a_;  ///< For each digit of one cell, whatever the other holds.
  std::array<IndexSet, 9> given_b_;
  IndexSet always_ = kEverything;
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
  const auto try_pair = [&](Cell a, Cell b, const CellSet& common) -> std::optional<Step> {
    // One cell loses a digit only if the excluders cover all the digits of the other.
    IndexSet covered;
    for (Cell cell : common) covered |= board.digits(cell);
    if (!board.digits(a).within(covered) && !board.digits(b).within(covered)) return std::nullopt;
    return eliminating(62, Alignment(board, a, b, common, {}).victims());
  };
  return search_pairs(board, board.cells_with(2, 2), try_pair);
}

std::optional<Step> find_triplet_exclusion(const Board& board) {
  const CellSet excluders = board.cells_with(2, 3);
  const auto try_pair = [&](Cell a, Cell b, const CellSet& common) -> std::optional<Step> {
    // The third cell is an excluder of one of the first two. Few would do even if they saw both,
    // and all their excluders, so only those few are tried.
    CellSet thirds = (excluders & (peers_of(a) | peers_of(b))) - CellSet{a, b};
    thirds = Alignment(board, a, b, common, {a, b}).fruitful(thirds);
    if (thirds.empty()) return std::nullopt;
    for (Cell seer : {a, b}) {
      for (Cell third : peers_in_order(seer)) {
        if (!thirds.contains(third)) continue;
        thirds.erase(third);
        const CellSet shared = common & peers_of(third);
        if (!shared.has_several()) continue;
        const Alignment alignment(board, a, b, shared, peers_of(third));
        if (auto step = eliminating(75, alignment.victims_with(third))) return step;
      }
    }
    return std::nullopt;
  };
  return search_pairs(board, excluders, try_pair);
}

}  // namespace redgrid::se
