#pragma once

// From grids to nodes and back. On the way, a band is four planes: bit i of plane k is bit k of the
// digit in the band's cell i.

#include <span>

#include "redgrid/board/position.hpp"
#include "redgrid/search/lanes/nodes.hpp"

namespace redgrid::lanes::REDGRID_ISA {

struct Planes {
  Vec bits[3][4];
};

inline Vec with_guards(Vec x) { return (x & kRow) | (x & kRow << 9) << 1 | (x & kRow << 18) << 2; }
inline Vec without_guards(Vec x) {
  return (x & kRow) | (x >> 1 & kRow << 9) | (x >> 2 & kRow << 18);
}

/// Makes a root node of each grid. They are numbered from `first`.
inline void unpack(std::span<const PackedGrid> grids, Word first, Nodes& nodes) {
  Planes planes{};
  nodes.puzzle() = Vec{};
  for (Word lane = 0; lane < grids.size(); ++lane) {
    nodes.puzzle()[lane] = first + lane;
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      const auto low = load<Bytes>(&grids[lane][27 * b]);
      const auto high = load<Bytes>(&grids[lane][27 * b + 11]);  // They overlap: 27 cells in all.
#pragma GCC unroll 4
      for (int k = 0; k < 4; ++k) {
        planes.bits[b][k][lane] = bit_of_each_byte(low, k) | bit_of_each_byte(high, k) << 11;
      }
    }
  }

  nodes.settled() = Vec{};
  for (int b = 0; b < 3; ++b) {
    Vec(&plane)[4] = planes.bits[b];
    for (Vec& x : plane) x = with_guards(x);
    const Vec givens = plane[0] | plane[1] | plane[2] | plane[3];
    nodes.settled() += givens;
#pragma GCC unroll 9
    for (int d = 0; d < 9; ++d) {
      const auto agrees = [&](int k) { return ((d + 1) >> k & 1) != 0 ? plane[k] : ~plane[k]; };
      nodes.places(d, b) = (agrees(0) & agrees(1) & agrees(2) & agrees(3)) | (givens ^ kCells);
    }
  }
  nodes.live = (1U << grids.size()) - 1;
}

inline void ban(Nodes& nodes, int lane, Candidate candidate) {
  const int in_band = candidate.cell % 27;
  nodes.places(candidate.digit - 1, candidate.cell / 27)[lane] &= ~(1U << (in_band + in_band / 9));
}

inline Planes planes_of_solutions(const Nodes& nodes) {
  Planes planes;
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      Vec cells{};
#pragma GCC unroll 9
      for (int d = 0; d < 9; ++d) {
        if (((d + 1) >> k & 1) != 0) cells |= nodes.places(d, b);
      }
      planes.bits[b][k] = without_guards(cells);
    }
  }
  return planes;
}

/// Bit i of the index becomes byte i.
inline constexpr auto kBitsToBytes = [] {
  std::array<std::uint64_t, 256> table{};
  for (int i = 1; i < 256; ++i) table[i] = table[i >> 1] << 8 | (i & 1);
  return table;
}();

inline void pack(const Planes& planes, int lane, PackedGrid& grid) {
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
#pragma GCC unroll 4
    for (int cell : {0, 8, 16, 19}) {  // Eight cells at a time; the last two groups overlap.
      std::uint64_t digits = 0;
#pragma GCC unroll 4
      for (int k = 3; k >= 0; --k) {
        digits = 2 * digits + kBitsToBytes[planes.bits[b][k][lane] >> cell & 255];
      }
      store(&grid[27 * b + cell], digits);
    }
  }
}

}  // namespace redgrid::lanes::REDGRID_ISA
