#pragma once

#include <vector>

#include "redgrid/coach/probe.hpp"
#include "redgrid/experiments/experiment.hpp"
#include "redgrid/experiments/learner.hpp"
#include "redgrid/generate/example.hpp"

namespace redgrid::experiments {

/// The puzzles of the coaching trials. They are made once, since making them would otherwise take
/// most of the time.
class Stock {
 public:
  /// It is of no use if it was stopped.
  Stock(std::uint64_t seed, int puzzles_per_rung, const Workers& workers, Syllabus syllabus);

  Syllabus syllabus() const { return syllabus_; }

  /// A minimal puzzle that needs no more than a simulated player can learn.
  const ProperPuzzle& any(Random& random) const;
  const ProperPuzzle& needing(coach::Rung rung, Random& random) const;
  /// For Red. It makes a fresh puzzle for a rung that is not in stock.
  coach::Supply supply() const;

  /// The share of the test's positions for this rung in which the learner sees the step, after
  /// `days` without play. No game is played on those puzzles.
  double score(const Learner& learner, coach::Rung rung, double days) const;

 private:
  Syllabus syllabus_;
  std::vector<ProperPuzzle> any_;
  std::vector<std::vector<Example>> by_rung_;  ///< The first few of each are the test.
};

}  // namespace redgrid::experiments
