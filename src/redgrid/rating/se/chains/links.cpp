#include "redgrid/rating/se/chains/links.hpp"

namespace redgrid::se {

void Links::connect(const Board& board, Reach reach) {
  candidates.clear();
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (!board.digits(cell).has_several()) continue;
    for (int digit : board.digits(cell)) candidates.push_back(candidate_at(cell, digit));
  }
  for (Candidate candidate : candidates) {
    rivals[candidate].clear();
    partners[candidate].clear();
    const auto& seats = seats_of(candidate);
    for (int kind = first_seat(reach); kind < 4; ++kind) {
      const auto [constraint, option] = seats[kind];
      const IndexSet others = board.options(constraint) - IndexSet{option};
      // The three places of a line that lie in the box have been listed with the box.
      const IndexSet listed = IndexSet::from_bits(kind < 2 ? 0 : 0b111U << option / 3 * 3);
      for (int other : others - listed) rivals[candidate].push_back(member_of(constraint, other));
      if (others.has_one() && (kind == 0 || reach != Reach::Cells)) {
        const bool in_box_too =
            others.within(listed) && board.options(seats[1].constraint).has_two();
        partners[candidate].push_back_if(!in_box_too, member_of(constraint, others.lowest()));
      }
    }
  }
}

Constraint weak_link(Candidate a, Candidate b) {
  int kind = 0;
  while (seats_of(a)[kind].constraint != seats_of(b)[kind].constraint) ++kind;
  return seats_of(a)[kind].constraint;
}

Constraint strong_link(const Board& board, Candidate a, Candidate b) {
  for (int kind = 0; kind < 3; ++kind) {
    const Constraint constraint = seats_of(a)[kind].constraint;
    if (constraint == seats_of(b)[kind].constraint && board.options(constraint).has_two()) {
      return constraint;
    }
  }
  return seats_of(a)[3].constraint;
}

}  // namespace redgrid::se
