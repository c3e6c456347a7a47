#include "redgrid/api/json/steps.hpp"

#include <fmt/format.h>

#include "redgrid/api/json/step_text.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/formats/progress.hpp"
#include "redgrid/logic/spotting.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

void add_findings(Json& json, const Findings& findings, const Words& words) {
  json["steps"] = verbatim(steps_text(findings.steps, words));
  if (!findings.over_budget.empty()) json["over_budget"] = findings.over_budget;
}

void add_mistakes(Json& json, const Hint& hint, const Shape& shape) {
  if (hint.mistakes.empty()) return;
  json["kind"] = kHintKindNames[hint.kind];
  json["mistakes"] =
      list_of(hint.mistakes, [&](Candidate mistake) { return candidate_json(shape, mistake); });
}

}  // namespace

Schema candidate_schema() {
  return object({required("cell", text(), "Such as r1c2"), required("digit", integer(), "From 1")});
}

Json focus_json(const Focus& focus, const Shape& shape) {
  return {{"houses", list_of(focus.houses, house_id)},
          {"cells", cell_names(shape, focus.cells)},
          {"digits", list_of(focus.digits, [](Digit digit) { return digit; })}};
}

Schema focus_schema() {
  return object({required("houses", list(text()), "Such as row 1"),
                 required("cells", list(text()), "Such as r1c2"),
                 required("digits", list(integer()), "From 1")});
}

Schema step_schema() {
  const Schema names = list(text());
  const Schema clues = list(object(
      {required("rule", text(), "Such as cage"), required("cells", names, "Those that it binds")}));
  const Schema claim = object(
      {required("digit", integer(), "0 where a cell has run out of digits"),
       required("cells", names, "None, in a claim that holds, marks a dead end"),
       required("holds", boolean(), "Whether the digit is in one of the cells, or else in none"),
       required("causes", list(integer()), "The earlier claims that it follows from, by index"),
       optional("house", text(), "Where the digit has no other place left"),
       optional("clues", clues, "In a variant, those that leave the digit no way"),
       optional("set", names, "The cells that have no other digit to spare")});
  const Schema other = object(
      {required("cell", text(), "Such as r1c2"), required("digit", integer(), "From 1"),
       optional("by", text(), "A cell that holds the digit. None if an earlier step removed it")});
  return object(
      {required("technique", text(), "An id from `techniques`"),
       required("name", text(), "The technique's name"),
       required("family", choice(kFamilyNames), "The technique's family"),
       optional("variant", text(), "Where the technique has named forms, such as type 4"),
       required("place", names, "Such as r1c2=5"), required("eliminate", names, "Such as r1c2-5"),
       required("text", text(), "Why, in words"),
       required("pattern", list(candidate_schema()), "The candidates that make up the pattern"),
       required("fins", list(candidate_schema()), "Extra candidates that the argument allows for"),
       required("base", names, "The houses in which the pattern is found, such as row 1"),
       required("cover", names, "The other houses that it lies in"),
       required("cells", names, "Those whose every candidate counts; a pivot comes first"),
       required("groups", list(names), "Cells that belong together: colours or sets"),
       required("chains", list(list(claim)), "Each is an assumption and what follows from it"),
       optional("clues", clues, "In a variant, those that it rests on"),
       optional("ruled_out", list(other), "A single's other options. `explain` must be asked")});
}

Json step_json(const Step& step, const Words& words) { return Json::parse(step_text(step, words)); }

Json technique_json(const Technique& technique, Language language) {
  std::vector<int> sizes;
  for (int size : kUsualSizes) {
    if (technique.can_be_needed_on(Shape::of(size))) sizes.push_back(size);
  }
  return {{"id", technique.id},
          {"name", msg(technique.name).in(language)},
          {"family", kFamilyNames[technique.family]},
          {"level", kLevelNames[technique.level]},
          {"lesson", msg(technique.lesson).in(language)},
          {"spotting", how_to_spot(technique).in(language)},
          {"sizes", sizes}};
}

Json explanation_json(const Explanation& explanation, const Words& words) {
  Json json = solution_json(explanation.solution(), words.alphabet);
  if (explanation.mistakes) add_mistakes(json, *explanation.mistakes, words.shape);
  json["steps"] = Json::array();
  if (explanation.deduction) add_findings(json, *explanation.deduction, words);
  return json;
}

