#pragma once

// Splitting nodes that propagation cannot advance.

#include "redgrid/search/lanes/nodes.hpp"

namespace redgrid::lanes::REDGRID_ISA {

// To rank cells, each row's ten bits of a word hold the key of one cell in that row:
//
//   bit   9       | 8 7 6 5 4  | 3 2 1 0
//        eligible | open peers | column
inline constexpr Word kKey = 1023;
inline constexpr int kPeersShift = 4;

/// Gives each row the sum of all three rows' counts.
inline Vec sum_of_rows(Vec counts) {
  return counts + next_row(counts) + (counts << 10 | counts >> 20);
}

/// Picks a cell with two candidates (else three, else any open cell), and among those the one with
/// the most open peers, which is where a guess has the most effect. Returns 32 * band + bit.
inline Vec choose_cell(const Nodes& nodes) {
  Vec open[3];
  Vec pairs[3];
  Vec triples[3];
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
    const Tally tally = nodes.tally(b);
    open[b] = tally.two;
    pairs[b] = tally.two & ~tally.three;
    triples[b] = tally.three & ~tally.four;
  }
  const auto has_pair = (pairs[0] | pairs[1] | pairs[2]) != 0;
  const auto has_triple = (triples[0] | triples[1] | triples[2]) != 0;

  // A count of 1 for each row whose cell in that band and column is open.
  const auto count = [&](int b, int c) {
    return shifted(open[b], kPeersShift - c) & kEachRow << kPeersShift;
  };
  Vec columns[9];
#pragma GCC unroll 9
  for (int c = 0; c < 9; ++c) columns[c] = count(0, c) + count(1, c) + count(2, c);

  Vec best{};  // key << 8 | 32 * band + 10 * row
  for (int b = 0; b < 3; ++b) {
    const Vec eligible = has_pair ? pairs[b] : has_triple ? triples[b] : open[b];
    Vec triads[3];
#pragma GCC unroll 3
    for (int t = 0; t < 3; ++t) {
      triads[t] = count(b, 3 * t) + count(b, 3 * t + 1) + count(b, 3 * t + 2);
    }

    Vec best_of_row[3] = {};
#pragma GCC unroll 9
    for (int c = 0; c < 9; ++c) {
      const Vec rest_of_row = triads[0] + triads[1] + triads[2] - triads[c / 3];
      const Vec box_and_rest_of_column = sum_of_rows(triads[c / 3] + columns[c] - count(b, c));
      const Vec keys =
          (eligible << (9 - c) & kGuards) + rest_of_row + box_and_rest_of_column + kEachRow * c;
#pragma GCC unroll 3
      for (int r = 0; r < 3; ++r) best_of_row[r] = max(best_of_row[r], keys & kKey << 10 * r);
    }
#pragma GCC unroll 3
    for (int r = 0; r < 3; ++r) {
      best = max(best, shifted(best_of_row[r], 8 - 10 * r) + (32 * b + 10 * r));
    }
  }
  return (best & 255) + (best >> 8 & 15);
}

/// Splits each node on the lowest digit of its chosen cell: the cell is that digit, or it is not.
inline void branch(const Nodes& parents, Nodes& is, Nodes& is_not) {
  const Vec position = choose_cell(parents);
  const Vec bit = (Vec{} + 1) << (position & 31);
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
    const Vec cell = position >> 5 == b ? bit : 0;
    Vec taken{};  // The cell, once a lower digit has it.
#pragma GCC unroll 9
    for (int d = 0; d < 9; ++d) {
      const Vec x = parents.places(d, b);
      const Vec lowest = x & cell & ~taken;
      is.places(d, b) = x & ~taken;
      is_not.places(d, b) = x ^ lowest;
      taken |= lowest;
    }
  }
  is.settled() = is_not.settled() = parents.settled() + bit;
  is.puzzle() = is_not.puzzle() = parents.puzzle();
  is.live = is_not.live = parents.live;
}

}  // namespace redgrid::lanes::REDGRID_ISA
