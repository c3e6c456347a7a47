#pragma once

#include <string_view>
#include <vector>

#include "redgrid/board/position.hpp"

namespace redgrid {

/// One use of a technique: what it concludes, and the evidence from which that follows.
struct Step {
  std::string_view technique;  ///< An id from the ladder, such as "x-wing".
  std::vector<Candidate> placements;
  std::vector<Candidate> eliminations;

  std::vector<Candidate> pattern;  ///< The candidates that make up the pattern.
  std::vector<House> base;         ///< The houses in which the pattern is found.
  std::vector<House> cover;        ///< Other houses that it lies in, and so clears.
};

inline void apply(const Step& step, Position& position) {
  for (Candidate placement : step.placements) position.place(placement);
  for (Candidate elimination : step.eliminations) position.eliminate(elimination);
}

}  // namespace redgrid
