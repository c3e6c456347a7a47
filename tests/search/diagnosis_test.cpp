#include "redgrid/search/diagnosis.hpp"

#include <map>

#include "redgrid/search/branch_and_bound.hpp"
#include "support/random_puzzles.hpp"

namespace redgrid {
namespace {

/// Every change to a cell for which `may_change` that makes the puzzle proper, by trying them all.
template <class MayChange>
std::vector<Candidate> changes_that_mend(const Grid& puzzle, MayChange may_change) {
  std::vector<Candidate> changes;
  for (Cell cell = 0; cell < puzzle.shape().cell_count(); ++cell) {
    for (Digit digit = kBlank; may_change(cell) && digit <= puzzle.shape().size(); ++digit) {
      Grid changed = puzzle;
      changed.set(cell, digit);
      if (bnb::solve(changed).verdict == Verdict::Unique) changes.push_back({cell, digit});
    }
  }
  return changes;
}

void expect_minimal_conflict_and_all_repairs(const Diagnosis& diagnosis, const Grid& puzzle) {
  Grid conflict(puzzle.shape());
  for (Cell cell : diagnosis.conflict) conflict.set(cell, puzzle[cell]);
  EXPECT_FALSE(bnb::solve(conflict).grid);
  for (Cell cell : diagnosis.conflict) {
    Grid relaxed = conflict;
    relaxed.set(cell, kBlank);
    EXPECT_TRUE(bnb::solve(relaxed).grid);
  }
  EXPECT_EQ(diagnosis.repairs,
            changes_that_mend(puzzle, [&](Cell cell) { return puzzle[cell] != kBlank; }));
}

void expect_two_solutions_and_a_settling_given(const Diagnosis& diagnosis, const Grid& puzzle) {
  ASSERT_EQ(diagnosis.solutions.size(), 2U);
  Grid first = diagnosis.solutions[0];
  EXPECT_TRUE(solves(first, puzzle) && solves(diagnosis.solutions[1], puzzle));
  EXPECT_FALSE(diagnosis.differences.empty());
  for (Cell cell : diagnosis.differences) {
    EXPECT_NE(first[cell], diagnosis.solutions[1][cell]);
    first.set(cell, diagnosis.solutions[1][cell]);
  }
  EXPECT_EQ(first, diagnosis.solutions[1]);

  const auto settling =
      changes_that_mend(puzzle, [&](Cell cell) { return puzzle[cell] == kBlank; });
  EXPECT_EQ(diagnosis.settling_given,
            settling.empty() ? std::nullopt : std::optional(settling.front()));
}

TEST(Diagnosis, MatchesTryingEveryChange) {
  Random random(1);
  std::map<Verdict, int> seen;
  for (int trial = 0; trial < 150; ++trial) {
    const Grid puzzle = trial % 5 == 0 ? fixtures::any_puzzle(Shape(), 30, 45, random)
                                       : fixtures::any_puzzle(Shape::of(6), 9, 20, random);
    SCOPED_TRACE(to_line(puzzle));
    const Diagnosis diagnosis = diagnose(puzzle);
    ASSERT_EQ(diagnosis.verdict, bnb::solve(puzzle).verdict);
    EXPECT_TRUE(diagnosis.complete);
    ++seen[diagnosis.verdict];
    if (diagnosis.verdict == Verdict::Multiple) {
      expect_two_solutions_and_a_settling_given(diagnosis, puzzle);
    } else if (diagnosis.verdict != Verdict::Unique) {
      expect_minimal_conflict_and_all_repairs(diagnosis, puzzle);
    }
  }
  EXPECT_EQ(seen.size(), 4U);
}

TEST(Diagnosis, NamesAMistypedGiven) {
  Grid puzzle = from_line(fixtures::kEasySolution);
  puzzle.set(80, 1);
  EXPECT_EQ(describe(diagnose(puzzle), puzzle),
            "r2c9 and r9c9 are both 1 in column 9; r7c8 and r9c9 are both 1 in box 9; "
            "r9c5 and r9c9 are both 1 in row 9. "
            "To make it proper, blank r9c9 or change r9c9 from 1 to 2.");
}

TEST(Diagnosis, SaysWhenItWasCutShort) {
  const Grid puzzle = from_line(fixtures::kImpossible);
  const Diagnosis diagnosis = diagnose(puzzle, Stop().within(Stop::Seconds(0)));
  EXPECT_EQ(diagnosis.verdict, Verdict::None);
  EXPECT_FALSE(diagnosis.complete);
  EXPECT_EQ(describe(diagnosis, puzzle).find("No change"), std::string::npos);
}

}  // namespace
}  // namespace redgrid
