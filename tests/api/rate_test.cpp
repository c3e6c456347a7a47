#include <gmock/gmock.h>

#include "api/call.hpp"
#include "support/fixtures.hpp"

namespace redgrid::api {
namespace {

// Sudoku Explainer's output for this generated puzzle is 3.2/1.2/1.2, and its 3.2 is an X-Wing.
constexpr std::string_view kXWing =
    "7.....43...45.9...9..3.......5...98......27...42.....5..81.6..4.1.2..6..6...8....";

TEST(Rate, GivesLevelTechniquesAndMinutesUnlessAskedForOneScale) {
  const Json rating = call("rate", {{"puzzle", kXWing}});
  EXPECT_EQ(rating.at("level"), "hard");
  EXPECT_EQ(rating.at("hardest"), "x-wing");
  EXPECT_EQ(rating.at("techniques").back().at("technique"), "x-wing");
  EXPECT_GT(rating.at("minutes"), 0);
  EXPECT_FALSE(rating.contains("er"));
}

TEST(Rate, AnswersOnlyOnTheScaleAskedFor) {
  EXPECT_EQ(to_text(call("rate", {{"puzzle", kXWing}, {"scale", "se"}})),
            R"({"verdict":"unique","er":3.2,"ep":1.2,"ed":1.2})");
  EXPECT_EQ(to_text(call("rate", {{"puzzle", kXWing}, {"scale", "level"}})),
            R"({"verdict":"unique","level":"hard"})");
}

TEST(Rate, AnImproperPuzzleGetsOnlyItsVerdict) {
  EXPECT_EQ(to_text(call("rate", {{"puzzle", fixtures::kTwoSolutions}})),
            R"({"verdict":"multiple"})");
}

TEST(Rate, RefusesTheSudokuExplainerScaleAtOtherSizes) {
  EXPECT_THAT(refusal("rate", {{"puzzle", "12.43..22..34321"}, {"scale", "se"}}),
              testing::HasSubstr("9x9"));
}

}  // namespace
}  // namespace redgrid::api
