#pragma once

// Everything that depends on the instruction set. The build names it in REDGRID_ISA, which gives
// each copy of the kernel a namespace of its own: otherwise the linker could merge their inline
// functions, and hand AVX-512 code to a CPU without it.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace redgrid::lanes::REDGRID_ISA {

static_assert(std::endian::native == std::endian::little);

inline constexpr int kLanes = REDGRID_LANES;

using Word = std::uint32_t;
using Vec = Word __attribute__((vector_size(sizeof(Word) * kLanes)));  ///< A word in each lane.
using Bytes = std::uint8_t __attribute__((vector_size(16)));

using Mask = unsigned;  ///< A set of lanes: bit i is lane i.
inline constexpr Mask kAllLanes = (1U << kLanes) - 1;

template <class T>
T load(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
void store(void* to, T value) {
  std::memcpy(to, &value, sizeof value);
}

inline Vec max(Vec a, Vec b) { return a > b ? a : b; }

/// Bit i of the result is bit `k` of byte i.
inline Word bit_of_each_byte(Bytes bytes, int k) {
#ifdef __SSE2__
  return _mm_movemask_epi8(_mm_slli_epi16(__m128i(bytes), 7 - k));
#else
  // The product moves bit 8i to bit 56 + i. No two terms meet, so nothing carries.
  const auto pack = [k](std::uint64_t x) {
    return static_cast<Word>((x >> k & 0x0101010101010101) * 0x0102040810204080 >> 56);
  };
  const auto halves = load<std::array<std::uint64_t, 2> >(&bytes);
  return pack(halves[0]) | pack(halves[1]) << 8;
#endif
}

// nonzero(v)                       The lanes in which v is not zero.
// move_lanes(from, to, source, target)
//                                  In each word, copies the lanes `from` of the source to the
//                                  lanes `to` of the target, in order. Both have as many lanes.

#if REDGRID_LANES == 16

inline Mask nonzero(Vec v) { return _mm512_test_epi32_mask(__m512i(v), __m512i(v)); }

template <int kWords>
void move_lanes(Mask from, Mask to, const Vec (&source)[kWords], Vec (&target)[kWords]) {
  const auto lanes = __m512i(Vec{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
  const __m512i route = _mm512_maskz_expand_epi32(to, _mm512_maskz_compress_epi32(from, lanes));
#pragma GCC unroll 32
  for (int w = 0; w < kWords; ++w) {
    target[w] =
        Vec(_mm512_mask_permutexvar_epi32(__m512i(target[w]), to, route, __m512i(source[w])));
  }
}

#elif REDGRID_LANES == 8

inline Mask nonzero(Vec v) { return _mm256_movemask_ps(__m256(v == 0)) ^ kAllLanes; }

/// AVX2 cannot compress or expand by a mask, so each mask has its two permutations in a table.
struct Routes {
  std::int8_t member_of_rank[kLanes];
  std::int8_t rank_of_lane[kLanes];  ///< Negative for a lane that is not in the mask.
};

inline constexpr auto kRoutes = [] {
  std::array<Routes, kAllLanes + 1> table{};
  for (Mask mask = 0; mask <= kAllLanes; ++mask) {
    for (std::int8_t lane = 0, rank = 0; lane < kLanes; ++lane) {
      const bool member = (mask >> lane & 1) != 0;
      table[mask].rank_of_lane[lane] = member ? rank : -1;
      if (member) table[mask].member_of_rank[rank++] = lane;
    }
  }
  return table;
}();

template <int kWords>
void move_lanes(Mask from, Mask to, const Vec (&source)[kWords], Vec (&target)[kWords]) {
  const __m256i ranks = _mm256_cvtepi8_epi32(_mm_loadu_si64(kRoutes[to].rank_of_lane));
  const __m256i members = _mm256_cvtepi8_epi32(_mm_loadu_si64(kRoutes[from].member_of_rank));
  const __m256i route = _mm256_permutevar8x32_epi32(members, ranks);
#pragma GCC unroll 32
  for (int w = 0; w < kWords; ++w) {
    const __m256 moved = _mm256_permutevar8x32_ps(__m256(source[w]), route);
    target[w] = Vec(_mm256_blendv_ps(moved, __m256(target[w]), __m256(ranks)));
  }
}

#else

inline Mask nonzero(Vec v) {
  v = Vec(v != 0) & Vec{1, 2, 4, 8};
  return v[0] | v[1] | v[2] | v[3];
}

template <int kWords>
void move_lanes(Mask from, Mask to, const Vec (&source)[kWords], Vec (&target)[kWords]) {
  for (; from != 0; from &= from - 1, to &= to - 1) {
    const int old_lane = std::countr_zero(from);
    const int new_lane = std::countr_zero(to);
#pragma GCC unroll 32
    for (int w = 0; w < kWords; ++w) target[w][new_lane] = source[w][old_lane];
  }
}

#endif

}  // namespace redgrid::lanes::REDGRID_ISA
