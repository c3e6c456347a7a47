#pragma once

// The rules that remove candidates. They never branch, so all lanes run them together.

#include "redgrid/search/lanes/nodes.hpp"

namespace redgrid::lanes::REDGRID_ISA {

struct SweepResult {
  Mask dead;      ///< A cell has no digit, or a digit has no place.
  Mask solved;    ///< Unless it is dead.
  Mask progress;  ///< The sweep settled a cell.
};

/// Applies naked singles, hidden singles and intersections once. It goes digit by digit, and each
/// digit already sees what the earlier ones lost or claimed.
inline SweepResult sweep(Nodes& nodes) {
  Vec later[9][3];  // The cells open to any higher digit.
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
    later[8][b] = Vec{};
#pragma GCC unroll 9
    for (int d = 8; d > 0; --d) later[d - 1][b] = later[d][b] | nodes.places(d, b);
  }

  Vec earlier[3] = {};  // The cells open to any lower digit.
  Vec claims[9][3];     // The cells that are a digit's last place in their row.
  Vec claimed[3] = {};
  Vec columns = ~Vec{};  // Each column that every digit can still use.
  for (int d = 0; d < 9; ++d) {
    Vec x[3];
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      x[b] = nodes.places(d, b) & ~claimed[b];
      x[b] = clear_rows_of(x[b], x[b] & ~(earlier[b] | later[d][b]));
    }
    const Vec across = completable<3>(triads_across(x));
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) x[b] &= cells_across(across, b);

    Vec down = triads_down(x);
    down &= completable<1>(down);
    columns &= fold(down, 10, 0);
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      x[b] &= cells_down(down, b);
      nodes.places(d, b) = x[b];
      earlier[b] |= x[b];
      claims[d][b] = alone_in_row(x[b]);
      claimed[b] |= claims[d][b];
    }
  }

  Vec missing = ~columns & kRow;
  Vec settled{};
#pragma GCC unroll 3
  for (int b = 0; b < 3; ++b) {
    // The lower digits catch up with the claims of the higher ones.
#pragma GCC unroll 9
    for (int d = 0; d < 8; ++d)
      nodes.places(d, b) = (nodes.places(d, b) & ~claimed[b]) | claims[d][b];
    missing |= earlier[b] ^ kCells;
    settled += kCells ^ nodes.tally(b).two;
  }
  const Vec gained = settled ^ nodes.settled();
  nodes.settled() = settled;

  // If all 81 cells are claimed, each digit has one in each row. With a cell in every column too,
  // its vertical triads form whole picks, which puts it in every box: the grid is a solution.
  const Vec unclaimed = (claimed[0] & claimed[1] & claimed[2]) ^ kCells;
  return {.dead = nonzero(missing),
          .solved = nonzero(unclaimed) ^ kAllLanes,
          .progress = nonzero(gained)};
}

/// A triad holds three digits. Once three are confined to it the others must leave, and a fourth
/// is a contradiction, so all leave. Branching on cells can take millions of nodes to notice this
/// in a sparse grid. Returns the lanes that lost a candidate.
inline Mask apply_triad_rule(Nodes& nodes) {
  // Whether an entry is the only one in its matrix row.
  const auto alone = []<int kStep>(Vec m) {
    const Vec right = next_column<kStep>(m);
    return m & ~right & ~next_column<kStep>(right);
  };
  Vec across[9];
  Vec down[9];
  Tally all_across;
  Tally all_down;
  for (int d = 0; d < 9; ++d) {
    const Vec x[3] = {nodes.places(d, 0), nodes.places(d, 1), nodes.places(d, 2)};
    all_across.add(across[d] = alone.template operator()<3>(triads_across(x)));
    all_down.add(down[d] = alone.template operator()<1>(triads_down(x)));
  }

  Vec removed{};
  for (int d = 0; d < 9; ++d) {
    const Vec full_across = (all_across.three & ~across[d]) | all_across.four;
    const Vec full_down = (all_down.three & ~down[d]) | all_down.four;
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      const Vec lost =
          nodes.places(d, b) & (cells_across(full_across, b) | cells_down(full_down, b));
      nodes.places(d, b) ^= lost;
      removed |= lost;
    }
  }
  return nonzero(removed);
}

}  // namespace redgrid::lanes::REDGRID_ISA
