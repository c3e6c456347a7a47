#include <gmock/gmock.h>

#include "call.hpp"
#include "support/fixtures.hpp"

namespace redgrid::api {
namespace {

using testing::HasSubstr;

Json network_for(const std::string& skill, const std::string& task = "localisation",
                 int epochs = 10) {
  return call("skills-train",
              {{"skill", skill}, {"task", task}, {"seed", 1}, {"epochs", epochs}})["network"];
}

TEST(SkillsTrain, ResumingGivesExactlyWhatOneCallGives) {
  for (const char* model : {"tuple", "pooling", "paper"}) {
    Json request{{"skill", "hidden-single"}, {"model", model}, {"seed", 4}, {"epochs", 2}};
    const Json whole = call("skills-train", request);
    request["epochs"] = 1;
    const Json first = call("skills-train", request);
    const Json second = call("skills-train", {{"state", first["state"]}});

    EXPECT_EQ(second["state"], whole["state"]) << model;
    EXPECT_NE(first["network"], second["network"]) << model;
    EXPECT_EQ(whole["curve"], Json({first["curve"][0], first["curve"][1], second["curve"][0]}));
    EXPECT_LT(whole["curve"][2]["training"], whole["curve"][0]["training"]) << model;
    EXPECT_LT(to_text(second["state"]).size(), 400 << 10);
  }
}

TEST(SkillsTrain, BoundsEachCallAndComesToAnEnd) {
  Json reply = call("skills-train", {{"skill", "naked-single"}, {"epochs", 1000}});
  EXPECT_EQ(reply["epoch"], 10);
  for (int i = 0; i < 4; ++i)
    reply = call("skills-train", {{"state", reply["state"]}, {"epochs", 1000}});
  EXPECT_EQ(reply["epoch"], 40);
  EXPECT_EQ(reply["finished"], true);
  EXPECT_GT(reply["accuracy"]["localisation"]["f1"], 0.99);
}

TEST(SkillsTrain, RefusesAStateThatItDidNotWrite) {
  const Json state = call("skills-train", {{"seed", 1}})["state"];
  const auto refusal_of = [&](const char* pointer, const Json& value) {
    Json changed = state;
    changed[Json::json_pointer(pointer)] = value;
    return refusal("skills-train", {{"state", changed}});
  };
  EXPECT_THAT(refusal_of("/version", 2), HasSubstr("state.version"));
  EXPECT_THAT(refusal_of("/weights", {1, 2}), HasSubstr("weights, not 2"));
  EXPECT_THAT(refusal_of("/adam/mean", {1, 2}), HasSubstr("does not fit"));
  EXPECT_THAT(refusal_of("/adam/mean_square/0", -1), HasSubstr("mean_square[0]"));
  EXPECT_THAT(refusal_of("/adam/mean/0", 1e29), HasSubstr("a weight is not between"));
  EXPECT_THAT(refusal("skills-train", {{"state", state}, {"model", "paper"}}),
              HasSubstr("'model'"));
}

TEST(SkillsOutputs, AnswersByCellForANakedPairAndByDigitForAHiddenOne) {
  // Cells 1 and 3 hold only 1 and 2. Digits 4 and 5 fit only in cells 4 and 5.
  const Json house = Json::parse("[[1,2],[1,3,6],[1,2],[3,4,5],[4,5,6],[2,3,6],[],[],[]]");
  const Json naked =
      call("skills-outputs", {{"network", network_for("naked-pair")}, {"candidates", house}});
  EXPECT_EQ(naked["rows"], "cells");
  EXPECT_EQ(naked["exact"], Json({true, false, true, false, false, false, false, false, false}));
  EXPECT_EQ(naked["firing"], naked["exact"]);

  const Json hidden = call("skills-outputs", {{"network", network_for("hidden-pair", "detection")},
                                              {"candidates", house}});
  EXPECT_EQ(hidden["rows"], "digits");
  EXPECT_EQ(hidden["exact"], Json({false, false, false, true, true, false, false, false, false}));
  EXPECT_EQ(hidden["outputs"].size(), 1);
  EXPECT_EQ(hidden["detected"], true);
  EXPECT_THAT(refusal("skills-outputs", {{"network", Json::object()}, {"candidates", house}}),
              HasSubstr("not a Redgrid skill file"));
}

TEST(SkillsSolve, TrainedNetworksBringTheFreedomDownToNothing) {
  const Json reply = call("skills-solve", {{"puzzle", fixtures::kEasy}});
  EXPECT_EQ(reply["solution"], fixtures::kEasySolution);
  EXPECT_EQ(reply["skills_used"]["naked-single"], 49);
  int freedom = reply["first_degrees_of_freedom"];
  for (const Json& step : reply["steps"]) {
    EXPECT_EQ(step["wrong"], false);
    EXPECT_LT(step["degrees_of_freedom"], std::exchange(freedom, step["degrees_of_freedom"]));
  }
  EXPECT_EQ(freedom, 0);
}

TEST(SkillsSolve, UsesTheNetworksThatItIsGiven) {
  Json request{{"puzzle", fixtures::kEasy}, {"trained", false}};
  const Json untrained = call("skills-solve", request);
  EXPECT_EQ(untrained["verdict"], "stuck");
  EXPECT_FALSE(untrained.contains("solution"));

  request["networks"] = Json::array({network_for("naked-single")});
  EXPECT_EQ(call("skills-solve", request)["solution"], fixtures::kEasySolution);
  request["networks"] = Json::array({network_for("naked-single", "detection", 0)});
  EXPECT_THAT(refusal("skills-solve", request), HasSubstr("only detects"));
}

TEST(SkillsSolve, MarksTheCallsThatBreakAGrid) {
  Json always_yes = network_for("naked-single", "localisation", 0);
  always_yes["skills"][0]["weights"].back() = 100;
  const Json reply = call("skills-solve", {{"puzzle", fixtures::kHard},
                                           {"skills", Json::array()},
                                           {"networks", Json::array({always_yes})}});
  EXPECT_EQ(reply["broken"], true);
  EXPECT_THAT(to_text(reply["steps"]), HasSubstr(R"("wrong":true)"));
}

}  // namespace
}  // namespace redgrid::api
