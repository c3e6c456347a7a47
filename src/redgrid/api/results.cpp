#include "redgrid/api/results.hpp"

namespace redgrid::api {

Json candidate_json(Shape shape, Candidate candidate) {
  return {{"cell", cell_name(shape, candidate.cell)}, {"digit", candidate.digit}};
}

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

}  // namespace redgrid::api
