#pragma once

// The rules that remove candidates. They never branch, so all lanes run them together.

#include <array>

#include "redgrid/search/lanes/nodes.hpp"

namespace redgrid::lanes::REDGRID_ISA {

struct SweepResult {
  Mask dead;      ///< A cell has no digit, or a digit has no place.
  Mask solved;    ///< Unless it is dead.
  Mask progress;  ///< The sweep settled a cell.
};

/// One sweep of one vector of nodes, in stages. Each digit goes through the middle four in turn.
class Sweep {
 public:
  void start(const Nodes& nodes) {
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      earlier_[b] = claimed_[b] = later_[8][b] = Vec{};
#pragma GCC unroll 9
      for (int d = 8; d > 0; --d) later_[d - 1][b] = later_[d][b] | nodes.places(d, b);
    }
    columns_ = ~Vec{};
  }

  /// The digit loses the cells that others have claimed, and its naked singles clear their rows.
  void take_up(const Nodes& nodes, int d) {
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      x_[b] = nodes.places(d, b) & ~claimed_[b];
      x_[b] = clear_rows_of(x_[b], x_[b] & ~(earlier_[b] | later_[d][b]));
    }
  }

  /// Intersections of rows and boxes. Those of a single are its plain eliminations.
  void lock_rows() {
    const Vec across = completable<3>(triads_across(x_));
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) x_[b] &= cells_across(across, b);
  }

  void lock_columns() {
    Vec down = triads_down(x_);
    down &= completable<1>(down);
    columns_ &= fold(down, 10, 0);
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) x_[b] &= cells_down(down, b);
  }

  /// The digit claims its hidden singles.
  void put_down(Nodes& nodes, int d) {
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      nodes.places(d, b) = x_[b];
      earlier_[b] |= x_[b];
      claims_[d][b] = alone_in_row(x_[b]);
      claimed_[b] |= claims_[d][b];
    }
  }

  SweepResult finish(Nodes& nodes) const {
    Vec missing = ~columns_ & kRow;
    Vec settled{};
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
      // The lower digits catch up with the claims of the higher ones.
#pragma GCC unroll 9
      for (int d = 0; d < 8; ++d) {
        nodes.places(d, b) = (nodes.places(d, b) & ~claimed_[b]) | claims_[d][b];
      }
      missing |= earlier_[b] ^ kCells;
      settled += kCells ^ nodes.tally(b).two;
    }
    const Vec gained = settled ^ nodes.settled();
    nodes.settled() = settled;

    // If all 81 cells are claimed, each digit has one in each row. With a cell in every column too,
    // its vertical triads form whole picks, which puts it in every box: the grid is a solution.
    const Vec unclaimed = (claimed_[0] & claimed_[1] & claimed_[2]) ^ kCells;
    return {.dead = nonzero(missing),
            .solved = nonzero(unclaimed) ^ kAllLanes,
            .progress = nonzero(gained)};
  }

 private:
  Vec x_[3];          ///< The places of the digit in hand.
  Vec earlier_[3];    ///< The cells open to any lower digit.
  Vec later_[9][3];   ///< The cells open to any higher digit.
  Vec claims_[9][3];  ///< The cells that are a digit's last place in their row.
  Vec claimed_[3];
  Vec columns_;  ///< Each column that every digit can still use.
};

/// A sweep is one long chain of instructions that each wait for the last, which leaves most of a
/// CPU idle. So several vectors go abreast, a stage at a time, and fill each other's gaps.
inline constexpr int kAbreast = 3;

/// Applies naked singles, hidden singles and intersections once. It goes digit by digit, and each
/// digit already sees what the earlier ones lost or claimed.
[[gnu::flatten]] inline std::array<SweepResult, kAbreast> sweep(Nodes (&nodes)[kAbreast]) {
  Sweep sweeps[kAbreast];
  const auto each = [&](auto stage) {
#pragma GCC unroll kAbreast
    for (int i = 0; i < kAbreast; ++i) stage(i);
  };
  each([&](int i) { sweeps[i].start(nodes[i]); });
  for (int d = 0; d < 9; ++d) {
    each([&](int i) { sweeps[i].take_up(nodes[i], d); });
    each([&](int i) { sweeps[i].lock_rows(); });
    each([&](int i) { sweeps[i].lock_columns(); });
    each([&](int i) { sweeps[i].put_down(nodes[i], d); });
  }
  std::array<SweepResult, kAbreast> results;
  each([&](int i) { results[i] = sweeps[i].finish(nodes[i]); });
  return results;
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
