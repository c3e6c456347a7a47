#pragma once

#include <vector>

#include "redgrid/coach/rungs.hpp"

namespace redgrid::coach {

/// Eliminations that a player writes one after another, and the steps that would explain them all.
class Run {
 public:
  /// Begins with the loss of a candidate that the position still has.
  Run(Candidate gone, const Position& position, const Premises& premises);

  /// The techniques whose steps explain it best. Empty if none does.
  Rungs credited() const { return credited_; }

  /// The basic techniques that were easier than any which explains its start, and also applied.
  Rungs passed_over() const { return passed_over_; }

  /// Takes in the next loss, before it is made. False if the run ends there.
  bool extend(Candidate gone, const Position& position);

  /// Call it once a loss is made: a step that is carried out in full explains the run better than
  /// one that is only begun.
  void weigh(const Position& position);

 private:
  std::vector<Step> steps_;
  Rungs credited_;
  Rungs passed_over_;
};

}  // namespace redgrid::coach
