#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>

namespace redgrid {

/// A set of up to 31 consecutive integers from `kFirst`. Bit i stands for kFirst + i.
template <int kFirst>
class SmallSet {
 public:
  /// Visits the members in rising order.
  struct Iterator {
    std::uint32_t rest;

    constexpr int operator*() const { return kFirst + std::countr_zero(rest); }
    constexpr Iterator& operator++() {
      rest &= rest - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr SmallSet() = default;
  constexpr SmallSet(std::initializer_list<int> members) {
    for (int member : members) insert(member);
  }

  static constexpr SmallSet from_bits(std::uint32_t bits) {
    SmallSet set;
    set.bits_ = bits;
    return set;
  }

  /// The `count` lowest possible members.
  static constexpr SmallSet all(int count) { return from_bits(bit(kFirst + count) - 1); }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has_one() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool contains(int member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool within(SmallSet other) const { return (bits_ & ~other.bits_) == 0; }

  /// Sums of 2, 4 and 8 bits, then of all bytes. Where the CPU is not known to have an instruction
  /// for it, std::popcount is a library call, which this beats.
  constexpr int size() const {
    std::uint32_t sums = bits_ - (bits_ >> 1 & 0x55555555);
    sums = (sums & 0x33333333) + (sums >> 2 & 0x33333333);
    return static_cast<int>(((sums + (sums >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
  }

  constexpr int lowest() const {
    assert(!empty());
    return *begin();
  }

  /// The member with `rank` lower ones.
  constexpr int nth(int rank) const {
    assert(0 <= rank && rank < size());
    Iterator member = begin();
    while (rank-- > 0) ++member;
    return *member;
  }

  constexpr void insert(int member) { bits_ |= bit(member); }
  constexpr void erase(int member) { bits_ &= ~bit(member); }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr SmallSet operator|(SmallSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr SmallSet operator&(SmallSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr SmallSet operator-(SmallSet other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
  constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
  constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
  constexpr bool operator==(const SmallSet&) const = default;

 private:
  static constexpr std::uint32_t bit(int member) {
    assert(kFirst <= member && member < kFirst + 32);
    return std::uint32_t{1} << (member - kFirst);
  }

  std::uint32_t bits_ = 0;
};

using IndexSet = SmallSet<0>;  ///< Rows or columns of a slice, or places in a house.
using DigitSet = SmallSet<1>;

}  // namespace redgrid
