#include "redgrid/api/results.hpp"

namespace redgrid::api {
namespace {

template <class Items, class Convert>
Json list_of(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json candidate_json(Shape shape, Candidate candidate) {
  return {{"cell", cell_name(shape, candidate.cell)}, {"digit", candidate.digit}};
}

}  // namespace

Json verdict_json(Verdict verdict) { return {{"verdict", kVerdictNames[verdict]}}; }

Json solution_json(const Solution& solution, Alphabet alphabet) {
  Json json = verdict_json(solution.verdict);
  if (solution.grid) json["solution"] = to_line(*solution.grid, alphabet);
  return json;
}

Json count_json(Count count) {
  Json json{{"count", count.solutions}, {"exact", count.end == Count::End::Exhausted}};
  if (count.end == Count::End::Timeout) json.update(verdict_json(Verdict::Timeout));
  return json;
}

Json diagnosis_json(const Diagnosis& diagnosis, const Grid& puzzle, Alphabet alphabet) {
  const Shape shape = puzzle.shape();
  const auto candidate = [&](Candidate item) { return candidate_json(shape, item); };
  Json json = verdict_json(diagnosis.verdict);
  if (diagnosis.verdict == Verdict::Multiple) {
    json["solutions"] =
        list_of(diagnosis.solutions, [&](const Grid& grid) { return to_line(grid, alphabet); });
    json["differences"] = cell_names(shape, diagnosis.differences);
    if (diagnosis.settling_given) json["settling_given"] = candidate(*diagnosis.settling_given);
  } else if (!diagnosis.conflict.empty()) {
    json["clashes"] = list_of(diagnosis.clashes, [&](const Clash& clash) -> Json {
      return {{"cells", cell_names(shape, {clash.first, clash.second})},
              {"digit", clash.digit},
              {"house", house_name(clash.house)}};
    });
    json["conflict"] = cell_names(shape, diagnosis.conflict);
    json["repairs"] = list_of(diagnosis.repairs, candidate);
  } else {
    return json;
  }
  json["complete"] = diagnosis.complete;
  json["why"] = describe(diagnosis, puzzle, alphabet);
  return json;
}

Json minimal_json(const Minimized& minimized, Alphabet alphabet) {
  Json json = verdict_json(minimized.verdict);
  if (minimized.givens) {
    json["minimal"] = to_line(*minimized.givens, alphabet);
    json["clues"] = minimized.givens->filled_count();
  }
  return json;
}

Json puzzle_json(const ProperPuzzle& puzzle) {
  return {{"puzzle", to_line(puzzle.givens())},
          {"solution", to_line(puzzle.solution())},
          {"clues", puzzle.givens().filled_count()}};
}

Json step_json(const Step& step, Shape shape) {
  const auto placement = [&](Candidate item) { return placement_name(shape, item); };
  const auto elimination = [&](Candidate item) { return elimination_name(shape, item); };
  const auto candidate = [&](Candidate item) { return candidate_json(shape, item); };
  return {{"technique", step.technique},
          {"family", kFamilyNames[technique(step.technique).family]},
          {"place", list_of(step.placements, placement)},
          {"eliminate", list_of(step.eliminations, elimination)},
          {"text", describe(step, shape)},
          {"pattern", list_of(step.pattern, candidate)},
          {"base", list_of(step.base, house_name)},
          {"cover", list_of(step.cover, house_name)}};
}

Json deduction_json(const Deduction& deduction, Alphabet alphabet) {
  const Grid& end = deduction.end.grid();
  Json json = solution_json(
      deduction.solved() ? Solution{Verdict::Unique, end} : Solution{Verdict::Stuck}, alphabet);
  json["steps"] =
      list_of(deduction.steps, [&](const Step& step) { return step_json(step, end.shape()); });
  return json;
}

Json no_deduction_json(Verdict verdict) {
  Json json = verdict_json(verdict);
  json["steps"] = Json::array();
  return json;
}

}  // namespace redgrid::api
