#include <gmock/gmock.h>

#include "api/call.hpp"

namespace redgrid::api {
namespace {

TEST(ExampleOperation, ItsPositionGetsItsStepAsTheHint) {
  for (const char* id : {"hidden-single", "hidden-pair", "swordfish", "unique-rectangle"}) {
    const Json example = call("example", {{"technique", id}, {"seed", 1}});
    EXPECT_EQ(example.at("practice"), true);
    EXPECT_EQ(call("hint", example.at("position")).at("technique"), id);
    EXPECT_EQ(example.at("step").at("technique"), id);
  }
}

TEST(GenerateOperation, TakesATechniqueAndARating) {
  const Json made = call("generate", {{"needs", "xy-wing"}, {"se", {4.2}}, {"seed", 1}});
  const Json solve = call("explain", {{"puzzle", made.at("puzzles").at(0).at("puzzle")}});
  EXPECT_THAT(solve.dump(), testing::HasSubstr("xy-wing"));
  EXPECT_THAT(refusal("generate", {{"se", {4.25}}}), testing::HasSubstr("one decimal"));
  EXPECT_THAT(refusal("generate", {{"needs", "x-wing"}, {"level", "easy"}}),
              testing::HasSubstr("cannot be easy"));
}

}  // namespace
}  // namespace redgrid::api
