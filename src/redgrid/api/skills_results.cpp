#include "redgrid/api/skills_results.hpp"

#include "redgrid/api/results.hpp"

namespace redgrid::api {

using namespace neural;

Json outcome_json(const Outcome& outcome, const Solver& solver, Alphabet alphabet) {
  Json json = solution_json(outcome.solution, alphabet);
  if (!outcome.attempt) return json;
  Json& used = json["skills_used"] = Json::object();
  for (Skill skill : solver.skills()) {
    used[std::string(kSkillNames[skill])] = outcome.attempt->uses_of(skill);
  }
  json["degrees_of_freedom"] = outcome.attempt->end.degrees_of_freedom();
  json["broken"] = outcome.attempt->broken;
  return json;
}

Json tally_json(const Tally& tally) {
  return {{"precision", tally.precision()}, {"recall", tally.recall()}, {"f1", tally.f1()}};
}

Json accuracy_json(const Accuracy& accuracy, Task task) {
  Json json{{"slices", accuracy.slices},
            {"positives", accuracy.detection.positives()},
            {"detection", tally_json(accuracy.detection)}};
  if (task == Task::Localisation) json["localisation"] = tally_json(accuracy.localisation);
  return json;
}

Json skill_score_json(const experiments::SkillScore& score) {
  Json json{{"skill", kSkillNames[score.skill]}, {"network", kSkillNames[score.network_of]}};
  json.update(accuracy_json(score.accuracy, score.task));
  return json;
}

Json solver_score_json(const experiments::SolverScore& score) {
  return {{"puzzles", score.puzzles},
          {"solved", score.solved},
          {"broken", score.broken},
          {"always_yes", score.always_yes}};
}

}  // namespace redgrid::api
