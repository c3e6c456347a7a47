#pragma once

#include <span>
#include <string>
#include <vector>

#include "redgrid/board/slice.hpp"

namespace redgrid::neural {

/// A slice with the right answer.
struct Sample {
  Slice slice;
  IndexSet rows;  ///< Where the pattern is. Empty if it is not there.

  bool operator==(const Sample&) const = default;
};

struct Dataset {
  std::vector<Sample> training;
  std::vector<Sample> validation;  ///< Decides when to stop.
  std::vector<Sample> test;        ///< Decides nothing.
};

/// A header, then a line of zeros and ones for each sample: its bits `r1c1` to `r9c9`, `present`,
/// and `row1` to `row9`. All must be of the given size.
std::string to_csv(std::span<const Sample> samples, int slice_size);

}  // namespace redgrid::neural
