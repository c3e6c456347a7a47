#include <fmt/format.h>

#include "redgrid/api/json/skills.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/neural/mining.hpp"

namespace redgrid::api {
namespace {

using namespace neural;
using namespace schema;

constexpr int kScoringPuzzles = 20;

/// Keeps a call to a fraction of a second.
int most_epochs_at_once(Model model) { return model == Model::Pooling ? 2 : 10; }

Session session_for(const Json& request) {
  if (!request.contains("state")) {
    return {read_choice(request, "skill", kSkillNames).value_or(Skill::NakedPair),
            read_choice(request, "model", kModelNames).value_or(Model::Tuple),
            read_choice(request, "task", kTaskNames).value_or(Task::Localisation),
            read_seed(request)};
  }
  Session session = read_session(request.at("state"));
  for (const char* name : {"skill", "model", "task", "seed"}) {
    if (request.contains(name) && request.at(name) != request.at("state").at(name)) {
      throw Error(
          fmt::format("'{}' is not that of 'state'; leave 'state' out to start again", name));
    }
  }
  return session;
}

Json curve_point(const Training& training, const Dataset& dataset) {
  const Errors errors = errors_on(dataset, training.network);
  return {{"epoch", training.epoch},
          {"training", errors.training},
          {"validation", errors.validation},
          {"test", errors.test}};
}

Accuracy accuracy_in_play(const Session& session) {
  Accuracy accuracy;
  const std::uint64_t seed = session.training.settings.seed;
  for (const Grid& puzzle : puzzles_for(Split::Test, seed, 0, kScoringPuzzles)) {
    accuracy +=
        accuracy_on(samples_in(positions_of(puzzle), session.skill), session.training.result());
  }
  return accuracy;
}

Json handle_train(const Json& request, const Stop& stop) {
  Session session = session_for(request);
  Training& training = session.training;
  const Design design = training.settings.design;
  const Dataset dataset = dataset_for(training.settings);

  Json curve = Json::array();
  if (!request.contains("state")) curve.push_back(curve_point(training, dataset));
  const int epochs = std::min(request.at("epochs").get<int>(), most_epochs_at_once(design.model));
  for (int i = 0; i < epochs && !training.finished(); ++i) {
    if (stop.requested()) throw OutOfTime();
    training.run_epoch(dataset);
    curve.push_back(curve_point(training, dataset));
  }

  // A state that was tampered with can drive the weights out of range, which this refuses.
  const std::span<const float> weights = training.result().weights();
  SkillSet skills;
  skills.put({session.skill, training.epoch,
              Network(design, std::vector(weights.begin(), weights.end()))});
  Json reply{{"seed", training.settings.seed},
             {"epoch", training.epoch},
             {"finished", training.finished()},
             {"measure", design.model == Model::Paper ? "squared-error" : "cross-entropy"},
             {"samples", dataset.training.size()},
             {"weights", weights.size()},
             {"curve", curve},
             {"accuracy", accuracy_json(accuracy_in_play(session), design.task)},
             {"network", skill_file_json(skills)},
             {"state", session_json(session)}};
  if (training.best) reply["best_epoch"] = training.best->epoch;
  return reply;
}

}  // namespace

Operation skills_train_operation() {
  const Schema point = object({required("epoch", integer(), "0 is before any training"),
                               required("training", number(), "The error on the training set"),
                               required("validation", number(), "On the validation set"),
                               required("test", number(), "On the test set")});
  const Schema tally = object({required("precision", number(), "From 0 to 1"),
                               required("recall", number(), "From 0 to 1"),
                               required("f1", number(), "From 0 to 1")});
  const Schema accuracy = object({required("slices", integer(), "How many were tried"),
                                  required("positives", integer(), "How many held the pattern"),
                                  required("detection", tally, "Counted in slices"),
                                  optional("localisation", tally, "Counted in rows")});
  return {
      "skills-train",
      "Train one network for some more epochs. Call again with its state until it is finished",
      {optional("skill", choice(kSkillNames), "Default naked-pair"),
       optional("model", choice(kModelNames),
                "tuple (the default) learns in a few epochs, pooling by degrees, and paper learns "
                "its synthetic set but not the skill"),
       optional("task", choice(kTaskNames), "Default localisation"), seed_field(),
       defaulted("epochs", integer(0, 1000), 1,
                 "How many more. One call runs at most 10, or 2 of a pooling network"),
       optional("state", any_object(),
                "From the last reply, unchanged. It settles skill, model, task and seed")},
      {required("seed", integer(), "Repeats this run"),
       required("epoch", integer(), "How many are done in all"),
       required("finished", boolean(), "After 40 epochs, or when the paper's model stops early"),
       optional("best_epoch", integer(), "The paper's model keeps the weights of this epoch"),
       required("measure", choice({"cross-entropy", "squared-error"}), "What the errors are"),
       required("samples", integer(), "The size of the training set"),
       required("weights", integer(), "The size of the network"),
       required("curve", list(point), "This call's epochs, after epoch 0 if there was no state"),
       required("accuracy", accuracy, "On every slice of this skill in 20 unseen puzzles"),
       required("network", any_object(),
                "For skills-outputs and skills-solve. Saved as JSON, it is a skill file"),
       required("state", any_object(), "Opaque, and under 400 KiB")},
      handle_train};
}

}  // namespace redgrid::api
