#pragma once

// Techniques by their place on the full ladder, and sets of them: what a player knows.

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>

#include "redgrid/logic/technique.hpp"

namespace redgrid::coach {

/// An index into `full_ladder()`. Never stored, since the ladder may grow.
using Rung = int;

inline constexpr Rung kHiddenSingle = 0;
inline constexpr Rung kNakedSingle = 1;

inline int rung_count() { return static_cast<int>(full_ladder().size()); }
inline const Technique& technique_at(Rung rung) { return full_ladder()[rung]; }
inline Rung rung_of(std::string_view id) {
  return static_cast<Rung>(&technique(id) - full_ladder().data());
}

inline std::optional<Rung> find_rung(std::string_view id) {
  for (Rung rung = 0; rung < rung_count(); ++rung) {
    if (technique_at(rung).id == id) return rung;
  }
  return std::nullopt;
}

class Rungs {
 public:
  /// Visits the easiest first.
  struct Iterator {
    std::uint64_t rest;

    constexpr Rung operator*() const { return std::countr_zero(rest); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr Rungs() = default;
  constexpr Rungs(std::initializer_list<Rung> members) {
    for (Rung member : members) insert(member);
  }

  static constexpr Rungs below(Rung end) { return of_bits((std::uint64_t{1} << end) - 1); }
  static Rungs up_to(Level level) { return below(static_cast<Rung>(ladder_up_to(level).size())); }
  static Rungs all() { return below(rung_count()); }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Rung rung) const { return (bits_ >> rung & 1) != 0; }
  constexpr bool within(Rungs other) const { return (*this - other).empty(); }
  constexpr Rung easiest() const { return *begin(); }
  constexpr Rung hardest() const { return 63 - std::countl_zero(bits_); }
  constexpr void insert(Rung rung) { bits_ |= std::uint64_t{1} << rung; }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr Rungs operator|(Rungs other) const { return of_bits(bits_ | other.bits_); }
  constexpr Rungs operator&(Rungs other) const { return of_bits(bits_ & other.bits_); }
  constexpr Rungs operator-(Rungs other) const { return of_bits(bits_ & ~other.bits_); }
  constexpr bool operator==(const Rungs&) const = default;

 private:
  static constexpr Rungs of_bits(std::uint64_t bits) {
    Rungs rungs;
    rungs.bits_ = bits;
    return rungs;
  }

  std::uint64_t bits_ = 0;
};

inline constexpr Rungs kSingles = Rungs::below(2);
/// Pointing to X-Wing. People pick these up in any order, and much else rests on them.
inline constexpr Rungs kBasics = Rungs::below(9) - kSingles;

}  // namespace redgrid::coach
