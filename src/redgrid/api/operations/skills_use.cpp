// The operations that put networks to work.

#include <algorithm>

#include "redgrid/api/json/results.hpp"
#include "redgrid/api/json/skills.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/base/error.hpp"

namespace redgrid::api {
namespace {

using namespace neural;
using namespace schema;

constexpr int kSide = 9;

Json flags(IndexSet set, std::size_t count) {
  Json list = Json::array();
  for (std::size_t i = 0; i < count; ++i) list.push_back(set.contains(static_cast<int>(i)));
  return list;
}

Json handle_outputs(const Json& request, const Stop& /*stop*/) {
  const SkillSet skills = read_skill_file_json(request.at("network"));
  if (skills.all().size() != 1) throw Error("'network' must hold one skill");
  const auto& [skill, epochs, network] = skills.all().front();

  Slice slice(kSide);
  for (int row = 0; row < kSide; ++row) {
    for (const Json& digit : request.at("candidates").at(row))
      slice[row].insert(digit.get<int>() - 1);
  }
  const Cut::Kind kind = cuts_for(skill, {}).front().kind;
  if (kind == Cut::Kind::DigitsByCell) slice = slice.transposed();

  const std::vector<float> outputs = network.outputs(slice);
  const IndexSet exact = pattern_rows(slice, pattern_size(skill));
  const IndexSet firing = network.firing(slice);
  return {{"rows", std::array{"cells", "digits", "rows"}.at(static_cast<int>(kind))},
          {"outputs", outputs},
          {"firing", flags(firing, outputs.size())},
          {"detected", !firing.empty()},
          {"exact", flags(exact, kSide)},
          {"present", !exact.empty()}};
}

/// The networks that the request brings, and tuple networks for the other skills that it wants.
SkillSet skills_for(const Json& request, const Stop& stop) {
  SkillSet brought;
  for (const Json& file : request.at("networks")) {
    const SkillSet in_file = read_skill_file_json(file);
    for (const LearnedSkill& learned : in_file.all()) brought.put(learned);
  }
  SkillSetSettings wanted{.seed = request.at("seed"), .requests = {}};
  for (const Json& name : request.at("skills")) {
    const Skill skill = *kSkillNames.find(name.get<std::string>());
    if (brought.find(skill) != nullptr) continue;
    wanted.requests.push_back({skill, request.at("trained") ? std::nullopt : std::optional(0)});
  }
  std::optional<SkillSet> skills = train_skills(wanted, 1, {}, stop);
  if (!skills) throw OutOfTime();
  for (const LearnedSkill& learned : brought.all()) skills->put(learned);
  return *skills;
}

bool agrees(const Step& step, const Grid& solution) {
  const auto is_true = [&](Candidate candidate) {
    return solution[candidate.cell] == candidate.digit;
  };
  return std::all_of(step.placements.begin(), step.placements.end(), is_true) &&
         std::none_of(step.eliminations.begin(), step.eliminations.end(), is_true);
}

Json move_json(const SkillUse& move, const Grid& solution) {
  const auto names = [&](const std::vector<Candidate>& candidates, auto name_of) {
    Json list = Json::array();
    for (Candidate candidate : candidates) list.push_back(name_of(solution.shape(), candidate));
    return list;
  };
  return {{"skill", kSkillNames[move.skill]},
          {"place", names(move.step.placements, placement_name)},
          {"eliminate", names(move.step.eliminations, elimination_name)},
          {"wrong", !agrees(move.step, solution)},
          {"degrees_of_freedom", move.degrees_of_freedom}};
}

Json handle_skills_solve(const Json& request, const Stop& stop) {
  const Grid puzzle = read_usual_puzzle(request);
  const Solver solver(skills_for(request, stop));
  const neural::Outcome outcome = solver.solve(puzzle, Goal::Uniqueness, stop);
  Json reply = outcome_json(outcome, solver);
  Json steps = Json::array();
  if (outcome.attempt) {
    const std::optional<Grid> solution = solve(puzzle, Goal::FirstSolution, stop).grid;
    if (!solution) throw OutOfTime();
    for (const SkillUse& move : outcome.attempt->moves) steps.push_back(move_json(move, *solution));
    reply["first_degrees_of_freedom"] = outcome.attempt->first_degrees_of_freedom;
    reply["grid"] = to_line(outcome.attempt->end.grid());
  }
  reply["steps"] = std::move(steps);
  return reply;
}

}  // namespace

Operation skills_outputs_operation() {
  return {
      "skills-outputs",
      "Show a network's outputs for one house beside the exact answer",
      {required("network", any_object(), "From skills-train"),
       required("candidates", list(list(integer(1, kSide), 0, kSide), kSide, kSide),
                "The digits of each of a house's nine cells; none for a filled cell. For a "
                "fish, the columns that one digit can take in each row of the board")},
      {required("rows", choice({"cells", "digits", "rows"}),
                "What the nine outputs and answers stand for: naked, hidden or fish"),
       required("outputs", list(number()), "From 0 to 1: nine to localise, or one to detect"),
       required("firing", list(boolean()), "Whether each output is above a half"),
       required("detected", boolean(), "Whether any is"),
       required("exact", list(boolean()),
                "Whether each of the nine is in the pattern. A pair or triple counts only if it "
                "eliminates something and holds no single"),
       required("present", boolean(), "Whether any is")},
      handle_outputs};
}

Operation skills_solve_operation() {
  Json usual = Json::array();
  for (Skill skill : kPaperSkills) usual.push_back(kSkillNames[skill]);
  const std::size_t most = kSkillNames.all.size();
  const Schema step = object({required("skill", choice(kSkillNames), "Whose network made the call"),
                              required("place", list(text()), "As r1c2=5"),
                              required("eliminate", list(text()), "As r1c2-5"),
                              required("wrong", boolean(), "Whether it goes against the solution"),
                              required("degrees_of_freedom", integer(), "Left after it")});
  return {
      "skills-solve",
      "Solve a puzzle by networks alone, with no check on their calls",
      {puzzle_field(),
       defaulted("skills", list(choice(kSkillNames), 0, most), usual, "To make tuple networks for"),
       defaulted("trained", boolean(), true, "Whether those are trained, or left as they start"),
       defaulted("seed", integer(0, UINT64_MAX), SkillSetSettings().seed, "For those networks"),
       defaulted("networks", list(any_object(), 0, most), Json::array(),
                 "From skills-train, for localisation. Each adds its skill, or takes it over")},
      {required(
           "verdict", choice(kVerdictNames),
           "unique if the networks solved it, else stuck. An improper puzzle is not tried, and "
           "has no steps and no other figures"),
       optional("solution", text(), "A solution, if one was found"),
       optional("skills_used", any_object(), "For each skill by name, how many steps it made"),
       optional("first_degrees_of_freedom", integer(), "The candidates in open cells at the start"),
       optional("degrees_of_freedom", integer(), "And at the end"),
       optional("broken", boolean(), "Whether wrong calls left a cell with no candidate"),
       optional("grid", text(), "How far it got, wrong digits included"),
       required("steps", list(step), "In order")},
      handle_skills_solve};
}

}  // namespace redgrid::api
