#include <gmock/gmock.h>

#include "api/call.hpp"
#include "redgrid/board/notation.hpp"
#include "support/fixtures.hpp"

namespace redgrid::api {
namespace {

using testing::HasSubstr;

const std::string kEasy(fixtures::kEasy);
const std::string kHard(fixtures::kHard);

TEST(Convert, GivesEveryRecordItsLineAndItsPuzzleOrProblem) {
  const Json result =
      call("convert", {{"text", "# Week 12\n" + kEasy + "\n" + kHard.substr(1) + "\n" + kHard}});
  EXPECT_EQ(result["count"], 3);
  EXPECT_EQ(result["puzzles"][0], Json({{"line", 2}, {"puzzle", kEasy}, {"size", 9}}));
  EXPECT_EQ(result["puzzles"][1]["line"], 3);
  EXPECT_THAT(result["puzzles"][1]["problem"].get<std::string>(), HasSubstr("80 cells"));
  EXPECT_EQ(result["puzzles"][2]["puzzle"], kHard);
  EXPECT_FALSE(result.contains("text"));
}

TEST(Convert, TakesTheBytesOfAFileInUtf16) {
  // A byte-order mark, then ".3.2..4..1..3.2."
  const Json result =
      call("convert", {{"bytes", "//4uADMALgAyAC4ALgA0AC4ALgAxAC4ALgAzAC4AMgAuAA=="}});
  EXPECT_EQ(result["puzzles"][0]["puzzle"], ".3.2..4..1..3.2.");
}

TEST(Convert, KeepsGivensPlacedDigitsAndCandidatesApart) {
  const Json record =
      call("convert", {{"text", ":0000:x:+4" + kEasy.substr(1) + ":712:::"}})["puzzles"][0];
  EXPECT_EQ(record["puzzle"], kEasy);
  EXPECT_EQ(record["placed"], "4" + std::string(80, '.'));
  EXPECT_EQ(record["candidates"][0], "");
  EXPECT_EQ(record["candidates"][1], "58");
}

TEST(Convert, WritesUpToTheLimitAndCountsTheRest) {
  const Json result = call("convert", {{"text", kEasy + "\nnone\n" + kHard},
                                       {"to", "link"},
                                       {"base_url", "https://example.org/game"},
                                       {"limit", 2}});
  EXPECT_EQ(result["count"], 3);
  EXPECT_EQ(result["puzzles"].size(), 2);
  EXPECT_EQ(result["text"], "https://example.org/game/#/play?puzzle=" + kEasy + "\nunreadable\n");
}

TEST(Convert, FromOverridesTheGuess) {
  const Json record = call("convert", {{"text", kEasy}, {"from", "hodoku"}})["puzzles"][0];
  EXPECT_THAT(record["problem"].get<std::string>(), HasSubstr("'hodoku'"));
}

TEST(Convert, BlankNamesAnotherBlank) {
  EXPECT_EQ(call("convert", {{"text", "?3?2??4??1??3?2?"}, {"blank", "?"}})["puzzles"][0]["puzzle"],
            ".3.2..4..1..3.2.");
}

TEST(Convert, RefusesWhatItCannotDo) {
  EXPECT_THAT(refusal("convert", Json::object()), HasSubstr("either"));
  EXPECT_THAT(refusal("convert", {{"text", kEasy}, {"bytes", ""}}), HasSubstr("either"));
  EXPECT_THAT(refusal("convert", {{"bytes", "not base64!"}}), HasSubstr("base64"));
  EXPECT_THAT(refusal("convert", {{"text", kEasy}, {"to", "sdx"}}), HasSubstr("'to'"));
  EXPECT_THAT(refusal("convert", {{"text", ".3.2..4..1..3.2."}, {"to", "opensudoku"}}),
              HasSubstr("only 9x9"));
}

TEST(PuzzleField, TakesAnyFormat) {
  for (const char* format : {"grid", "sukaku", "csv", "ipuz", "opensudoku", "sudokuwiki-link"}) {
    const Json text = call("convert", {{"text", kEasy}, {"to", format}})["text"];
    EXPECT_EQ(call("solve", {{"puzzle", text}})["solution"], fixtures::kEasySolution) << format;
  }
}

TEST(PuzzleField, GetsAdviceThatNamesNoOption) {
  EXPECT_THAT(refusal("solve", {{"puzzle", "?" + std::string(80, '.')}}),
              testing::EndsWith("(write each blank as a dot)"));
}

TEST(PuzzleField, IsAnsweredInItsAlphabet) {
  Random random(1);
  const Grid solution = fixtures::shuffled_solution(Shape::of(16), random);
  const Alphabet hex{"0123456789ABCDEF"};
  const std::string line = to_line(solution, hex);
  EXPECT_EQ(call("solve", {{"puzzle", "." + line.substr(1)}})["solution"], line);
}

}  // namespace
}  // namespace redgrid::api
