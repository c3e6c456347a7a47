#pragma once

// Why a puzzle is not proper, and how to mend it.

#include <optional>
#include <string>
#include <vector>

#include "redgrid/board/notation.hpp"
#include "redgrid/board/words.hpp"
#include "redgrid/search/repairs.hpp"

namespace redgrid {

struct Diagnosis {
  Verdict verdict;
  std::vector<Repair> repairs;  ///< The likeliest first.

  // If there is no solution:
  std::vector<Clash> clashes;
  std::vector<Breach> breaches;
  /// Givens and clues that have no solution even on their own, but would without any one of them.
  std::vector<Cell> conflict;
  std::vector<int> conflicting_clues;

  // If there are several:
  std::vector<Grid> solutions;    ///< Two of them.
  std::vector<Cell> differences;  ///< Where those two differ.
  /// Of the repairs that add a given, the first in reading order.
  std::optional<Candidate> settling_given;

  /// False if it was stopped after the verdict. What it says is then true but may not be all:
  /// the conflict may have givens to spare, and repairs or a settling given may have been missed.
  bool complete = true;

  /// It has no grid for a proper classic 9x9, whose solution the diagnosis does not keep.
  Solution solution() const {
    return {verdict, solutions.empty() ? std::nullopt : std::optional(solutions.front())};
  }
};

/// Explaining a verdict takes hundreds of times as long as reaching it. Once `time` has passed,
/// the explanation is cut short, but only the stop can cost the verdict.
Diagnosis diagnose(const Grid& puzzle, const Stop& stop = {},
                   std::optional<Stop::Seconds> time = std::nullopt);

/// In sentences, on one line. Empty for a proper puzzle.
Message describe(const Diagnosis& diagnosis, const Grid& puzzle, Alphabet alphabet = {});

}  // namespace redgrid
