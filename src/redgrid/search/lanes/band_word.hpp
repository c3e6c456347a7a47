#pragma once

// A band is three rows of the board. One word holds one digit's possible places in one band:
//
//   bit  31 30 | 29 | 28 ...... 20 | 19 | 18 ...... 10 | 9 | 8 7 6   5 4 3   2 1 0
//        unused| G  |    row 2     | G  |    row 1     | G | box 2   box 1   box 0   (row 0)
//
// The guard bits G are zero in a stored word. They catch each row's carry, so that one addition
// works on three rows at once. A triad is the three cells that a line shares with a box.

#include "redgrid/search/lanes/vector.hpp"

namespace redgrid::lanes::REDGRID_ISA {

inline constexpr Word kRow = 0777;                       ///< The cells of row 0.
inline constexpr Word kEachRow = 1 | 1 << 10 | 1 << 20;  ///< Times a row: that row, three times.
inline constexpr Word kCells = kEachRow * kRow;
inline constexpr Word kGuards = kEachRow << 9;
inline constexpr Word kTriads = kEachRow * 0111;  ///< The first cell of each triad.

/// Each row minus one, with its guard set unless the row was empty.
inline Vec decrement_rows(Vec x) { return x + kCells; }

/// All cells of the rows whose guard is set: 512 - 1 is nine ones.
inline Vec guarded_rows(Vec x) {
  x &= kGuards;
  return x - (x >> 9);
}

/// A row that holds one of `placed` keeps only that cell. Of two it keeps the lower, so the other
/// is left without a candidate, which exposes the clash. (p & ~(p - 1) is the lowest bit of p.)
inline Vec clear_rows_of(Vec x, Vec placed) {
  const Vec less = decrement_rows(placed);
  return (x & ~guarded_rows(less)) | (placed & ~less);
}

/// The cells that are alone in their row. (x & (x - 1) is x without its lowest bit.)
inline Vec alone_in_row(Vec x) { return x & ~guarded_rows(decrement_rows(x & decrement_rows(x))); }

// A digit's three words shrink to one word of three 3x3 bit matrices, in two ways. Matrix rows are
// the word's rows, and a matrix's columns lie `kStep` bits apart:
//
//   across (step 3)   for each band, (row, box): may the digit use this horizontal triad?
//   down   (step 1)   for each stack of boxes, (band, column): may it use this vertical triad?
//
// A solution picks one entry in each row and each column of all six matrices.

/// Shifts left by a distance that may be negative.
inline Vec shifted(Vec x, int bits) { return bits >= 0 ? x << bits : x >> -bits; }

/// Folds each three bits that lie `step` apart onto the one at place `onto`. Other bits are junk.
inline Vec fold(Vec x, int step, int onto) {
  return shifted(x, step * onto) | shifted(x, step * (onto - 1)) | shifted(x, step * (onto - 2));
}

inline Vec triads_across(const Vec (&x)[3]) {
  const auto band = [&](int b) { return fold(x[b], 1, b) & kTriads << b; };
  return band(0) | band(1) | band(2);
}

inline Vec triads_down(const Vec (&x)[3]) {
  const auto band = [&](int b) { return fold(x[b], 10, b) & kRow << 10 * b; };
  return band(0) | band(1) | band(2);
}

inline Vec cells_across(Vec triads, int band) {
  triads &= kTriads << band;
  return (triads << (3 - band)) - (triads >> band);  // The triad's first bit, times 0b111.
}

inline Vec cells_down(Vec triads, int band) {
  triads &= kRow << 10 * band;
  return shifted(triads, -10 * band) | shifted(triads, 10 - 10 * band) |
         shifted(triads, 20 - 10 * band);
}

/// Rotates the matrices by one row. Leaves junk in bits 30 and 31.
inline Vec next_row(Vec m) { return m >> 10 | m << 20; }

/// Rotates the matrices by one column.
template <int kStep>
Vec next_column(Vec m) {
  constexpr Word kFirst = kStep == 3 ? kEachRow * 7 : kTriads;
  return (m >> kStep & (kFirst | kFirst << kStep)) | (m & kFirst) << 2 * kStep;
}

/// An entry can be picked only if the 2x2 minor opposite it has a full diagonal. Returns where that
/// holds, with junk in bits 30 and 31.
template <int kStep>
Vec completable(Vec m) {
  const Vec right = next_column<kStep>(m);
  const Vec diagonal = (m & next_row(right)) | (right & next_row(m));  // Of the minor from here.
  return next_row(next_column<kStep>(diagonal));
}

/// The bits that are set in at least one, two, three and four of the words added.
struct Tally {
  Vec one{};
  Vec two{};
  Vec three{};
  Vec four{};

  void add(Vec x) {
    four |= three & x;
    three |= two & x;
    two |= one & x;
    one |= x;
  }
};

}  // namespace redgrid::lanes::REDGRID_ISA
