#pragma once

#include <cstdint>
#include <random>

namespace redgrid {

/// 48 bits: two runs hardly ever meet, and JavaScript and spreadsheets still hold it exactly.
inline std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32 | device()) >> 16;
}

}  // namespace redgrid
