#include "redgrid/api/skills_results.hpp"

#include "redgrid/api/results.hpp"

namespace redgrid::api {
namespace {

using namespace experiments;
using namespace neural;

Json tally_json(const Tally& tally) {
  return {{"precision", tally.precision()}, {"recall", tally.recall()}, {"f1", tally.f1()}};
}

Json spread_json(const Spread& spread) {
  return {{"mean", spread.mean()},
          {"deviation", spread.deviation()},
          {"least", spread.least()},
          {"most", spread.most()}};
}

/// An object with a field for each of the paper's skills. `value_of` is given its index.
template <class ValueOf>
Json by_skill(ValueOf value_of) {
  Json json;
  for (std::size_t i = 0; i < kPaperSkills.size(); ++i) {
    json[std::string(kSkillNames[kPaperSkills[i]])] = value_of(i);
  }
  return json;
}

Json proficiency_json(const Proficiency& row) {
  Json json{{"skills_used", by_skill([&](std::size_t i) { return spread_json(row.uses[i]); })},
            {"degrees_of_freedom", spread_json(row.degrees_of_freedom)},
            {"seed_means", spread_json(row.seed_means)},
            {"solved", row.solved.mean()}};
  json["example"] = {{"skills_used", by_skill([&](std::size_t i) {
                        return row.example->uses_of(kPaperSkills[i]);
                      })},
                     {"degrees_of_freedom", row.example->end.degrees_of_freedom()}};
  if (const auto& paper = row.published) {
    json["paper"] = {{"skills_used", by_skill([&](std::size_t i) { return paper->uses[i]; })},
                     {"degrees_of_freedom", paper->degrees_of_freedom}};
  }
  return json;
}

Json setup_json(const SetupResult& result) {
  const Task task = result.setup == Setup::Detection ? Task::Detection : Task::Localisation;
  const auto learning_json = [&](std::size_t i) -> Json {
    const Learning& learning = result.learning[i];
    return {{"best_epoch", spread_json(learning.best_epochs)},
            {"synthetic", accuracy_json(learning.synthetic, task)},
            {"real", accuracy_json(learning.real, task)}};
  };
  return {{"untrained", proficiency_json(result.untrained)},
          {"trained", proficiency_json(result.trained)},
          {"networks", by_skill(learning_json)}};
}

}  // namespace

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

Json accuracy_json(const Accuracy& accuracy, Task task) {
  Json json{{"slices", accuracy.slices},
            {"positives", accuracy.detection.positives()},
            {"detection", tally_json(accuracy.detection)}};
  if (task == Task::Localisation) json["localisation"] = tally_json(accuracy.localisation);
  return json;
}

Json skill_score_json(const SkillScore& score) {
  Json json{{"skill", kSkillNames[score.skill]}, {"network", kSkillNames[score.network_of]}};
  json.update(accuracy_json(score.accuracy, score.task));
  return json;
}

Json solver_score_json(const SolverScore& score) {
  return {{"puzzles", score.puzzles},
          {"solved", score.solved},
          {"broken", score.broken},
          {"always_yes", score.always_yes}};
}

Json paper_json(const PaperResult& result) {
  Json json{{"seed", result.settings.seed},
            {"seeds", result.settings.seeds},
            {"puzzles", result.puzzles},
            {"example", to_line(result.example)},
            {"first_degrees_of_freedom", spread_json(result.first_degrees_of_freedom)}};
  for (const SetupResult& setup : result.setups) {
    json[std::string(kSetupNames[setup.setup])] = setup_json(setup);
  }
  json["always-yes"] = proficiency_json(result.always_yes);
  json["coin-flip"] = proficiency_json(result.coin_flip);
  return json;
}

}  // namespace redgrid::api
