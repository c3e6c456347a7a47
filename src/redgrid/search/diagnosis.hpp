#pragma once

// Why a puzzle is not proper, and how to mend it. Most improper puzzles were simply mistyped.

#include <optional>
#include <string>
#include <vector>

#include "redgrid/board/notation.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid {

struct Diagnosis {
  Verdict verdict;

  // If there is no solution:
  std::vector<Clash> clashes;
  /// Givens that have no solution even on their own, but would without any one of them.
  std::vector<Cell> conflict;
  /// Every change of one given, to another digit or to kBlank, that makes the puzzle proper.
  std::vector<Candidate> repairs;

  // If there are several:
  std::vector<Grid> solutions;    ///< Two of them.
  std::vector<Cell> differences;  ///< Where those two differ.
  /// One more given that would make the puzzle proper, if there is one.
  std::optional<Candidate> settling_given;

  /// False if it was stopped after the verdict. What it says is then true but may not be all:
  /// the conflict may have givens to spare, and repairs or a settling given may have been missed.
  bool complete = true;
};

Diagnosis diagnose(const Grid& puzzle, const Stop& stop = {});

/// In sentences, on one line. Empty for a proper puzzle.
std::string describe(const Diagnosis& diagnosis, const Grid& puzzle, Alphabet alphabet = {});

}  // namespace redgrid
