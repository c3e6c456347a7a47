#pragma once

// The artificial training sets of Leu and Abbass.

#include "redgrid/board/random.hpp"
#include "redgrid/neural/sample.hpp"

namespace redgrid::neural {

/// Every placement of a full k x k block in an otherwise empty 9x9 slice, and as many slices of
/// coin flips that hold no locked set of that size: 162 samples for singles and 2,592 for pairs.
/// They are shuffled and split 70/15/15.
Dataset synthetic_dataset(int pattern_size, Random random);

}  // namespace redgrid::neural
