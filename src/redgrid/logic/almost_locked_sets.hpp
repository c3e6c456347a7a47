#pragma once

#include <vector>

#include "redgrid/logic/candidate_map.hpp"

namespace redgrid {

/// n cells of a house with n + 1 candidates between them. It can do without any one of its digits,
/// but then holds all the others. A bivalue cell is the smallest kind.
struct AlmostLockedSet {
  CellSet cells;
  int size;
  DigitSet digits;
  ByDigit<CellSet> sight;  ///< For each of its digits, the places that see all of its own.
};

/// Each once, the smallest first.
std::vector<AlmostLockedSet> list_almost_locked_sets(const CandidateMap& map);

}  // namespace redgrid
