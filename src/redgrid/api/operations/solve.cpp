// The operations that answer for one puzzle.

#include "redgrid/api/advice.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/generate/minimize.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Field verdict_field() { return required("verdict", choice(kVerdictNames), "What the puzzle is"); }
Field solution_field() { return optional("solution", text(), "A solution, if one was found"); }

Field warning_field() {
  return optional("warning", text(), "If the puzzle's drawings or text seem to hide a rule");
}

Schema clue_schema() {
  return object({required("rule", text(), "Such as cage"), required("name", text(), "In words"),
                 required("cells", list(text()), "Such as r1c2")});
}

Json with_warning(Json reply, const Json& request, const formats::Entry& entry,
                  const Solution& found) {
  const Message warning = warning_of(entry, found);
  if (!warning.empty()) reply["warning"] = warning.in(read_language(request));
  return reply;
}

Json handle_solve(const Json& request, const Stop& stop) {
  const Goal goal = request.at("first") ? Goal::FirstSolution : Goal::Uniqueness;
  const formats::Entry entry = read_entry(request);
  const Solution found = solve(entry.givens, goal, stop);
  Json reply = solution_json(found, entry.alphabet);
  if (request.at("candidates"))
    reply.update(candidates_json(true_candidates(entry.givens, stop), entry.alphabet));
  return with_warning(std::move(reply), request, entry, found);
}

Json handle_check(const Json& request, const Stop& stop) {
  const formats::Entry entry = read_entry(request);
  const Grid& puzzle = entry.givens;
  if (!request.at("why")) {
    const Solution found = solve(puzzle, Goal::Uniqueness, stop);
    return with_warning(verdict_json(found.verdict), request, entry, found);
  }
  const Diagnosis diagnosis =
      diagnose(puzzle, stop, Stop::Seconds(request.at("seconds").get<double>()));
  const Words words = read_words(request, puzzle.shape(), entry.alphabet);
  return with_warning(diagnosis_json(diagnosis, puzzle, words), request, entry,
                      diagnosis.solution());
}

Json handle_count(const Json& request, const Stop& stop) {
  const std::uint64_t limit = limit_or_none(request.at("limit"));
  return count_json(count_solutions(read_puzzle(request), limit, stop));
}

Json handle_minimize(const Json& request, const Stop& stop) {
  const formats::Entry entry = read_entry(request);
  return minimal_json(minimize({entry.givens}, stop).front(),
                      read_words(request, entry.givens.shape(), entry.alphabet));
}

}  // namespace

Operation solve_operation() {
  return {
      "solve",
      "Solve a puzzle and prove that the solution is unique",
      {puzzle_field(), defaulted("first", boolean(), false, "Skip the proof of uniqueness"),
       defaulted("candidates", boolean(), false, "Also find each cell's true candidates")},
      {verdict_field(), solution_field(),
       optional("candidates", list(text()), "For each cell, as 257, its digits in any solution"),
       warning_field()},
      handle_solve};
}

Operation check_operation() {
  const Schema candidate = object(
      {required("cell", text(), "As r1c2"), required("digit", integer(), "0 stands for a blank")});
  const Schema clash = object({required("cells", list(text()), "The two cells"),
                               required("digit", integer(), "What both hold"),
                               required("house", text(), "As row 1")});
  const Schema swap =
      object({required("cells", list(text()), "The given that is out of place, and its neighbour"),
              required("rank", integer(), "How many repairs and swaps are likelier")});
  return {"check",
          "Say whether a puzzle is proper",
          {puzzle_field(), defaulted("why", boolean(), false, "Diagnose an improper puzzle"),
           defaulted("seconds", number(0, 86'400), 5, "Cut the diagnosis short after this long")},
          {verdict_field(), optional("why", text(), "The diagnosis in words"),
           optional("clashes", list(clash), "Givens that clash"),
           optional("conflict", list(text()), "A minimal set of givens without a solution"),
           optional("broken", list(clue_schema()), "The rules of a variant that the givens break"),
           optional("conflicting_clues", list(clue_schema()), "The clues that go with `conflict`"),
           optional("repairs", list(candidate),
                    "Each change of one cell that makes it proper, the likeliest first"),
           optional("swaps", list(swap), "Each swap of two neighbours that makes it proper"),
           optional("solutions", list(text()), "Two solutions"),
           optional("differences", list(text()), "The cells in which those two differ"),
           optional("settling_given", candidate, "One more given that makes it proper"),
           optional("complete", boolean(), "False if time ran out during the diagnosis"),
           warning_field()},
          handle_check};
}

Operation count_operation() {
  return {"count",
          "Count a puzzle's solutions",
          {puzzle_field(), defaulted("limit", integer(0, kNoLimit), kDefaultCountLimit,
                                     "Stop at this many; 0 for no limit")},
          {required("count", integer(), "The solutions found"),
           required("exact", boolean(), "False if there may be more"),
           optional("verdict", choice({"timeout"}), "Present if time ran out")},
          handle_count};
}

Operation minimize_operation() {
  return {
      "minimize",
      "Remove every given and clue that a proper puzzle can spare",
      {puzzle_field()},
      {verdict_field(), optional("minimal", text(), "The minimal puzzle"),
       optional("clues", integer(), "Its number of givens"),
       optional("spare_clues", list(clue_schema()), "The clues of a variant that were removed")},
      handle_minimize};
}

}  // namespace redgrid::api
