#pragma once

// Splitting nodes that propagation cannot advance.

#include "redgrid/search/lanes/nodes.hpp"

namespace redgrid::lanes::REDGRID_ISA {

/// Picks a cell with two candidates (else three, else any open cell), and among those the one with
/// the most open cells in its row, box and column. Returns 32 * band + bit.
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

  // A key is score << 8 | position, so a maximum of keys carries its cell along.
  Vec column_key[9];
  Vec best{};
  for (int c = 0; c < 9; ++c) {
    const auto part = [&](int b) { return (open[b] >> c & kEachRow) << b; };
    column_key[c] = (popcount(part(0) | part(1) | part(2)) << 8) + c;
  }
  for (int b = 0; b < 3; ++b) {
    const Vec eligible = has_pair ? pairs[b] : has_triple ? triples[b] : open[b];
#pragma GCC unroll 9
    for (int triad = 0; triad < 9; ++triad) {
      const int row = 10 * (triad / 3);
      const int first = 3 * (triad % 3);
      const Vec peers = open[b] & (kRow << row | kEachRow * 7 << first);
      const Vec key = (popcount(peers) << 8) + (32 * b + row);
#pragma GCC unroll 3
      for (int c = first; c < first + 3; ++c) {
        best = max(best, (eligible & 1 << (row + c)) != 0 ? key + column_key[c] : 0);
      }
    }
  }
  return best & 255;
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
  is.settled() = is_not.settled() = parents.words[27] + bit;
  is.puzzle() = is_not.puzzle() = parents.puzzle();
  is.live = is_not.live = parents.live;
}

}  // namespace redgrid::lanes::REDGRID_ISA
