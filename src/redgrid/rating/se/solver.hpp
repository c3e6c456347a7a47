#pragma once

#include <memory>
#include <optional>

#include "redgrid/rating/se/board.hpp"

namespace redgrid::se {

class ChainSearch;

/// Chooses steps as the original does. It keeps the chain finders' memory from step to step.
class Solver {
 public:
  explicit Solver(const Stop& stop = {});
  ~Solver();

  /// The first step of the first finder that has one, leaving out the finders whose steps all rate
  /// above `ceiling`. Once the stop is requested, the answer means nothing.
  std::optional<Step> next_step(const Board& board, Tenths ceiling = kBeyondScale);

 private:
  Stop stop_;
  std::unique_ptr<ChainSearch> chains_;  ///< Made when first needed: most puzzles need no chain.
};

}  // namespace redgrid::se
