#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "redgrid/rating/se/board.hpp"

namespace redgrid::se {

/// Up to `kCapacity` candidates, in the order they were added.
template <int kCapacity>
class CandidateList {
 public:
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Candidate operator[](int index) const { return items_[index]; }
  const std::uint16_t* begin() const { return items_.data(); }
  const std::uint16_t* end() const { return items_.data() + size_; }

  void clear() { size_ = 0; }
  void push_back(Candidate candidate) { push_back_if(true, candidate); }

  /// Without a jump, for conditions that the processor cannot predict.
  void push_back_if(bool wanted, Candidate candidate) {
    assert(size_ + wanted <= kCapacity);
    items_[size_] = static_cast<std::uint16_t>(candidate);
    size_ += wanted;
  }

 private:
  int size_ = 0;
  std::array<std::uint16_t, kCapacity + 1> items_;
};

/// Which links a chain may use: those within a cell, those within a house, or both.
enum class Reach { Cells, Houses, Both };

/// The first of a candidate's `seats_of` that a chain of this reach may use.
constexpr int first_seat(Reach reach) { return reach == Reach::Houses ? 1 : 0; }

/// The links of a position, each list in the original's order: cell, box, row, column.
struct Links {
  /// Rivals in a house count at any reach, since no chain could leave its cell without them.
  void connect(const Board& board, Reach reach);

  CandidateList<kCandidates> candidates;  ///< Those of cells with two or more.
  /// Weak links: what a candidate turns off when it is on.
  std::array<CandidateList<28>, kCandidates> rivals;
  /// Strong links: what a candidate turns on when it is off.
  std::array<CandidateList<4>, kCandidates> partners;
};

inline bool are_rivals(Candidate a, Candidate b) {
  if (cell_of(a) == cell_of(b)) return a != b;
  return digit_of(a) == digit_of(b) && peers_of(cell_of(a)).contains(cell_of(b));
}

/// The first constraint that makes two candidates rivals, and the first that makes them partners.
Constraint weak_link(Candidate a, Candidate b);
Constraint strong_link(const Board& board, Candidate a, Candidate b);

}  // namespace redgrid::se
