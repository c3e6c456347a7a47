#pragma once

#include <cstdint>
#include <functional>

namespace redgrid {

/// Told now and then how many of `total` units of some long work are done. May be empty.
using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

}  // namespace redgrid
