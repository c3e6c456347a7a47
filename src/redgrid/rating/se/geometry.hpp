#pragma once

// The 9x9 board as an exact cover: 729 candidates, and 324 constraints of nine candidates each, of
// which exactly one is true. The numbering is such that rising order is the original's scan order.
//
//   digit        0-8
//   house        0-8 boxes, 9-17 rows, 18-26 columns; its places 0-8 are in reading order
//   candidate    9 * cell + digit
//   constraint   cell                      its options are digits
//                81 + 9 * house + digit    its options are places

#include <array>
#include <cstdint>

#include "redgrid/board/shape.hpp"
#include "redgrid/rating/se/bit_set.hpp"

namespace redgrid::se {

using House = int;
using Candidate = int;
using Constraint = int;

inline constexpr int kCells = 81;
inline constexpr int kHouses = 27;
inline constexpr int kCandidates = 729;
inline constexpr int kConstraints = 324;

using CellSet = BitSet<kCells>;
using CandidateSet = BitSet<kCandidates>;
using ConstraintSet = BitSet<kConstraints>;

/// The first house of each kind.
inline constexpr House kBoxes = 0;
inline constexpr House kRows = 9;
inline constexpr House kColumns = 18;

/// Singles and subsets scan columns before rows. All other finders go by house number.
inline constexpr std::array kColumnsFirst{kBoxes, kColumns, kRows};

constexpr Candidate candidate_at(Cell cell, int digit) { return 9 * cell + digit; }
constexpr Cell cell_of(Candidate candidate) { return candidate / 9; }
constexpr int digit_of(Candidate candidate) { return candidate % 9; }
constexpr Constraint digit_in(House house, int digit) { return kCells + 9 * house + digit; }

/// Where a candidate stands in one of its four constraints.
struct Seat {
  std::uint16_t constraint;
  std::uint16_t option;
};

namespace detail {

struct Tables {
  std::array<std::array<std::uint8_t, 9>, kHouses> cells{};
  std::array<std::array<House, 3>, kCells> houses{};
  std::array<CellSet, kHouses> house_sets{};
  std::array<CellSet, kCells> peer_sets{};
  std::array<std::array<std::uint8_t, 20>, kCells> peers{};
  std::array<std::array<Seat, 4>, kCandidates> seats{};
  std::array<std::array<std::uint16_t, 9>, kConstraints> members{};
};

extern const Tables kTables;

}  // namespace detail

inline Cell cell_in(House house, int place) { return detail::kTables.cells[house][place]; }
inline const CellSet& cells_of(House house) { return detail::kTables.house_sets[house]; }

/// Box, row, column.
inline const auto& houses_of(Cell cell) { return detail::kTables.houses[cell]; }

inline const CellSet& peers_of(Cell cell) { return detail::kTables.peer_sets[cell]; }
/// Those of the box, then the rest of the row, then the rest of the column.
inline const auto& peers_in_order(Cell cell) { return detail::kTables.peers[cell]; }

/// Cell, box, row, column.
inline const auto& seats_of(Candidate candidate) { return detail::kTables.seats[candidate]; }
inline Candidate member_of(Constraint constraint, int option) {
  return detail::kTables.members[constraint][option];
}

/// The places of a house that hold any of the cells.
IndexSet places_in(House house, const CellSet& cells);

}  // namespace redgrid::se
