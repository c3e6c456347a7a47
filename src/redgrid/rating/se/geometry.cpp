#include "redgrid/rating/se/geometry.hpp"

namespace redgrid::se {
namespace {

constexpr Cell locate(House house, int place) {
  const int index = house % 9;
  if (house >= kColumns) return 9 * place + index;
  if (house >= kRows) return 9 * index + place;
  return 9 * (index / 3 * 3 + place / 3) + index % 3 * 3 + place % 3;
}

constexpr detail::Tables make_tables() {
  detail::Tables tables;
  const auto seat = [&](Candidate candidate, int kind, Constraint constraint, int option) {
    tables.seats[candidate][kind] = {static_cast<std::uint16_t>(constraint),
                                     static_cast<std::uint16_t>(option)};
    tables.members[constraint][option] = candidate;
  };
  for (House house = 0; house < kHouses; ++house) {
    for (int place = 0; place < 9; ++place) {
      const Cell cell = locate(house, place);
      tables.cells[house][place] = cell;
      tables.houses[cell][house / 9] = house;
      tables.house_sets[house].insert(cell);
      for (int digit = 0; digit < 9; ++digit) {
        seat(candidate_at(cell, digit), 1 + house / 9, digit_in(house, digit), place);
      }
    }
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (int digit = 0; digit < 9; ++digit) seat(candidate_at(cell, digit), 0, cell, digit);
    int count = 0;
    for (House house : tables.houses[cell]) {
      for (Cell peer : tables.cells[house]) {
        if (peer == cell || tables.peer_sets[cell].contains(peer)) continue;
        tables.peer_sets[cell].insert(peer);
        tables.peers[cell][count++] = peer;
      }
    }
  }
  return tables;
}

}  // namespace

constexpr detail::Tables detail::kTables = make_tables();

IndexSet places_in(House house, const CellSet& cells) {
  IndexSet places;
  for (int place = 0; place < 9; ++place) {
    if (cells.contains(cell_in(house, place))) places.insert(place);
  }
  return places;
}

}  // namespace redgrid::se
