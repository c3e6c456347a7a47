#pragma once

// The kernel's sums, which work on each cell's lowest and highest candidate as numbers.

#include "redgrid/search/rules/vector.hpp"

namespace redgrid::lanes::REDGRID_ISA {

class Sums {
 public:
  Sums(const sweep::Network& network, BoardView& view) : network_(network), view_(view) {}

  void narrow() {
    for (int cell : view_.cells(network_.summed)) {
      const Shorts digits = view_[cell];
      low_[cell] = value_of(digits & -digits);
      high_[cell] = value_of(below_highest(digits) + 1);
    }
    for (const sweep::Sum& sum : network_.sums) narrow_by(sum);
    for (int cell : view_.cells(network_.summed)) {
      view_[cell] &= digits_up_to(high_[cell]) & ~digits_up_to(low_[cell] - 1);
    }
  }

 private:
  /// Of a set with one digit.
  static Shorts value_of(Shorts bit) {
    return where(bit & 0x155, number(1)) | where(bit & 0x66, number(2)) |
           where(bit & 0x78, number(4)) | (8 & (bit > 0x7f));
  }

  /// No instruction set that matters can shift each lane by its own count, but all can multiply.
  static Shorts digits_up_to(Shorts digit) {
    digit = least(most(digit, Shorts{}), number(kRulesSize));
    Shorts power = 1 + (digit & 1);
    power *= 1 + where(digit & 2, number(3));
    power *= 1 + where(digit & 4, number(15));
    power *= 1 + (255 & (digit > 7));
    return power - 1;
  }

  /// The least and the most that a part can add up to. Its digits differ, so they crowd each other
  /// up to `top` in the one case and down to `bottom` in the other.
  struct Bounds {
    Shorts least;
    Shorts top;
    Shorts most;
    Shorts bottom;
    Shorts crowding_up;    ///< What that adds to the least,
    Shorts crowding_down;  ///< and takes from the most.
  };

  template <int kKnownCount>
  [[gnu::always_inline]] Bounds bounds_of(Cells part) const {
    const int count = kKnownCount != 0 ? kKnownCount : static_cast<int>(part.size());
    Shorts lows[kRulesSize];  // Each in order, by insertion.
    Shorts highs[kRulesSize];
    for (int i = 0; i < count; ++i) {
      Shorts low = low_[part[i]];
      Shorts high = high_[part[i]];
      for (int j = 0; j < i; ++j) {
        const Shorts lower = least(lows[j], low);
        const Shorts higher = most(highs[j], high);
        low = most(lows[j], low);
        high = least(highs[j], high);
        lows[j] = lower;
        highs[j] = higher;
      }
      lows[i] = low;
      highs[i] = high;
    }
    Bounds bounds{};
    for (int i = 0; i < count; ++i) {
      bounds.least += bounds.top = i == 0 ? lows[i] : most(bounds.top + 1, lows[i]);
      bounds.most += bounds.bottom = i == 0 ? highs[i] : least(bounds.bottom - 1, highs[i]);
      bounds.crowding_up += bounds.top - lows[i];
      bounds.crowding_down += highs[i] - bounds.bottom;
    }
    return bounds;
  }

  Bounds bounds_of(Cells part) const {
    switch (part.size()) {
      case 1: return bounds_of<1>(part);
      case 2: return bounds_of<2>(part);
      case 3: return bounds_of<3>(part);
      case 4: return bounds_of<4>(part);
      default: return bounds_of<0>(part);
    }
  }

  void narrow_by(const sweep::Sum& sum) {
    const std::span<const sweep::Part> parts = sweep::in(network_.parts, sum.parts);
    Bounds all[kRulesCells];
    Shorts up = number(sum.total);     // How far the sum may rise from its least,
    Shorts down = number(-sum.total);  // and fall from its most.
    for (Bounds* next = all; const auto& [cells, weight] : parts) {
      const Bounds& bounds = *next++ = bounds_of(view_.cells(cells));
      up -= (weight > 0 ? bounds.least : bounds.most) * number(weight);
      down += (weight > 0 ? bounds.most : bounds.least) * number(weight);
    }
    view_.fail((up | down) < 0, sum.cells);
    up = most(up, Shorts{});
    down = most(down, Shorts{});
    for (const Bounds* next = all; const auto& [cells, weight] : parts) {
      const Bounds& bounds = *next++;
      Shorts rise = weight > 0 ? up : down;
      Shorts fall = weight > 0 ? down : up;
      if (weight != 1 && weight != -1) {
        rise = quotient(rise, weight > 0 ? weight : -weight);
        fall = quotient(fall, weight > 0 ? weight : -weight);
      }
      const Shorts ceiling = bounds.top + rise;
      const Shorts floor = bounds.bottom - fall;
      rise += bounds.crowding_up;
      fall += bounds.crowding_down;
      for (int cell : view_.cells(cells)) {
        const Shorts low = low_[cell];
        const Shorts high = high_[cell];
        high_[cell] = least(high, least(ceiling, low + rise));
        low_[cell] = most(low, most(floor, high - fall));
      }
    }
  }

  /// Up to 8, as no digit can move further.
  static Shorts quotient(Shorts dividend, int divisor) {
    Shorts result{};
    for (int i = 1; i < kRulesSize; ++i) result -= dividend >= number(i * divisor);
    return result;
  }

  const sweep::Network& network_;
  BoardView& view_;
  Shorts low_[kRulesCells];
  Shorts high_[kRulesCells];
};

}  // namespace redgrid::lanes::REDGRID_ISA
