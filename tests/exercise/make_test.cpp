#include "redgrid/exercise/make.hpp"

#include <set>

#include <gmock/gmock.h>

#include "redgrid/base/error.hpp"
#include "redgrid/board/notation.hpp"
#include "support/fixtures.hpp"

namespace redgrid::exercise {
namespace {

bnb::TraceSummary traced(const Exercise& made) {
  return bnb::trace(made.puzzle, {made.search}, [](const bnb::Event&) {});
}

std::string refusal_of(const Recipe& recipe) {
  try {
    make(recipe, 1);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(MakeExercise, AClassGetsDifferentPuzzlesWithTreesOfOneSize) {
  std::set<std::string> puzzles;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Exercise made = *make({}, seed);
    const bnb::TraceSummary tree = traced(made);
    EXPECT_EQ(tree.end, bnb::TraceEnd::Solved);
    EXPECT_EQ(tree.nodes, 15);
    EXPECT_EQ(tree.killed, 2);
    EXPECT_EQ(make({}, seed)->puzzle, made.puzzle);
    puzzles.insert(to_line(made.puzzle));
  }
  EXPECT_EQ(puzzles.size(), 60);
}

TEST(MakeExercise, EvenTheUsualSearchOfAFourByFourMeetsADeadEnd) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_GE(traced(*make({.search = {}}, seed)).killed, 1);
  }
}

TEST(MakeExercise, ToMaximiseTheIncumbentImprovesAndKills) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Exercise made = *make({.nodes = 25, .maximise = true}, seed);
    EXPECT_THAT(made.search.maximise, testing::SizeIs(3));
    for (Cell cell : made.search.maximise) EXPECT_EQ(made.puzzle[cell], kBlank);
    int outdone = 0;
    const auto tree = bnb::trace(made.puzzle, {made.search}, [&](const bnb::Event& event) {
      const auto* kill = std::get_if<bnb::event::Kill>(&event.what);
      if (kill != nullptr && std::holds_alternative<bnb::Outdone>(kill->dead_end)) ++outdone;
    });
    EXPECT_NEAR(tree.nodes, 25, 3);
    EXPECT_GE(tree.solutions, 2);
    EXPECT_GE(outdone, 1);
  }
}

TEST(MakeExercise, SaysWhenThereIsNoSuchTree) {
  EXPECT_THAT(refusal_of({.search = {.bounding = bnb::Bounding::Singles}}),
              testing::HasSubstr("no 4x4 puzzle was found"));
}

TEST(MakeExercise, ATeachersOwnPuzzleStandsUnlessItIsTooMuchOrNothing) {
  const Grid own = from_line("...3..2..3.1....");
  EXPECT_EQ(make({.own = own}, 1)->puzzle, own);
  EXPECT_THAT(make({.maximise = true, .own = own}, 1)->search.maximise, testing::SizeIs(3));
  EXPECT_THAT(refusal_of({.own = from_line(fixtures::kHard)}), testing::HasSubstr("200 nodes"));
  EXPECT_THAT(refusal_of({.own = from_line("11..............")}), testing::HasSubstr("both 1"));
  EXPECT_THAT(refusal_of({.own = from_line("1234341221434321")}), testing::HasSubstr("at once"));
  EXPECT_THAT(refusal_of({.own = Grid(Shape::of(12))}), testing::HasSubstr("at most 9x9"));
}

TEST(MakeExercise, RefusesAVariantWhoseRulesTheStudentWouldNotBeGiven) {
  Rules rules = Shape::of(4).rules();
  rules.clues.push_back({.rule = Rule::Cage, .cells = {0, 1}, .value = 7});
  EXPECT_THAT(refusal_of({.own = Grid(Shape(rules))}), testing::HasSubstr("not for variants"));
}

TEST(MakeExercise, RefusesToMaximiseWhereNoCellHasAChoice) {
  const Grid own = from_line("..34341221434321");
  EXPECT_EQ(refusal_of({.own = own}), "");
  EXPECT_THAT(refusal_of({.maximise = true, .own = own}), testing::HasSubstr("no sum to maximise"));
}

TEST(MakeExercise, GivesNothingOnceStopped) {
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(make({}, 1, 0, Stop(cancelled)));
}

}  // namespace
}  // namespace redgrid::exercise
