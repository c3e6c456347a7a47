#pragma once

// The kernel's vectors. The build names an instruction set in REDGRID_ISA.

#include <cstring>
#include <span>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "redgrid/search/rules/kernel.hpp"

namespace redgrid::lanes::REDGRID_ISA {

/// The lanes that fit into a vector. REDGRID_LANES counts the classic kernel's, of 32 bits.
inline constexpr int kWidth = 2 * REDGRID_LANES;

/// Sixteen bits in each lane: candidates, a number, or a truth (all bits set or none).
using Shorts = std::int16_t __attribute__((vector_size(2 * kWidth), may_alias));

inline Shorts broadcast(sweep::Twice bits) {
  using Words = std::uint32_t __attribute__((vector_size(sizeof(Shorts))));
  return reinterpret_cast<Shorts>(Words{} + bits);
}
inline Shorts number(int value) { return Shorts{} + static_cast<std::int16_t>(value); }
inline Shorts least(Shorts a, Shorts b) { return a < b ? a : b; }
inline Shorts most(Shorts a, Shorts b) { return a > b ? a : b; }
/// `value` in the lanes in which `bits` are not zero.
inline Shorts where(Shorts bits, Shorts value) { return value & ~(bits == 0); }

inline bool any(Shorts value) {
#ifdef __AVX2__
  return _mm256_testz_si256(reinterpret_cast<__m256i>(value), reinterpret_cast<__m256i>(value)) ==
         0;
#else
  std::uint64_t words[kWidth / 4];
  std::memcpy(words, &value, sizeof value);
  std::uint64_t all = 0;
  for (std::uint64_t word : words) all |= word;
  return all != 0;
#endif
}

/// The digit where there is just one.
inline Shorts settled(Shorts digits) { return digits & ((digits & (digits - 1)) == 0); }
inline Shorts above_lowest(Shorts digits) { return (digits & -digits) * -2; }
inline Shorts below_highest(Shorts digits) {
  for (int shift = 1; shift < 16; shift *= 2) digits |= digits >> shift;
  return digits >> 1;
}

using Cells = std::span<const std::uint8_t>;

/// One vector's worth of a board's lanes, and why those that are impossible are so.
class BoardView {
 public:
  BoardView(const sweep::Network& network, sweep::Board& board, int first_lane)
      : pool_(network.cells.data()),
        first_(reinterpret_cast<Shorts*>(&board.candidates[0][first_lane])) {}

  Shorts& operator[](int cell) const { return first_[cell * (sweep::kLanes / kWidth)]; }
  Cells cells(sweep::Stretch where) const { return {pool_ + where.first, where.count}; }

  void keep(sweep::Stretch targets, Shorts digits) const {
    for (int cell : cells(targets)) (*this)[cell] &= digits;
  }
  Shorts digits_in(sweep::Stretch some) const {
    Shorts digits{};
    for (int cell : cells(some)) digits |= (*this)[cell];
    return digits;
  }

  /// The first rule to fail in a lane gets the blame.
  void fail(Shorts fails, sweep::Stretch culprit) {
    fails &= culprit_count == 0;
    culprit_count |= fails & number(static_cast<int>(culprit.count));
    culprit_first |= fails & number(static_cast<int>(culprit.first));
  }

  Shorts culprit_first{};
  Shorts culprit_count{};

 private:
  const std::uint8_t* pool_;
  Shorts* first_;
};

}  // namespace redgrid::lanes::REDGRID_ISA
