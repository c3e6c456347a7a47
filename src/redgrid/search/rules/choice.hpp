#pragma once

// The kernel's choice of where to guess.

#include "redgrid/search/rules/vector.hpp"

namespace redgrid::lanes::REDGRID_ISA {

/// As `sweep::Report` has them.
struct Choice {
  Shorts choice = number(sweep::kNoChoice);
  Shorts freedom{};
  Shorts cost = number(INT16_MAX);

  /// A cost of 0 stands for no options, and is turned into the highest.
  void consider(Shorts its_cost, int its_choice) {
    its_cost = (its_cost - 1) & INT16_MAX;
    choice = its_cost < cost ? number(its_choice) : choice;
    cost = least(cost, its_cost);
  }
};

template <int kKnownSize>
Choice choose(const sweep::Network& network, const sweep::Costs& costs, const BoardView& view) {
  const int size = kKnownSize != 0 ? kKnownSize : network.size;
  Choice best;
  Shorts each[kRulesCells][kRulesSize];
  for (int cell = 0; cell < size * size; ++cell) {
    const Shorts digits = view[cell];
    const Shorts open = digits ^ settled(digits);
    Shorts total{};
    Shorts count = number(size);
    for (int digit = 0; digit < size; ++digit) {
      const Shorts is_gone = (open & number(1 << digit)) == 0;
      total += each[cell][digit] = broadcast(costs[digit][cell]) & ~is_gone;
      count += is_gone;
    }
    best.consider(total, cell);
    best.freedom += least(4 * count, 2 * count + 8);  // Within a quarter of a bit.
  }
  // A house's places must be a quarter cheaper, as their other branch teaches less.
  best.cost = best.cost == INT16_MAX ? best.cost : best.cost - best.cost / 5;
  for (int house = 0; house < network.house_count; ++house) {
    Shorts totals[kRulesSize] = {};
    for (int place = 0; place < size; ++place) {
      const int cell = network.cells[house * size + place];
      for (int digit = 0; digit < size; ++digit) totals[digit] += each[cell][digit];
    }
    for (int digit = 0; digit < size; ++digit) {
      best.consider(totals[digit], sweep::kFirstHouseChoice + 16 * house + digit);
    }
  }
  return best;
}

}  // namespace redgrid::lanes::REDGRID_ISA
