#pragma once

// Counting the solutions of a 9x9 puzzle without visiting them.
//
// A filled box *partitions* its digits among its three rows, and again among its three columns. The
// two partitions fix the box, provided that they *cross*: each row shares one digit with each
// column. A *chute*, which is a band or a stack, is valid if the partitions of its three boxes give
// each line every digit. Those three are then its *configuration*. Once each stack has one, the
// bands no longer depend on each other, so
//
//   solutions = the sum over the stacks' configurations of fillings(0) x fillings(1) x fillings(2)
//
// where fillings(b) is the number of band b's configurations that cross the stacks' three
// partitions in that band.

#include <array>
#include <cstdint>
#include <vector>

#include "redgrid/search/solve.hpp"

namespace redgrid {

class Chutes {
 public:
  /// Bit 10 * line + digit - 1 says that the line gets the digit.
  using Partition = std::uint32_t;
  /// For each box of a chute, the partitions that its candidates allow, in rising order.
  using Partitions = std::array<std::vector<Partition>, 3>;

  explicit Chutes(const Grid& puzzle);

  /// About the steps that the costliest table of fillings takes, and at least its entries.
  double cost() const;

  /// It may overshoot the limit.
  Count count(std::uint64_t limit, const Stop& stop) const;

 private:
  // The board is transposed if that costs less.
  std::array<Partitions, 3> bands_;
  std::array<Partitions, 3> stacks_;
};

}  // namespace redgrid
