#include <cmath>

#include "redgrid/api/json/steps.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/api/player.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/experiments/network_double.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json attainment_json(const neural::Attainment& attainment) {
  return {{"skill", neural::kSkillNames[attainment.aim.skill]},
          {"target", attainment.aim.level},
          {"reached", attainment.level},
          {"false_calls", attainment.false_calls},
          {"samples", attainment.samples}};
}

Schema attainment_schema() {
  return object(
      {required("skill", choice(neural::kSkillNames), "The network's"),
       required("target", number(), "The player's mastery"),
       required("reached", number(),
                "The share of unseen slices with the pattern where it sees it"),
       required("false_calls", number(), "The share of all such slices where it names no pattern"),
       required("samples", integer(), "How many it trained on")});
}

Json handle_double(const Json& request, const Stop& stop) {
  const Grid givens = read_usual_puzzle(request);
  const auto puzzle = ProperPuzzle::from(givens, solve(givens, Goal::Uniqueness, stop));
  if (stop.requested()) throw OutOfTime();
  if (!puzzle) throw Error(msg("the puzzle does not have exactly one solution"));
  const RequestedPlayer player = read_player(request, stop);
  const auto networks =
      neural::train_to_levels(experiments::aims_like(player.profile), experiments::kModelOfADouble,
                              request.at("seed"), 1, stop);
  if (!networks) throw OutOfTime();
  const auto acts = coach::Double(player.profile, *puzzle, stop)
                        .solve(experiments::eye_of(networks->skills, player.profile));
  if (stop.requested()) throw OutOfTime();
  if (!acts) throw Error(msg("no technique on the ladder solves this puzzle"));

  const Words words = read_words(request, givens.shape());
  const auto act_json = [&](const coach::Act& act) {
    return Json{{"step", step_json(act.step, words)},
                {"ms", std::llround(1000 * act.seconds)},
                {"stalled", act.stall.has_value()},
                {"hinted", act.is_hinted}};
  };
  Json reply{{"skills", list_of(networks->attainments, attainment_json)},
             {"acts", list_of(*acts, act_json)}};
  reply.update(player.report());
  return reply;
}

}  // namespace

Operation skills_double_operation() {
  const Schema act =
      object({required("step", step_schema(), "What the double does"),
              required("ms", integer(), "The player's likely playing time once it is done"),
              required("stalled", boolean(), "Whether the double saw no way on just before"),
              required("hinted", boolean(), "Whether a hint showed it, after a stall")});
  const std::vector<Field> request{puzzle_field(), symbols_field(),
                                   defaulted("seed", integer(0, UINT64_MAX),
                                             neural::SkillSetSettings().seed, "For the networks")};
  const std::vector<Field> response{
      required("skills", list(attainment_schema()), "How far each network was trained"),
      required("acts", list(act), "In order, to the end of the puzzle")};
  return {"skills-double",
          "Train networks only up to a player's level, and let that double solve a proper puzzle",
          request + player_fields(), response + player_report_fields(), handle_double};
}

}  // namespace redgrid::api
