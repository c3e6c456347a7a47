#include "redgrid/rating/level.hpp"

#include <gtest/gtest.h>

#include "redgrid/board/notation.hpp"
#include "support/fixtures.hpp"

namespace redgrid {
namespace {

TEST(Level, FollowsTheHardestTechnique) {
  EXPECT_EQ(level_of(from_line(fixtures::kEasy)), Level::Easy);
  EXPECT_EQ(level_of(from_line(fixtures::kHard)), Level::Extreme);
}

TEST(Level, BeingStoppedIsNotBeingExtreme) {
  EXPECT_EQ(level_of(from_line(fixtures::kHard), Stop().within(Stop::Seconds(0))), std::nullopt);
}

TEST(Level, ABeginnerNeedsThirtySixGivens) {
  Grid puzzle = from_line(fixtures::kEasy);
  ASSERT_EQ(puzzle.filled_count(), 32);
  const Grid solution = from_line(fixtures::kEasySolution);
  for (Cell cell : {0, 20, 40, 60, 80, 10, 70}) {
    EXPECT_EQ(level_of(puzzle) == Level::Beginner, puzzle.filled_count() >= 36) << puzzle;
    puzzle.set(cell, solution[cell]);
  }
  EXPECT_EQ(level_of(puzzle), Level::Beginner);
}

class RatedCorpus : public fixtures::CorpusTest {};

TEST_F(RatedCorpus, LevelsAgreeWithSudokuExplainerAtBothEnds) {
  const std::vector<std::string> lines = fixtures::corpus_lines("logic/se-rated.tsv");
  for (const std::string& line : std::span(lines).subspan(1)) {
    const double rating = std::stod(line.substr(82));
    const Grid puzzle = from_line(line.substr(0, 81));
    // Its 1.2 and 1.5 are hidden singles, and above 2.3 singles are not enough.
    const Level level = level_of(puzzle).value();
    if (rating <= 1.5 || rating > 2.3) {
      EXPECT_EQ(level <= Level::Easy, rating <= 1.5) << line;
    }
    if (rating >= 6.5) {
      EXPECT_GT(level, Level::Medium) << line;
    }
  }
}

}  // namespace
}  // namespace redgrid
