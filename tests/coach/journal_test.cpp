#include "redgrid/coach/journal.hpp"

#include <fstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "redgrid/coach/date.hpp"

namespace redgrid::coach {
namespace {

using nlohmann::json;
using testing::HasSubstr;

/// The page's tests read these too.
json fixtures(const char* name) {
  return json::parse(std::ifstream(REDGRID_FIXTURES "/journal.json")).at(name);
}

std::string line_with(const std::string& moves) {
  return R"({"version":1,"started":"2026","puzzle":"..3434122143432.","moves":[)" + moves + "]}";
}

TEST(Journal, WritesBackAllThatItRead) {
  for (const json& fixture : fixtures("games")) {
    const std::string line = fixture.at("line");
    const Game game = read_game(line);
    std::vector<std::string> moves;
    moves.reserve(game.moves.size());
    for (const Move& move : game.moves) moves.push_back(move.json);

    json expected = json::parse(line);
    expected.update({{"id", fixture.at("id")}, {"ms", fixture.at("ms")}});
    EXPECT_EQ(json::parse(write_game(game.head, game.ms, moves)), expected);
  }
}

TEST(Journal, SaysWhatIsWrongWithALine) {
  for (const json& fixture : fixtures("damaged")) {
    EXPECT_THAT(read_journal(fixture.at("line").get<std::string>()).at(0).problem.in_english(),
                HasSubstr(fixture.at("problem").get<std::string>()));
  }
}

TEST(Journal, KnowsOnlyTheCellsAndDigitsOfItsBoard) {
  const Game game = read_game(line_with(R"({"ms":1,"do":"place","cell":"r2c3","digit":4},
      {"ms":2,"do":"place","cell":"r5c1","digit":5},{"ms":3,"do":"erase","cell":"r"})"));
  EXPECT_EQ(game.moves[0].kind, MoveKind::Place);
  EXPECT_EQ(game.moves[0].cell, 6);
  EXPECT_EQ(game.moves[0].digit, 4);
  EXPECT_EQ(game.moves[1].cell, std::nullopt);
  EXPECT_EQ(game.moves[1].digit, kBlank);
  EXPECT_EQ(game.moves[2].cell, std::nullopt);
}

TEST(Journal, NumbersLinesWhateverEndsThem) {
  const std::string game = line_with("");
  const auto lines = read_journal("\xEF\xBB\xBF" + game + "\r\n \r\n{\r" + game);
  ASSERT_EQ(lines.size(), 3);
  EXPECT_TRUE(lines[0].game && !lines[1].game && lines[2].game);
  EXPECT_EQ(lines[1].number, 3);
  EXPECT_EQ(lines[2].number, 4);
}

TEST(Journal, CountsBinaryDataAsOneLineAndReadsOn) {
  const auto lines = read_journal("{\n\1\n?\n" + line_with("") + "\n{\n{\n");
  ASSERT_EQ(lines.size(), 4);
  EXPECT_THAT(lines[0].problem.in_english(), HasSubstr("binary data"));
  EXPECT_THAT(lines[0].problem.in_english(), HasSubstr("up to line 3"));
  EXPECT_TRUE(lines[1].game);
}

TEST(Date, IsTheSameSecondHoweverItIsSpelt) {
  for (const char* text : {"2026-01-05T10:00:00Z", "2026-01-05t10:00:00,999z", "2026-01-05 10:00",
                           "2026-01-05T11:00+01", "2026-01-05 15:30:00 +0530",
                           "2026-01-04T23:00:00.5-11:00", "2026-01-05 10:00:00 UTC"}) {
    EXPECT_EQ(in_utc(text), "2026-01-05T10:00:00Z") << text;
    EXPECT_DOUBLE_EQ(read_date(text).value_or(0), 20'458 + 10.0 / 24) << text;
  }
  for (const char* text :
       {"", "2026", "2026-02-30", "2026-01-05T", "2026-01-05T10:00 or so", "2026-01-05T10:75",
        "05/01/2026", "2026-1-5", "2026-01-05T9:00", "2026-01-05T100:00Z", "2026-01-05T10:00:x",
        "2026-01-05-", "2026-01-05T10:00-5"}) {
    EXPECT_EQ(read_date(text), std::nullopt) << text;
  }
}

TEST(Journal, RefusesDeepNesting) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(read_journal(line_with(deep)).at(0).problem.in_english(), HasSubstr("nested"));
}

}  // namespace
}  // namespace redgrid::coach
