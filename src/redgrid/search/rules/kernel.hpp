#pragma once

// What crosses the border between portable code and the kernel, which is built once for each
// instruction set. AVX-512 has none of its own, as it is no faster here.

#include <array>
#include <cstdint>

#include "redgrid/search/rules/network.hpp"

namespace redgrid::sweep {

/// The same on every CPU, so that a search takes the same course everywhere. A narrow kernel goes
/// over them in several parts.
inline constexpr int kLanes = 16;

/// A cell's candidates. Bit 0 is the digit 1.
using Bits = std::uint16_t;
using ByLane = std::array<Bits, kLanes>;

/// One node of the search in each lane.
struct Board {
  alignas(64) std::array<ByLane, kRulesCells> candidates;
};

/// For each digit and cell, how much work is likely to be left after that guess, up to kMostCost.
using Costs = std::array<std::array<Twice, kRulesCells>, kRulesSize>;
inline constexpr int kMostCost = 2500;

struct Report {
  ByLane changes;  ///< How many cells lost candidates.
  // In a lane that is impossible, the cells of the rule that showed it. In others the count is 0.
  ByLane culprit_first;
  ByLane culprit_count;

  // These are set for lanes that are possible, and have no more than kQuiet changes.

  /// Where to branch: a cell, by its number, or the places of a digit in a house, as
  /// kFirstHouseChoice + 16 x the house + the digit - 1. kNoChoice if all is settled.
  ByLane choice;
  ByLane freedom;  ///< The product of the cells' numbers of candidates, in eighths of a bit.
};
inline constexpr int kFirstHouseChoice = 128;
inline constexpr int kNoChoice = 127;
/// A lane guesses as soon as a sweep changes so little. Waiting for no change at all costs more.
inline constexpr int kQuiet = 12;

/// Narrows the candidates of every lane by each rule once. A lane that does not change and has no
/// choice is a solution. Bit i of `live` says whether lane i is worth the work. Without costs
/// it makes no choices.
using Kernel = Report(const Network& network, const Costs* costs, Board& board, unsigned live);

}  // namespace redgrid::sweep

// clang-format off
namespace redgrid::lanes {
namespace portable { sweep::Kernel sweep_once; }
namespace avx2     { sweep::Kernel sweep_once; }
}  // namespace redgrid::lanes
// clang-format on
