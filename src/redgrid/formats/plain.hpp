#pragma once

// The inner loop of reading millions of puzzles.

#include <cstdint>
#include <cstring>

#include "redgrid/board/grid.hpp"

namespace redgrid::formats {

enum class Packed { Puzzle, FullGrid, NotPlain };

/// Checks and converts 81 characters, each a digit or a dot, sixteen at a time and without a
/// branch on any of them. If they are not plain, what it leaves in the grid means nothing.
inline Packed pack_plain(const char* cells, PackedGrid& grid) {
  using Bytes = std::uint8_t __attribute__((vector_size(16)));
  const auto any = [](auto mask) {
    std::uint64_t halves[2];
    std::memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
  };

  Bytes highest{};
  Bytes lowest = ~Bytes{};
  for (const int at : {0, 16, 32, 48, 64, 65}) {  // the last overlaps, to end at the 81st
    Bytes bytes;
    std::memcpy(&bytes, cells + at, sizeof bytes);
    // Characters below '0' wrap around, so whatever is no digit ends up above 9.
    const Bytes digits = (bytes - '0') & ~reinterpret_cast<Bytes>(bytes == '.');
    highest = digits > highest ? digits : highest;
    lowest = digits < lowest ? digits : lowest;
    std::memcpy(grid.data() + at, &digits, sizeof digits);
  }
  if (any(highest > 9)) return Packed::NotPlain;
  return any(lowest == 0) ? Packed::Puzzle : Packed::FullGrid;
}

}  // namespace redgrid::formats
