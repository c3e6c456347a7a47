// The operations that teach: hint, explain, techniques and example.

#include "redgrid/api/json/steps.hpp"

#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/generate/example.hpp"
#include "redgrid/logic/ruled_out.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_hint(const Json& request, const Stop& stop) {
  const formats::Entry entry = read_position(request);
  const Words words = read_words(request, entry.givens.shape(), entry.alphabet);
  std::vector<Technique> chosen;
  if (request.contains("technique")) {
    chosen = techniques_among(request.at("technique").get<std::string>());
  }
  const Ladder ladder = chosen;
  const bool all = request.at("all").get<bool>();
  const int stage = request.at("stage").get<int>();
  if (request.contains("why_not")) {
    const auto asked = request.at("why_not").get<std::string>();
    const Reach reach = all ? Reach::Whole : Reach::NoDigit;
    return inquiry_json(ask_why_not(entry, asked, reach, ladder, words, stop), stage, words);
  }
  if (all) return instances_json(list_instances(entry, ladder, stop), words);
  return advice_json(advise(entry, ladder, stop), stage, words);
}

Json handle_explain(const Json& request, const Stop& stop) {
  const formats::Entry entry = read_position(request);
  const auto solve = request.at("ruled_out").get<bool>() ? explain_with_ruled_out : explain;
  return explanation_json(solve(entry, stop),
                          read_words(request, entry.givens.shape(), entry.alphabet));
}

Json handle_techniques(const Json& request, const Stop& /*stop*/) {
  const Language language = read_language(request);
  return {
      {"techniques", list_of(request.at("variants") ? variant_ladder() : full_ladder(),
                             [&](const Technique& it) { return technique_json(it, language); })}};
}

Json handle_example(const Json& request, const Stop& stop) {
  const Technique& wanted = technique(request.at("technique").get<std::string>());
  const std::uint64_t seed = read_seed(request);
  std::optional<Example> example = example_of(wanted, seed, stop);
  if (!example) throw OutOfTime();
  add_ruled_out(example->step, example->position);
  const Grid& givens = example->puzzle.givens();
  return {{"puzzle", puzzle_line(givens)},
          {"solution", to_line(example->puzzle.solution())},
          {"position", position_json(givens, example->position)},
          {"step", step_json(example->step, read_words(request, givens.shape()))},
          {"practice", example->needed},
          {"seed", seed}};
}

}  // namespace

Operation hint_operation() {
  std::vector<Field> request = position_fields();
  request.insert(
      request.end(),
      {defaulted("stage", integer(1, kHintStages), kHintStages,
                 "1 names the technique, 2 shows where, 3 gives the step"),
       optional("technique", text(), "Use only these techniques or families, as in singles,x-wing"),
       defaulted("all", boolean(), false,
                 "List every instance in the position as `steps`. With `why_not`, go through all "
                 "of the solve, even if that gives digits away"),
       optional("why_not", text(), "Say why this digit cannot go in this cell, as in r1c2=5"),
       symbols_field()});

  std::vector<Field> response = findings_fields(
      "At stage 3: the hinted step, then the others that the next placement needs, then that");
  response.insert(
      response.end(),
      {optional("technique", text(), "Of the hinted step"),
       optional("stages", list(text()), "What each stage so far says"),
       optional("focus", focus_schema(), "From stage 2: where to look"),
       optional("objection", choice(kObjectionNames),
                "To `why_not`, unless there is a mistake: a rule forbids it, `steps` remove it, "
                "it is still open, or with `all` it is right. `stages` says so in words")});
  return {"hint", "Point out a player's mistake, or else the next step", request, response,
          handle_hint};
}

Operation explain_operation() {
  std::vector<Field> response = findings_fields("From the position to the end");
  response.push_back(optional("solution", text(), "Where the steps lead"));
  std::vector<Field> request = position_fields();
  request.push_back(symbols_field());
  request.push_back(defaulted("ruled_out", boolean(), false,
                              "Name the digits that rule out each single's other options"));
  return {"explain", "Solve a proper puzzle step by step, as a person would", request, response,
          handle_explain};
}

Operation techniques_operation() {
  const Schema rung = object(
      {required("id", text(), "Such as x-wing"), required("name", text(), "Such as X-Wing"),
       required("family", choice(kFamilyNames), "Its kin"),
       required("level", choice(kLevelNames), "Of a puzzle that needs it"),
       required("lesson", text(), "What to look for, and why it works"),
       required("spotting", text(), "How to search a board for it"),
       required("sizes", list(integer()), "The usual boards on which a puzzle can need it")});
  return {"techniques",
          "List the techniques",
          {defaulted("variants", boolean(), false, "Include those that only variants have")},
          {required("techniques", list(rung), "In the order they are tried")},
          handle_techniques};
}

Operation example_operation() {
  return {"example",
          "Make a 9x9 position that shows a technique, however rare, at once",
          {required("technique", text(), "An id that `techniques` lists"), seed_field(),
           symbols_field()},
          {required("puzzle", text(), "The givens"), required("solution", text(), "Their solution"),
           required("position", object(position_fields()), "As `hint` takes it"),
           required("step", step_schema(), "The technique's step in that position"),
           required("practice", boolean(),
                    "Whether the puzzle needs the technique. It does, except for trial"),
           required("seed", integer(), "The seed that was used")},
          handle_example};
}

}  // namespace redgrid::api
