#include "redgrid/api/json/results.hpp"
#include "redgrid/api/json/skills.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/experiments/red_network.hpp"

namespace redgrid::api {
namespace {

using namespace experiments;
using namespace schema;

Json indexes_json(IndexSet indexes) {
  return list_of(indexes, [](int index) { return index; });
}

Json failure_json(const experiments::Failure& failure) {
  const Slice& slice = failure.sample.slice;
  const auto row = [&](int index) { return indexes_json(slice[index]); };
  return {{"slice", list_of(IndexSet::all(slice.size()), row)},
          {"rows", indexes_json(failure.sample.rows)},
          {"fired", indexes_json(failure.fired)}};
}

Json handle_duel(const Json& request, const Stop& stop) {
  const bool goes_on = request.contains("state");
  Session session = goes_on ? read_session(request.at("state"))
                            : Session(neural::Skill::NakedPair, kDuelDesign.model, kDuelDesign.task,
                                      read_seed(request));
  neural::Training& training = session.training;
  if (training.settings.design != kDuelDesign) throw Error("'state' is not from coach-duel");
  const std::vector<neural::Sample> test = duel_test(training.settings.seed);

  Json reply{{"seed", training.settings.seed}, {"curve", Json::array()}};
  const auto score = [&] {
    const double f1 = f1_on(test, training.network);
    reply["curve"].push_back({{"samples", training.epoch * kSamplesPerRound}, {"f1", f1}});
    return f1 >= kWantedF1;
  };
  bool reached = !goes_on && score();
  for (int i = 0; i < request.at("rounds").get<int>() && !reached; ++i) {
    if (stop.requested()) throw OutOfTime();
    const Round round = train_a_round(training, *read_choice(request, "sampling", kSamplingNames));
    reached = score();
    reply["curve"].back()["failed"] = round.failed;
    if (round.example) reply["failure"] = failure_json(*round.example);
  }
  reply["reached"] = reached;
  reply["state"] = session_json(session);
  return reply;
}

}  // namespace

Operation coach_duel_operation() {
  const Schema indexes = list(integer());
  const Schema point =
      object({required("samples", integer(), "Trained on so far"),
              required("f1", number(), "Of the cells that it marks, on 3,000 unseen real slices"),
              optional("failed", integer(), "How many of the round's samples it had wrong")});
  const Schema failure = object({required("slice", list(indexes), "Each row's columns, from 0"),
                                 required("rows", indexes, "Where the pair is, if anywhere"),
                                 required("fired", indexes, "Where the network said it is")});
  return {
      "coach-duel",
      "Train a pooling network on naked pairs for some more rounds of 500 samples",
      {required("sampling", choice(kSamplingNames), "Who chooses the samples"),
       defaulted("rounds", integer(1, 10), 2, "It stops sooner at F1 0.97"), seed_field(),
       optional("state", any_object(), "From the last reply, unchanged. It settles the seed")},
      {required("seed", integer(), "Repeats this run"),
       required("curve", list(point), "This call's rounds, after round 0 if there was no state"),
       optional("failure", failure, "The last sample that the network had wrong"),
       required("reached", boolean(), "Whether F1 has reached 0.97"),
       required("state", any_object(), "Opaque, and under 400 KiB")},
      handle_duel};
}

}  // namespace redgrid::api