Json compact_json(const Explanation& explanation, const formats::Entry& entry) {
  const Shape& shape = entry.givens.shape();
  std::string text;
  if (explanation.deduction) {
    for (const Step& step : explanation.deduction->steps) {
      text.append(text.empty() ? "" : "; ").append(step.technique);
      for (Candidate placed : step.placements) (text += ' ') += placement_name(shape, placed);
      for (Candidate gone : step.eliminations) (text += ' ') += elimination_name(shape, gone);
    }
  }
  Json json = solution_json(explanation.solution(), entry.alphabet);
  if (explanation.mistakes) json["kind"] = kHintKindNames[explanation.mistakes->kind];
  json["steps"] = std::move(text);
  return json;
}

Json advice_json(const Advice& advice, int stage, const Words& words) {
  Json json = verdict_json(advice.verdict);
  if (!advice.hint) return json;
  const Hint& hint = *advice.hint;
  json["kind"] = kHintKindNames[hint.kind];
  if (hint.kind == HintKind::Step) json["technique"] = hint.steps.front().technique;
  json["stages"] = describe_stages(hint, stage, words);
  if (stage >= 2) json["focus"] = focus_json(focus_of(hint, words.shape), words.shape);
  if (stage >= 3) {
    add_mistakes(json, hint, words.shape);
    add_findings(json, hint, words);
  }
  return json;
}

Json instances_json(const Advice& advice, const Words& words) {
  Json json = verdict_json(advice.verdict);
  json["steps"] = Json::array();
  if (advice.hint) {
    add_mistakes(json, *advice.hint, words.shape);
    add_findings(json, *advice.hint, words);
  }
  return json;
}

Json inquiry_json(const Inquiry& inquiry, int stage, const Words& words) {
  Json json = advice_json(inquiry.advice, stage, words);
  if (const std::optional<WhyNot>& answer = inquiry.answer) {
    json["objection"] = kObjectionNames[answer->objection];
    json["stages"] = Json::array({words(answer->text)});
    json["focus"] = focus_json(answer->focus, words.shape);
    add_findings(json, *answer, words);
  }
  return json;
}

std::vector<Field> position_fields() {
  return {puzzle_field(), optional("placed", list(text()), "The player's digits, such as r1c2=5"),
          optional("eliminated", list(text()),
                   "The candidates that the player has crossed out, such as r1c2-5. Not those that "
                   "are merely missing from the notes")};
}

Json position_json(const Grid& givens, const Position& position) {
  const Shape& shape = givens.shape();
  const Position plain(position.grid());
  Json placed = Json::array();
  Json eliminated = Json::array();
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const Digit digit = position.grid()[cell];
    if (digit != givens[cell]) placed.push_back(placement_name(shape, {cell, digit}));
    for (Digit gone : plain.candidates(cell) - position.candidates(cell)) {
      eliminated.push_back(elimination_name(shape, {cell, gone}));
    }
  }
  return {{"puzzle", puzzle_line(givens)}, {"placed", placed}, {"eliminated", eliminated}};
}

formats::Entry read_position(const Json& request) {
  formats::Game game = formats::game_of(read_entry(request));
  const Shape& shape = game.shape;
  Grid& placed = game.placed;
  for (const Json& name : request.value("placed", Json::array())) {
    const Candidate placement = read_candidate(name.get<std::string>(), '=', shape);
    if (placed[placement.cell] != kBlank && placed[placement.cell] != placement.digit) {
      throw Error(fmt::format("{} is filled in twice", cell_name(shape, placement.cell)));
    }
    placed.set(placement.cell, placement.digit);
  }
  for (const Json& name : request.value("eliminated", Json::array())) {
    const Candidate elimination = read_candidate(name.get<std::string>(), '-', shape);
    game.marks[elimination.cell].erase(elimination.digit);
  }
  return game.entry();
}

std::vector<Field> findings_fields(const std::string& steps_description) {
  return {required("verdict", choice(kVerdictNames), "What the puzzle is"),
          optional("kind", choice(kHintKindNames), "What there is to say. Mistakes come first"),
          optional("mistakes", list(candidate_schema()),
                   "The wrong digits, or else the true candidates that are crossed out"),
          optional("steps", list(step_schema()), steps_description),
          optional("over_budget", list(text()),
                   "The techniques whose search was cut short, and may have missed a step")};
}

}  // namespace redgrid::api
