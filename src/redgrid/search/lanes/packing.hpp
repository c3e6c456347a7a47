#pragma once

// From grids to nodes and back. On the way, a grid is cut into three windows of 32 cells, one for
// each band, and a window is four planes: bit i of plane k is bit k of the digit in its cell i.

#include <span>

#include "redgrid/board/position.hpp"
#include "redgrid/search/lanes/nodes.hpp"

namespace redgrid::lanes::REDGRID_ISA {

/// The last window starts early, so that it ends with the grid.
inline constexpr int kLead = 5;
inline constexpr int kWindowStart[3] = {0, 27, 54 - kLead};

struct Planes {
  Vec bits[3][4];
};

inline Vec with_guards(Vec x) { return (x & kRow) | (x & kRow << 9) << 1 | (x & kRow << 18) << 2; }
inline Vec without_guards(Vec x) {
  return (x & kRow) | (x >> 1 & kRow << 9) | (x >> 2 & kRow << 18);
}

/// Makes a root node of each grid. They are numbered from `first`.
inline void unpack(std::span<const PackedGrid> grids, Word first, Nodes& nodes) {
  Word words[3][4][kLanes];
  Word puzzles[kLanes];
  for (Word lane = 0; lane < kLanes; ++lane) {
    const Word index = lane < grids.size() ? lane : 0;  // Idle lanes still need something valid.
    puzzles[lane] = first + index;
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
#pragma GCC unroll 4
      for (int k = 0; k < 4; ++k) {
        words[b][k][lane] = gather_bits(&grids[index][kWindowStart[b]], k);
      }
    }
  }

  nodes.live = (1U << grids.size()) - 1;
  nodes.puzzle() = load<Vec>(puzzles);
  nodes.settled() = Vec{};
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
    Vec plane[4];
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
      plane[k] = with_guards(load<Vec>(words[b][k]) >> (b == 2 ? kLead : 0));
    }
    const Vec givens = plane[0] | plane[1] | plane[2] | plane[3];
    nodes.settled() += givens;
#pragma GCC unroll 9
    for (int d = 0; d < 9; ++d) {
      const auto agrees = [&](int k) { return ((d + 1) >> k & 1) != 0 ? plane[k] : ~plane[k]; };
      nodes.places(d, b) = (agrees(0) & agrees(1) & agrees(2) & agrees(3)) | (givens ^ kCells);
    }
  }
}

inline void ban(Nodes& nodes, int lane, Candidate candidate) {
  const int in_band = candidate.cell % 27;
  nodes.places(candidate.digit - 1, candidate.cell / 27)[lane] &= ~(1U << (in_band + in_band / 9));
}

inline Planes planes_of_solutions(const Nodes& nodes) {
  Planes planes;
#pragma GCC unroll 4
  for (int k = 0; k < 4; ++k) {
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      Vec cells{};
#pragma GCC unroll 9
      for (int d = 0; d < 9; ++d) {
        if (((d + 1) >> k & 1) != 0) cells |= nodes.places(d, b);
      }
      planes.bits[b][k] = without_guards(cells);
    }
    planes.bits[2][k] = planes.bits[2][k] << kLead | planes.bits[1][k] >> (27 - kLead);
  }
  return planes;
}

/// Each window overwrites the blank tail of the one before.
inline void pack(const Planes& planes, int lane, PackedGrid& grid) {
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
    const Vec(&bits)[4] = planes.bits[b];
    scatter_bits({bits[0][lane], bits[1][lane], bits[2][lane], bits[3][lane]},
                 &grid[kWindowStart[b]]);
  }
}

}  // namespace redgrid::lanes::REDGRID_ISA
