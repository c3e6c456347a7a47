#pragma once

#include <cstdint>
#include <span>

#include "redgrid/neural/network.hpp"

namespace redgrid::neural {

/// Counts of yes-or-no answers. A ratio with nothing to count is 0.
struct Tally {
  std::uint64_t hits = 0;
  std::uint64_t false_alarms = 0;
  std::uint64_t misses = 0;

  /// Counts each index that is in either set.
  void add(IndexSet said, IndexSet truth);
  Tally& operator+=(const Tally& other);

  std::uint64_t positives() const { return hits + misses; }
  double precision() const;
  double recall() const;
  double f1() const;
};

struct Accuracy {
  std::uint64_t slices = 0;
  Tally detection;     ///< Of slices.
  Tally localisation;  ///< Of rows. Empty for a network that only detects.

  Accuracy& operator+=(const Accuracy& other);
};

Accuracy accuracy_on(std::span<const Sample> samples, const Network& network);

}  // namespace redgrid::neural
