#include "redgrid/api/steps.hpp"

namespace redgrid::api {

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
