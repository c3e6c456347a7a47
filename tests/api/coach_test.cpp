#include <gmock/gmock.h>

#include "api/call.hpp"

namespace redgrid::api {
namespace {

using testing::HasSubstr;

/// The coach's puzzle for the technique, given up at once on this day of January.
std::string given_up(const std::string& technique, int day) {
  const Json next = call("coach-next", {{"technique", technique}, {"seed", day}});
  Json moves = Json::array();
  const Json explained = call("explain", {{"puzzle", next["puzzle"]}});
  for (const Json& step : explained["steps"]) {
    if (step["family"] != "singles") break;
    const std::string placed = step["place"][0];
    moves.push_back(
        {{"ms", 1000}, {"do", "place"}, {"cell", placed.substr(0, 4)}, {"digit", placed[5] - '0'}});
  }
  moves.push_back({{"ms", 90'000}, {"do", "give-up"}});
  return to_text({{"version", 1},
                  {"started", "2026-01-0" + std::to_string(day)},
                  {"puzzle", next["puzzle"]},
                  {"moves", moves}}) +
         '\n';
}

TEST(Coach, AJournalInPiecesGivesWhatTheWholeDoes) {
  const std::string first = given_up("pointing", 1);
  const std::string second = given_up("x-wing", 9);
  const Json whole = call("coach-assess", {{"journal", first + second}});
  const Json start = call("coach-assess", {{"journal", first}, {"on", "2030-01-01"}});
  const Json pieces = call("coach-assess", {{"journal", second}, {"profile", start["profile"]}});
  EXPECT_EQ(pieces["games"], 2);
  EXPECT_EQ(pieces["skills"], whole["skills"]);
  EXPECT_EQ(pieces["plan"], whole["plan"]);
  EXPECT_LT(whole["skills"][8]["mastery"], 0.3);
  EXPECT_EQ(call("coach-next", {{"profile", whole["profile"]}})["technique"],
            whole["plan"]["technique"]);
}

TEST(Coach, RefusesAProfileThatIsDamagedAnywhere) {
  const Json profile = call("coach-assess", {{"journal", given_up("pointing", 1)}})["profile"];
  for (const char* path :
       {"/version", "/games", "/day", "/writes/1", "/recent/0/0", "/progress/0/2",
        "/skills/pointing/0/3", "/skills/pointing/6/0/4", "/skills/trial"}) {
    for (const Json& junk : {Json(-1e300), Json("junk"), Json::array()}) {
      Json damaged = profile;
      damaged[Json::json_pointer(path)] = junk;
      EXPECT_THAT(refusal("coach-assess", {{"profile", damaged}}), HasSubstr("'profile'")) << path;
    }
  }
}

TEST(Coach, NamesWhatItCannotUse) {
  EXPECT_EQ(call("coach-assess", {{"journal", "\n[]"}})["problems"][0]["line"], 2);
  EXPECT_THAT(refusal("coach-next", {{"on", "soon"}}), HasSubstr("not a date"));
  EXPECT_THAT(refusal("coach-drill", {{"technique", "z"}, {"layer", "apply"}}), HasSubstr("'z'"));
  EXPECT_THAT(refusal("coach-review", {{"game", "{}"}}), HasSubstr("'game' is damaged"));
}

TEST(Coach, AReviewAndADrillHaveTheStepThatWasThere) {
  const Json turn = call("coach-review", {{"game", given_up("pointing", 1)}})["turns"][0];
  EXPECT_EQ(turn["event"], "gave-up");
  EXPECT_EQ(turn["steps"].back(), call("hint", turn["position"])["steps"].back());
  const Json drill =
      call("coach-drill", {{"technique", "x-wing"}, {"layer", "apply"}, {"seed", 1}});
  EXPECT_EQ(drill["step"], call("hint", drill["position"])["steps"][0]);
}

TEST(Coach, ADuelGoesOnFromItsState) {
  const Json whole = call("coach-duel", {{"sampling", "red"}, {"seed", 1}, {"rounds", 2}});
  const Json start = call("coach-duel", {{"sampling", "red"}, {"seed", 1}, {"rounds", 1}});
  const Json rest =
      call("coach-duel", {{"sampling", "red"}, {"rounds", 1}, {"state", start["state"]}});
  EXPECT_EQ(rest["curve"][0], whole["curve"][2]);
  EXPECT_EQ(rest["curve"][0]["samples"], 1000);
}

}  // namespace
}  // namespace redgrid::api
