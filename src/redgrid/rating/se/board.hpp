#pragma once

#include <array>
#include <optional>

#include "redgrid/rating/se/geometry.hpp"
#include "redgrid/rating/se/rating.hpp"

namespace redgrid::se {

/// What a finder found. A step that places a digit does nothing else.
struct Step {
  Tenths rating;
  std::optional<Candidate> placement;
  CandidateSet eliminations;
};

/// The step that makes these eliminations, if there are any.
inline std::optional<Step> eliminating(Tenths rating, const CandidateSet& eliminations) {
  if (eliminations.empty()) return std::nullopt;
  return Step{.rating = rating, .eliminations = eliminations};
}

/// A position, as the options left to each constraint. One that a placed digit meets has none.
class Board {
 public:
  Board() = default;
  explicit Board(const Grid& puzzle);

  IndexSet options(Constraint constraint) const { return options_[constraint]; }
  IndexSet digits(Cell cell) const { return options_[cell]; }
  IndexSet places(House house, int digit) const { return options_[digit_in(house, digit)]; }

  bool is_solved() const;
  IndexSet open_places(House house) const;
  /// The cells that have from `least` to `most` candidates.
  CellSet cells_with(int least, int most) const;
  /// What is left of these digits in these cells.
  CandidateSet candidates(const CellSet& cells, IndexSet wanted) const;

  void eliminate(Candidate candidate) {
    for (const Seat seat : seats_of(candidate)) options_[seat.constraint].erase(seat.option);
  }
  void place(Candidate candidate);
  void apply(const Step& step);

  bool operator==(const Board&) const = default;

 private:
  std::array<IndexSet, kConstraints> options_;
};

/// Adds the candidates that these options of a constraint stand for.
inline void insert_members(CandidateSet& set, Constraint constraint, IndexSet options) {
  for (int option : options) set.insert(member_of(constraint, option));
}

}  // namespace redgrid::se
