// A constraint with one option left. The scale finds a house's last cell easiest, and a cell's last
// digit hardest.

#include "redgrid/rating/se/finders.hpp"

namespace redgrid::se {
namespace {

Step placing(const Board& board, Constraint single, Tenths rating) {
  return {.rating = rating, .placement = member_of(single, board.options(single).lowest())};
}

std::optional<Step> first_single(const Board& board, Constraint first, int count, Tenths rating) {
  for (Constraint constraint = first; constraint < first + count; ++constraint) {
    if (board.options(constraint).has_one()) return placing(board, constraint, rating);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Step> find_hidden_single(const Board& board) {
  for (House kind : kColumnsFirst) {
    for (House house = kind; house < kind + 9; ++house) {
      if (board.open_places(house).has_one()) return first_single(board, digit_in(house, 0), 9, 10);
    }
  }
  for (House kind : kColumnsFirst) {
    if (auto step = first_single(board, digit_in(kind, 0), 81, kind == kBoxes ? 12 : 15)) {
      return step;
    }
  }
  return std::nullopt;
}

std::optional<Step> find_naked_single(const Board& board) {
  return first_single(board, 0, kCells, 23);
}

}  // namespace redgrid::se
