#include "redgrid/api/json/exercise.hpp"

#include "redgrid/api/json/results.hpp"
#include "redgrid/api/json/search.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/exercise/sheet.hpp"

namespace redgrid::api {
namespace {

std::vector<Field> exercise_search_fields() {
  return std::vector{exercise_kind_field()} + search_settings_fields() +
         std::vector{maximise_field(),
                     schema::optional("all", schema::boolean(), "Go on after the first solution")};
}

std::optional<int> answered_number(const Json& value, int least = 0, int most = INT32_MAX) {
  if (!value.is_number()) return std::nullopt;
  const double number = value.get<double>();
  if (number < least || number > most || number != static_cast<int>(number)) return std::nullopt;
  return static_cast<int>(number);
}

/// Nothing unless every item is such a number.
std::optional<std::vector<int>> answered_numbers(const Json& value, int least = 0,
                                                 int most = INT32_MAX) {
  if (!value.is_array()) return std::nullopt;
  std::vector<int> numbers;
  for (const Json& item : value) {
    const std::optional<int> number = answered_number(item, least, most);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

Json known_fields(const Json& object, const std::vector<Field>& fields) {
  if (!object.is_object()) return conform(object, schema::object(fields));
  Json known = Json::object();
  for (const Field& field : fields) {
    if (object.contains(field.name)) known[field.name] = object.at(field.name);
  }
  return conform(std::move(known), schema::object(fields));
}

Field exercise_kind_field() {
  return schema::defaulted("kind", schema::choice(exercise::kKindNames), "search",
                           "The student takes every step, or only says what comes next");
}

Json exercise_search_json(const exercise::Exercise& exercise) {
  const bnb::Settings& search = exercise.search;
  Json json{{"kind", exercise::kKindNames[exercise.kind]},
            {"strategy", bnb::kStrategyNames[search.strategy]},
            {"branching", bnb::kBranchingNames[search.branching]},
            {"bounding", bnb::kBoundingNames[search.bounding]}};
  if (exercise.maximises()) json["maximise"] = cell_names(exercise.puzzle.shape(), search.maximise);
  return json;
}

exercise::Exercise read_exercise(const Grid& puzzle, const Json& search) {
  const Json fields = known_fields(search, exercise_search_fields());
  return {*read_choice(fields, "kind", exercise::kKindNames), puzzle,
          read_search_settings(fields, puzzle.shape()), fields.value("all", false)};
}

std::optional<exercise::Answer> read_exercise_answer(const Json& move, const Shape& shape) {
  static const Json absent;
  const auto at = [&](const char* name) -> const Json& {
    return move.contains(name) ? move.at(name) : absent;
  };
  const auto text_at = [&](const char* name) {
    return at(name).is_string() ? at(name).get<std::string>() : std::string();
  };
  const std::optional<int> question = answered_number(at("question"));
  if (text_at("do") != "answer" || !question) return std::nullopt;

  exercise::Answer answer{.question = static_cast<std::size_t>(*question),
                          .show = at("show") == true,
                          .node = answered_number(at("node")),
                          .cell = cell_named(shape, text_at("cell")),
                          .fate = exercise::kFateNames.find(text_at("fate")),
                          .digit = answered_number(at("digit"), 1, shape.size()),
                          .bound = answered_number(at("bound"))};
  if (const auto digits = answered_numbers(at("digits"), 1, shape.size())) {
    answer.digits.emplace();
    for (Digit digit : *digits) answer.digits->insert(digit);
  }
  if (const auto nodes = answered_numbers(at("nodes"))) {
    answer.nodes.emplace(nodes->begin(), nodes->end());
  }
  if (at("dies").is_boolean()) answer.dies = at("dies").get<bool>();
  return answer;
}

Json exercise_json(const exercise::Exercise& exercise, bool with_key, Language language) {
  const exercise::Script script = exercise::script_of(exercise);
  const auto in_words = [&](const Message& line) { return line.in(language); };
  Json json{{"puzzle", to_line(exercise.puzzle)},
            {"search", exercise_search_json(exercise)},
            {"nodes", script.summary.nodes},
            {"killed", script.summary.killed},
            {"questions", script.questions.size()},
            {"task", list_of(exercise::task_of(exercise), in_words)}};
  if (with_key) json["key"] = list_of(exercise::key_of(exercise), in_words);
  return json;
}

std::vector<Field> exercise_json_fields() {
  using namespace schema;
  return {required("puzzle", text(), "It may have several solutions"),
          required("search", object(exercise_search_fields()), "How it is to be searched"),
          required("nodes", integer(), "The nodes that the search makes, with the root"),
          required("killed", integer(), "The nodes that it kills"),
          required("questions", integer(), "How many the student is asked"),
          required("task", list(text()), "For a worksheet, a paragraph each"),
          optional("key", list(text()), "The whole search in words, a line each")};
}

}  // namespace redgrid::api
