#include "redgrid/search/propagator.hpp"

namespace redgrid {

/// The consequences that are still to be followed.
struct Propagator::Agenda {
  explicit Agenda(HouseWeights& to_add_to) : weights(to_add_to) {}

  /// Cells whose digit has yet to leave their peers. Each cell is settled at most once.
  std::array<Cell, kMaxCells> settled;
  int settled_count = 0;
  /// The rows, columns and boxes that have lost a candidate since their last look for singles.
  std::array<IndexSet, 3> changed{};
  HouseWeights& weights;
};

Propagator::Propagator(const Grid& givens)
    : shape_(givens.shape()), candidates_(shape_.cell_count()), dead_(has_clash(givens)) {
  HouseWeights unused(shape_);
  Agenda agenda(unused);
  agenda.changed.fill(IndexSet::all(shape_.size()));
  const Position position(givens);
  for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
    candidates_[cell] = position.options(cell);
    dead_ |= candidates_[cell].empty();
    if (position.candidates(cell).has_one()) agenda.settled[agenda.settled_count++] = cell;
  }
  propagate(agenda);
}

void Propagator::keep_only(Cell cell, DigitSet digits, HouseWeights& weights) {
  if (dead_ || candidates_[cell].within(digits)) return;
  Agenda agenda(weights);
  narrow(cell, digits, agenda);
  propagate(agenda);
}

/// The cell must have a candidate outside `digits`.
inline void Propagator::narrow(Cell cell, DigitSet digits, Agenda& agenda) {
  const DigitSet left = candidates_[cell] &= digits;
  if (left.empty()) {
    dead_ = true;
    agenda.weights.add(cell);
  }
  if (left.has_one()) agenda.settled[agenda.settled_count++] = cell;
  for (int kind = 0; kind < 3; ++kind) {
    agenda.changed[kind].insert(shape_.houses_of(cell)[kind].index);
  }
}

void Propagator::place_hidden_singles(House house, Agenda& agenda) {
  DigitSet once;
  DigitSet twice;
  DigitSet settled;
  for (Cell cell : shape_.cells_of(house)) {
    const DigitSet digits = candidates_[cell];
    twice |= once & digits;
    once |= digits;
    settled |= digits.has_one() ? digits : DigitSet{};
  }
  if (once != shape_.digits()) {
    dead_ = true;
    agenda.weights.add(house);
    return;
  }
  const DigitSet hidden = once - twice - settled;
  if (hidden.empty()) return;
  // A cell with two of them keeps one. The other then has no place, as the next look will show.
  for (Cell cell : shape_.cells_of(house)) {
    const DigitSet own = candidates_[cell] & hidden;
    if (!own.empty()) narrow(cell, {own.lowest()}, agenda);
  }
}

void Propagator::propagate(Agenda& agenda) {
  while (!dead_) {
    if (agenda.settled_count > 0) {
      const Cell cell = agenda.settled[--agenda.settled_count];
      const DigitSet digit = candidates_[cell];
      for (Cell peer : shape_.peers(cell)) {
        if (!(candidates_[peer] & digit).empty()) narrow(peer, shape_.digits() - digit, agenda);
      }
      continue;
    }
    int kind = 0;
    while (kind < 3 && agenda.changed[kind].empty()) ++kind;
    if (kind == 3) return;
    const House house{static_cast<HouseKind>(kind), agenda.changed[kind].lowest()};
    agenda.changed[kind].erase(house.index);
    place_hidden_singles(house, agenda);
  }
}

std::optional<Cell> Propagator::most_urgent_cell(const HouseWeights& weights) const {
  return weights.most_urgent_cell(
      [&](Cell cell) { return candidates_[cell].has_one() ? 0 : candidates_[cell].size(); });
}

Grid Propagator::grid() const {
  Grid grid(shape_);
  for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
    if (candidates_[cell].has_one()) grid.set(cell, candidates_[cell].lowest());
  }
  return grid;
}

}  // namespace redgrid
