// Every count begins by visiting solutions. One that finds many starts again in pieces, which the
// threads share, and which at 9x9 are counted by their chutes.

#include "redgrid/search/counter.hpp"

#include <algorithm>

#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/search/backtrack.hpp"
#include "redgrid/search/chutes.hpp"
#include "redgrid/search/lane_solver.hpp"
#include "redgrid/search/rule_solver.hpp"

namespace redgrid {
namespace {

/// So many take about as long to visit as the smallest count by chutes takes.
constexpr std::uint64_t kFewSolutions = 1000;

/// The limit for the first try. Near that, visiting all is quicker than starting again.
std::uint64_t first_limit(std::uint64_t limit) {
  return limit <= 20 * kFewSolutions ? limit : kFewSolutions;
}

/// As `for_each_solution`, but without making a grid of each on a classic board.
Count count_by_visiting(const Grid& puzzle, std::uint64_t limit, const Stop& stop) {
  const auto ignore = [](const auto&) { return Visit::Continue; };
  if (RuleSolver::suits(puzzle.shape())) return for_each_solution(puzzle, limit, ignore, stop);
  return backtrack(Propagator(puzzle), limit, ignore, stop);
}

Cell widest_cell(const Position& position) {
  Cell widest = 0;
  for (Cell cell = 1; cell < position.shape().cell_count(); ++cell) {
    if (position.candidates(cell).size() > position.candidates(widest).size()) widest = cell;
  }
  return widest;
}

/// Cuts a puzzle into pieces that share no solution, by trying each digit of the widest cell.
class Pieces {
 public:
  struct Piece {
    Position position;
    double share;  ///< Of the whole, if every digit of a cell were as likely.
  };

  explicit Pieces(const Grid& puzzle) : uncut_{{Position(puzzle), 1}} {}

  template <class Test>
  std::optional<Grid> next(Test is_small) {
    while (!uncut_.empty()) {
      const Piece piece = std::move(uncut_.back());
      uncut_.pop_back();
      const Position& position = piece.position;
      if (position.open_count() == 0 || is_small(piece)) return position.grid();
      const Cell cell = widest_cell(position);
      const DigitSet digits = position.candidates(cell);
      for (Digit digit : digits) {
        uncut_.push_back({position, piece.share / digits.size()});
        uncut_.back().position.place({cell, digit});
      }
    }
    return std::nullopt;
  }

 private:
  std::vector<Piece> uncut_;
};

/// Counts its owner among the users for as long as it lives.
class InUse {
 public:
  explicit InUse(std::atomic<int>& users) : users_(users) { ++users_; }
  InUse(const InUse&) = delete;
  InUse& operator=(const InUse&) = delete;
  ~InUse() { --users_; }

 private:
  std::atomic<int>& users_;
};

}  // namespace

Count Counter::count(const Grid& puzzle, const Stop& stop) {
  if (puzzle.shape().is_classic()) {
    const PackedGrid packed = puzzle.packed();
    return count({&packed, 1}, stop).front();
  }
  const InUse in_use(users_);
  const Count first = count_by_visiting(puzzle, threads_ > 1 ? first_limit(limit_) : limit_, stop);
  const bool has_more = first.end == Count::End::Limit && first.solutions < limit_;
  return has_more ? count_many(puzzle, stop) : first;
}

std::vector<Count> Counter::count(std::span<const PackedGrid> puzzles, const Stop& stop) {
  const InUse in_use(users_);
  std::vector<std::uint64_t> found(puzzles.size());
  const std::uint64_t few = first_limit(limit_);
  bool stopped =
      lanes::run({.puzzles = puzzles, .limit = few, .counts = found, .stop = stop}).stopped;
  std::vector<Count> counts(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    counts[i] = {found[i], found[i] == limit_ ? Count::End::Limit : Count::End::Exhausted};
    if (found[i] == few && few < limit_ && !stopped) counts[i] = count_many(Grid(puzzles[i]), stop);
    stopped |= counts[i].end == Count::End::Timeout;
  }
  if (stopped) {
    for (Count& each : counts) each.end = Count::End::Timeout;
  }
  return counts;
}

Count Counter::count_many(const Grid& puzzle, const Stop& stop) const {
  constexpr int kPiecesPerThread = 128;
  const int threads = std::max(1, threads_ / users_);
  const bool by_chutes = puzzle.shape().is_classic();
  // Larger pieces count faster, but take more memory, and would count far past a low limit.
  const double most_cost = std::min(5e7, 8 * static_cast<double>(limit_));
  const auto is_small = [&](const Pieces::Piece& piece) {
    return by_chutes ? Chutes(piece.position.grid()).cost() <= most_cost
                     : threads == 1 || piece.share * kPiecesPerThread * threads <= 1;
  };

  Pieces pieces(puzzle);
  std::atomic<std::uint64_t> left = limit_;
  std::atomic<bool> stopped = false;
  ordered_map(
      threads, [&] { return left == 0 || stopped ? std::nullopt : pieces.next(is_small); },
      [&](const Grid& piece) {
        const std::uint64_t limit = std::max<std::uint64_t>(left, 1);
        return by_chutes ? Chutes(piece).count(limit, stop) : count_by_visiting(piece, limit, stop);
      },
      [&](Count count) {
        left -= std::min<std::uint64_t>(left, count.solutions);
        if (count.end == Count::End::Timeout || stop.requested()) stopped = true;
      });
  if (left == 0) return {limit_, Count::End::Limit};
  if (stopped) return {std::max(limit_ - left, kFewSolutions), Count::End::Timeout};
  return {limit_ - left};
}

}  // namespace redgrid
