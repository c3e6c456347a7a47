#include <atomic>
#include <sstream>

#include <gtest/gtest.h>

#include "redgrid/board/error.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/rating/se/rating.hpp"
#include "support/fixtures.hpp"

namespace redgrid {
namespace {

TEST(SeScale, RefusesOtherSizes) { EXPECT_THROW(se::rate(Grid(Shape::of(6))), Error); }

TEST(SeScale, RatesAFullGridZero) {
  EXPECT_EQ(se::rate(from_line(fixtures::kEasySolution)), se::Rating{});
}

TEST(SeScale, GivesNoRatingOnceStopped) {
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(se::rate(from_line(fixtures::kHard), se::kBeyondScale, Stop(cancelled)));
}

using SeCorpus = fixtures::CorpusTest;

TEST_F(SeCorpus, AllThreeNumbersAreTheOriginals) {
  const std::vector<std::string> lines = fixtures::corpus_lines("logic/se-rated.tsv");
  for (std::size_t i = 1; i < lines.size(); ++i) {
    std::string puzzle, er, ep, ed;
    std::istringstream(lines[i]) >> puzzle >> er >> ep >> ed;
    const se::Rating rating = se::rate(from_line(puzzle)).value();
    EXPECT_EQ(se::to_string(rating.er), er) << puzzle;
    EXPECT_EQ(se::to_string(rating.ep), ep) << puzzle;
    EXPECT_EQ(se::to_string(rating.ed), ed) << puzzle;
  }
}

}  // namespace
}  // namespace redgrid
