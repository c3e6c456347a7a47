#include "redgrid/api/json/skills.hpp"

#include <algorithm>

#include "redgrid/api/json/results.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/neural/skill_file.hpp"

namespace redgrid::api {
namespace {

using namespace experiments;
using namespace neural;
using namespace schema;

Json tally_json(const Tally& tally) {
  return {{"precision", tally.precision()}, {"recall", tally.recall()}, {"f1", tally.f1()}};
}

Json spread_json(const RunningStats& spread) {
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
  const Task task = task_of(result.setup);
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

constexpr int kTrainingVersion = 1;

TrainingSettings watched_settings(const Design& design, std::uint64_t seed) {
  TrainingSettings settings = default_settings(design, seed);
  if (design.model == Model::Paper) return settings;
  settings.samples = design.model == Model::Tuple ? 1'500 : std::min(settings.samples, 10'000);
  settings.epochs = 40;
  return settings;
}

Schema state_schema() {
  constexpr double kHugeWeight = 1e30;
  const Schema numbers = list(number(-kHugeWeight, kHugeWeight));
  const Schema size = number(0, kHugeWeight);
  const Schema count = integer(0, 1'000'000);
  const auto part = [](const char* name, const Schema& kind) { return required(name, kind, ""); };
  return object(
      {part("version", integer(kTrainingVersion, kTrainingVersion)),
       part("skill", choice(kSkillNames)), part("model", choice(kModelNames)),
       part("task", choice(kTaskNames)), part("seed", integer(0, UINT64_MAX)), part("epoch", count),
       part("weights", numbers),
       part("adam",
            object({part("mean", numbers), part("mean_square", list(size)), part("steps", count)})),
       part("scg", object({part("gradient", numbers), part("direction", numbers),
                           part("error", size), part("damping", size)})),
       optional("best",
                object({part("weights", numbers), part("epoch", count), part("error", size)}),
                "")});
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

Session::Session(Skill learning, Model model, Task task, std::uint64_t seed)
    : skill(learning), training(watched_settings({model, task, pattern_size(learning)}, seed)) {}

Json session_json(const Session& session) {
  const auto& [settings, network, epoch, adam, scg, best] = session.training;
  Json state{
      {"version", kTrainingVersion},
      {"skill", kSkillNames[session.skill]},
      {"model", kModelNames[settings.design.model]},
      {"task", kTaskNames[settings.design.task]},
      {"seed", settings.seed},
      {"epoch", epoch},
      {"weights", network.weights()},
      {"adam", {{"mean", adam.mean}, {"mean_square", adam.mean_square}, {"steps", adam.steps}}},
      {"scg",
       {{"gradient", scg.gradient},
        {"direction", scg.direction},
        {"error", scg.error},
        {"damping", scg.damping}}}};
  if (best) {
    state["best"] = {{"weights", best->network.weights()},
                     {"epoch", best->epoch},
                     {"error", best->validation_error}};
  }
  return state;
}

Session read_session(const Json& state) {
  const Json checked =
      conform({{"state", state}}, object({required("state", state_schema(), "")})).at("state");
  Session session(*read_choice(checked, "skill", kSkillNames),
                  *read_choice(checked, "model", kModelNames),
                  *read_choice(checked, "task", kTaskNames), checked.at("seed"));
  Training& training = session.training;
  const auto network_in = [&](const Json& holder) {
    return Network(training.settings.design, holder.at("weights").get<std::vector<float>>());
  };
  const auto for_each_weight = [&](const Json& list) {
    if (!list.empty() && list.size() != training.network.weights().size()) {
      throw Error("'state' has a list that does not fit its network");
    }
    return list.get<std::vector<float>>();
  };

  training.network = network_in(checked);
  training.epoch = checked.at("epoch");
  const Json& adam = checked.at("adam");
  training.adam = {for_each_weight(adam.at("mean")), for_each_weight(adam.at("mean_square")),
                   adam.at("steps")};
  const Json& scg = checked.at("scg");
  training.conjugate_gradient = {for_each_weight(scg.at("gradient")),
                                 for_each_weight(scg.at("direction")), scg.at("error"),
                                 scg.at("damping")};
  if (checked.contains("best")) {
    const Json& best = checked.at("best");
    training.best = {network_in(best), best.at("epoch"), best.at("error")};
  }
  return session;
}

Json skill_file_json(const SkillSet& skills) { return Json::parse(write_skill_file(skills)); }

SkillSet read_skill_file_json(const Json& file) { return read_skill_file(to_text(file)); }

}  // namespace redgrid::api
