#include "redgrid/api/exercise.hpp"

#include <gmock/gmock.h>

#include "api/call.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/board/notation.hpp"

namespace redgrid::api {
namespace {

// The lesson's first search, worked by hand. Node 0 branches on r1c1 into 1, 2 and 4, and all
// three live. Node 1 branches on r1c2 into 2 and 4.
//
//   . . . 3
//   . . 2 .
//   . 3 . 1
//   . . . .
constexpr const char* kLessonPuzzle = "...3..2..3.1....";

Json lesson_search(const char* kind = "search") { return {{"kind", kind}, {"branching", "first"}}; }

Json answers_in(const std::string& fields) {
  Json moves = Json::parse("[" + fields + "]");
  for (Json& move : moves) move.update({{"ms", 1}, {"do", "answer"}});
  return moves;
}

Json marked(const std::string& fields, const Json& search = lesson_search()) {
  return call("exercise-mark",
              {{"puzzle", kLessonPuzzle}, {"search", search}, {"moves", answers_in(fields)}});
}

std::string exercise_line(const Json& moves) {
  return to_text({{"version", 1},
                  {"started", "2026-01-05T10:00:00Z"},
                  {"puzzle", kLessonPuzzle},
                  {"assignment", "week 1"},
                  {"search", lesson_search()},
                  {"moves", moves}});
}

TEST(ExerciseMark, AMistakeHasItsReasonAndTheQuestionStaysOpen) {
  const Json mark = marked(R"({"question":0,"cell":"r1c1"},{"question":1,"digits":[1,2,3,4]})");
  EXPECT_EQ(mark.at("last").at("mistake"), "extra-child");
  EXPECT_EQ(mark.at("last").at("reason"), "3 is no candidate of r1c1, since row 1 has one.");
  EXPECT_EQ(mark.at("question").at("number"), 1);
  EXPECT_EQ(mark.at("answered"), 1);
}

TEST(ExerciseMark, OnlyTheFirstTryScoresAndNothingCountsTwice) {
  const Json mark = marked(R"({"question":0,"cell":"r1c2"},{"question":0,"cell":"r1c3"},
      {"question":0,"cell":"r1c1"},{"question":1,"digits":[4,2,1]},{"question":1,"digits":[4,2,1]})");
  EXPECT_EQ(mark.at("answered"), 2);
  EXPECT_EQ(mark.at("right"), 1);
  EXPECT_EQ(mark.at("mistakes").size(), 1);
}

TEST(ExerciseMark, TellsNothingOfWhatLiesAhead) {
  EXPECT_EQ(marked("").at("events").size(), 0);
  EXPECT_EQ(marked(R"({"question":2,"fate":"live"})").at("answered"), 0);
  const Json mark = marked(R"({"question":0,"cell":"r1c1"},{"question":1,"digits":[1,2,4]})");
  EXPECT_EQ(mark.at("events").size(), 2);
  EXPECT_EQ(mark.at("events").back().at("event"), "branch");
  EXPECT_FALSE(mark.contains("outcome"));
}

TEST(ExerciseMark, PredictTakesOneAnswerToEachQuestionInAnyOrder) {
  const Json mark = marked(R"({"question":3,"node":1},{"question":0,"dies":true},
                              {"question":0,"dies":false})",
                           lesson_search("predict"));
  EXPECT_EQ(mark.at("answered"), 2);
  EXPECT_EQ(mark.at("right"), 1);
  EXPECT_EQ(mark.at("mistakes").at(0).at("kind"), "false-dead-end");
  EXPECT_EQ(mark.at("question").at("number"), 1);
}

TEST(ExerciseMark, MovesThatMakeNoSenseCountForNothing) {
  const coach::Game game = coach::read_game(exercise_line(answers_in(R"(
      {"question":-1,"cell":"r1c1"},{"question":1e300},{"question":"0","cell":"r1c1"},
      {"question":0.5,"cell":"r1c1"},{"question":0,"cell":"r9c9"},{"question":0,"cell":[]},
      {"question":0,"cell":"r1c2","right":true},{"question":0.0,"cell":"r1c1"},
      {"question":1,"digits":[0]},{"question":1,"digits":[99]},{"question":1,"digits":{}},
      {"question":1,"digits":[1,2,4]},{"question":2,"fate":"bound","bound":1},
      {"question":2,"fate":"no-candidate"},{"question":2,"fate":"live"},
      {"question":3,"fate":"live"},{"question":4,"fate":"live"},
      {"question":5,"node":0},{"question":5,"node":20},{"question":5,"node":2000000000})")));
  const ExerciseMark mark = mark_exercise(game.puzzle, lesson_search(), game.moves);
  EXPECT_FALSE(mark.finished);
  EXPECT_EQ(mark.answered, 5);
  EXPECT_EQ(mark.right, 4);
  ASSERT_EQ(mark.mistakes.size(), 1);
  EXPECT_EQ(mark.mistakes[0].kind, "wrong-cell");
}

TEST(ExerciseMark, BeingShownEveryAnswerFinishesWithNoScore) {
  Json moves = Json::array();
  for (int question = 0; question < 200; ++question) {
    moves.push_back({{"ms", 1}, {"do", "answer"}, {"question", question}, {"show", true}});
  }
  const coach::Game game = coach::read_game(exercise_line(moves));
  const ExerciseMark mark = mark_exercise(game.puzzle, lesson_search(), game.moves);
  EXPECT_TRUE(mark.finished);
  EXPECT_EQ(mark.right, 0);
  EXPECT_EQ(mark.mistakes.size(), mark.questions);
}

TEST(Exercise, BadRecipesAndSearchesAreRefusedByName) {
  EXPECT_THAT(refusal("exercise", {{"nodes", 1000}}), testing::HasSubstr("'nodes'"));
  EXPECT_THAT(refusal("exercise", {{"cells", {"r1c1"}}}), testing::HasSubstr("your own"));
  EXPECT_THAT(refusal("exercise", {{"puzzle", kLessonPuzzle}, {"cells", {"r5c1"}}}),
              testing::HasSubstr("r1c1 to r4c4"));
  EXPECT_THAT(refusal("exercise-mark", {{"puzzle", kLessonPuzzle}, {"search", {{"kind", "x"}}}}),
              testing::HasSubstr("'kind'"));
  EXPECT_THROW(exercise_task(from_line(kLessonPuzzle), Json::array()), Error);
}

TEST(Exercise, TheOperationDealsWhatTheServerWould) {
  const Json recipe{{"size", 6}, {"strategy", "least-cost"}, {"maximise", true}, {"seed", 7}};
  const DealtExercise dealt = exercise_for(recipe, 7);
  const Json made = call("exercise", recipe);
  EXPECT_EQ(made.at("puzzle"), to_line(dealt.puzzle));
  EXPECT_EQ(made.at("search"), dealt.search);
  EXPECT_FALSE(made.contains("key"));
  EXPECT_THAT(exercise_task(dealt.puzzle, dealt.search).front().in_english(),
              testing::HasSubstr(dealt.search.at("maximise").at(0).get<std::string>()));
}

TEST(Exercise, TheKeyTellsTheWholeSearch) {
  std::vector<std::string> lines;
  for (const Message& line : exercise_key(from_line("..34341221434321"), lesson_search())) {
    lines.push_back(line.in_english());
  }
  EXPECT_THAT(lines, testing::ElementsAre(
                         "Node 0 is the puzzle.", "Node 0 is the E-node, and branches on r1c1.",
                         "r1c1=1: Node 1 lives.", "Node 1 is the E-node, and branches on r1c2.",
                         "r1c2=2: Node 2 is a solution.",
                         "The first solution is node 2. The search makes 3 nodes and kills 0."));
}

TEST(Exercise, TheCoachPassesOverItAndTheJournalKeepsItsAssignment) {
  const std::string line = exercise_line(answers_in(R"({"question":0,"cell":"r1c1"})"));
  const coach::Game game = coach::read_game(line);
  EXPECT_EQ(Json::parse(game.head).at("assignment"), "week 1");
  EXPECT_EQ(call("coach-assess", {{"journal", line}}), call("coach-assess", {{"journal", ""}}));
  EXPECT_THAT(refusal("coach-review", {{"game", line}}), testing::HasSubstr("search exercise"));
}

}  // namespace
}  // namespace redgrid::api
