#include "redgrid/rating/se/board.hpp"

#include <algorithm>

namespace redgrid::se {

Board::Board(const Grid& puzzle) {
  std::array<IndexSet, kHouses> given;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == kBlank) continue;
    for (House house : houses_of(cell)) given[house].insert(puzzle[cell] - 1);
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != kBlank) continue;
    const auto [box, row, column] = houses_of(cell);
    for (int digit : IndexSet::all(9) - given[box] - given[row] - given[column]) {
      for (const Seat seat : seats_of(candidate_at(cell, digit))) {
        options_[seat.constraint].insert(seat.option);
      }
    }
  }
}

bool Board::is_solved() const {
  return std::all_of(options_.begin(), options_.begin() + kCells,
                     [](IndexSet left) { return left.empty(); });
}

IndexSet Board::open_places(House house) const {
  IndexSet open;
  for (int digit = 0; digit < 9; ++digit) open |= places(house, digit);
  return open;
}

CellSet Board::cells_with(int least, int most) const {
  CellSet cells;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int count = digits(cell).size();
    if (least <= count && count <= most) cells.insert(cell);
  }
  return cells;
}

CandidateSet Board::candidates(const CellSet& cells, IndexSet wanted) const {
  CandidateSet found;
  for (Cell cell : cells) insert_members(found, cell, digits(cell) & wanted);
  return found;
}

void Board::place(Candidate candidate) {
  for (const Seat seat : seats_of(candidate)) {
    for (int option : options(seat.constraint)) eliminate(member_of(seat.constraint, option));
  }
}

void Board::apply(const Step& step) {
  if (step.placement) {
    place(*step.placement);
  } else {
    for (Candidate candidate : step.eliminations) eliminate(candidate);
  }
}

}  // namespace redgrid::se
