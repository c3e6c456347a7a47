#include "redgrid/api/exercise.hpp"

#include "redgrid/api/json/exercise.hpp"
#include "redgrid/api/json/search.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/exercise/make.hpp"
#include "redgrid/exercise/mark.hpp"
#include "redgrid/exercise/sheet.hpp"

namespace redgrid::api {
namespace {

exercise::Recipe read_exercise_order(const Json& recipe) {
  const Json fields = known_fields(recipe, exercise_recipe_fields());
  exercise::Recipe order{.kind = *read_choice(fields, "kind", exercise::kKindNames),
                         .shape = read_shape(fields),
                         .nodes = fields.at("nodes").get<int>(),
                         .search = read_search_rules(fields),
                         .maximise = fields.at("maximise").get<bool>()};
  const auto cells = fields.value("cells", std::vector<std::string>());
  if (fields.contains("puzzle")) {
    order.own = read_puzzle(fields);
    order.search.maximise = bnb::marked_cells(order.own->shape(), cells);
  } else if (!cells.empty()) {
    throw Error(msg("cells can be marked only in a puzzle of your own"));
  }
  return order;
}

}  // namespace

std::vector<Field> exercise_recipe_fields() {
  using namespace schema;
  const exercise::Recipe usual;
  return std::vector{exercise_kind_field(),
                     defaulted("size", integer_among({4, 6, 8, 9}), usual.shape.size(),
                               "The number of cells in a row"),
                     defaulted("nodes", integer(exercise::kFewestNodes, exercise::kMostNodes),
                               usual.nodes, "The size of the search's tree, with its root")} +
         search_settings_fields(usual.search) +
         std::vector{
             defaulted("maximise", boolean(), false,
                       "Ask for the solution with the greatest sum in three marked cells"),
             optional("puzzle", text(), "Your own, in any format, in place of `size` and `nodes`"),
             optional("cells", list(text(), 0, exercise::kLargestBoard * exercise::kLargestBoard),
                      "With `puzzle`: maximise the sum of these, such as r1c2")};
}

DealtExercise exercise_for(const Json& recipe, std::uint64_t seed, const Stop& stop) {
  const auto made = exercise::make(read_exercise_order(recipe), seed, 0, stop);
  if (!made) throw OutOfTime();
  return {made->puzzle, exercise_search_json(*made)};
}

ExerciseMark mark_exercise(const Grid& puzzle, const Json& search,
                           const std::vector<coach::Move>& moves, const Stop& stop) {
  const exercise::Script script = exercise::script_of(read_exercise(puzzle, search), stop);
  std::vector<exercise::Answer> answers;
  std::vector<std::size_t> numbers;  // Of their moves.
  for (const coach::Move& move : moves) {
    auto answer = read_exercise_answer(Json::parse(move.json, nullptr, false), puzzle.shape());
    if (!answer) continue;
    answers.push_back(std::move(*answer));
    numbers.push_back(&move - moves.data());
  }
  const exercise::Mark mark = exercise::mark(script, answers, stop);
  if (stop.requested()) throw OutOfTime();

  ExerciseMark result{mark.finished(), mark.questions, mark.answered, mark.right};
  for (const exercise::Mistake& mistake : mark.mistakes) {
    result.mistakes.push_back(
        {mistake.question, std::string(exercise::kMistakeNames[mistake.kind])});
  }
  for (const exercise::Attempt& attempt : mark.attempts) {
    result.rulings[numbers[attempt.answer]] = !attempt.fault;
  }
  return result;
}

std::vector<Message> exercise_task(const Grid& puzzle, const Json& search) {
  return exercise::task_of(read_exercise(puzzle, search));
}

std::vector<Message> exercise_key(const Grid& puzzle, const Json& search, const Stop& stop) {
  std::vector<Message> key = exercise::key_of(read_exercise(puzzle, search), stop);
  if (stop.requested()) throw OutOfTime();
  return key;
}

}  // namespace redgrid::api
