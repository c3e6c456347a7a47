// What a page asks about a variant, and what the coach makes of its games.

#include <gmock/gmock.h>

#include "api/call.hpp"
#include "support/fixtures.hpp"

namespace redgrid::api {
namespace {

using testing::HasSubstr;

std::string small_variant(const std::string& rules) {
  return R"({"format":"redgrid","version":2,"puzzle":"................","rules":[)" + rules + "]}";
}

const std::string kCaged = small_variant(
    R"({"rule":"falling-diagonal"},{"rule":"cage","cells":["r1c2","r1c3"],"value":5})");

TEST(Layout, StatesTheRulesAndGivesHousesPeersAndSets) {
  const Json layout = call("layout", {{"puzzle", kCaged}});
  EXPECT_EQ(layout["statements"].size(), 2U);
  EXPECT_EQ(layout["clues"][1]["sets"], Json({"14", "23"}));
  EXPECT_EQ(layout["houses"][0]["cells"], Json({0, 5, 10, 15}));
  EXPECT_EQ(layout["peers"][0], Json({1, 2, 3, 4, 5, 8, 10, 12, 15}));
  EXPECT_THAT(layout["marks"].dump(), HasSubstr(R"("text":"5")"));
}

TEST(Clashes, NameTheRuleThatIsBroken) {
  const auto clashes = [](const char* grid) {
    return call("clashes", {{"puzzle", kCaged}, {"grid", grid}})["clashes"];
  };
  EXPECT_EQ(clashes(".14.............").size(), 0U);
  EXPECT_THAT(clashes(".13.............")[0].value("text", ""), HasSubstr("cage"));
  EXPECT_THAT(clashes("1..............1")[0].value("text", ""), HasSubstr("diagonal"));
  EXPECT_EQ(clashes("1..............1")[0]["cells"], Json({"r1c1", "r4c4"}));
}

TEST(Clashes, GiveTheArithmeticOfACage) {
  const auto fault = [](int total, const std::string& first_cells) {
    const std::string puzzle = small_variant(
        R"({"rule":"cage","cells":["r1c2","r1c3","r2c3"],"value":)" + std::to_string(total) + "}");
    const std::string grid = first_cells + std::string(16 - first_cells.size(), '.');
    return call("clashes", {{"puzzle", puzzle}, {"grid", grid}})["clashes"][0].value("text", "");
  };
  EXPECT_EQ(fault(6, ".12...4"), "the cage at r1c2 adds up to 1+2+4=7, not 6");
  EXPECT_EQ(fault(6, ".24"),
            "the cage at r1c2 (6) already adds up to 2+4=6, with 1 cell still empty");
  EXPECT_EQ(fault(9, ".13"),
            "the cage at r1c2 (9) has 1+3=4 so far, and 1 empty cell cannot make up the other 5");
  EXPECT_EQ(fault(6, ".1....1"), "1 repeats in the cage at r1c2 (6)");
  EXPECT_EQ(fault(2, ""), "the cage at r1c2 (2) is broken");
}

TEST(Jigsaws, HaveRegionsInWordsAndBoxesInIds) {
  const Json made =
      call("generate", {{"rules", {"jigsaw"}}, {"level", "hard"}, {"seed", 1}, {"count", 3}});
  std::string words;
  std::string all;
  for (const Json& each : made["puzzles"]) {
    const Json steps = call("explain", {{"puzzle", each["puzzle"]}, {"ruled_out", true}})["steps"];
    for (const Json& step : steps) words += step["text"].get<std::string>();
    words += call("hint", {{"puzzle", each["puzzle"]}, {"stage", 3}})["stages"].dump();
    all += steps.dump();
  }
  EXPECT_THAT(words, testing::AllOf(HasSubstr("In region "), HasSubstr("regions "),
                                    HasSubstr("Its region has"), testing::Not(HasSubstr("box"))));
  EXPECT_THAT(all, HasSubstr(R"("box 1")"));

  const std::string puzzle = small_variant(R"({"rule":"jigsaw","regions":"aaabcabbccdbcddd"})");
  const Json clashes = call("clashes", {{"puzzle", puzzle}, {"grid", "1....1.........."}});
  EXPECT_EQ(clashes["clashes"][0]["text"], "r1c1 and r2c2 are both 1 in region 1");
}

TEST(UnknownRules, AreKeptOnlyOnRequest) {
  const std::string text = small_variant(R"({"rule":"fog"})");
  EXPECT_THAT(call("convert", {{"text", text}})["puzzles"][0].value("problem", ""),
              HasSubstr("fog"));
  const Json kept = call("convert", {{"text", text}, {"unknown_rules", true}})["puzzles"][0];
  EXPECT_EQ(call("layout", {{"puzzle", kept["puzzle"]}})["unknown_rules"], Json({"fog"}));
  EXPECT_THAT(refusal("solve", {{"puzzle", kept["puzzle"]}}), HasSubstr("fog"));
}

TEST(KillerDrills, OfferOtherDigitsForTheCellThatASumFills) {
  const Json drill = call("coach-drill", {{"technique", "innie"}, {"layer", "apply"}, {"seed", 2}});
  ASSERT_GT(drill["options"].size(), 1U);
  EXPECT_EQ(drill["options"][0]["cell"], drill["options"][1]["cell"]) << drill["options"];
}

TEST(VariantGames, NeverMoveTheEstimatesOfClassicTechniques) {
  const Json made =
      call("generate", {{"rules", {"killer"}}, {"level", "easy"}, {"seed", 1}})["puzzles"][0];
  Json moves = Json::array();
  for (const Json& step : call("explain", {{"puzzle", made["puzzle"]}}).value("steps", Json())) {
    for (const std::string& name : step["place"].get<std::vector<std::string>>()) {
      moves.push_back({{"ms", 4000 * (moves.size() + 1)},
                       {"do", "place"},
                       {"cell", name.substr(0, 4)},
                       {"digit", name.back() - '0'}});
    }
  }
  ASSERT_EQ(moves.size(), 81U);
  const Json game{{"version", 2},
                  {"started", "2026-01-05T10:00:00Z"},
                  {"puzzle", made["puzzle"]},
                  {"moves", moves}};
  const Json before = call("coach-assess", {{"journal", ""}});
  const Json after = call("coach-assess", {{"journal", game.dump()}});
  EXPECT_EQ(after["skills"], before["skills"]);
  EXPECT_FALSE(before.contains("killer"));
  EXPECT_TRUE(after.contains("killer"));
}

}  // namespace
}  // namespace redgrid::api
