#include "redgrid/api/advice.hpp"

#include "redgrid/search/backtrack.hpp"

namespace redgrid::api {
namespace {

/// What search knows about a position before any technique is tried.
struct Standing {
  Solution solution;
  Premises premises;
};

Solution solve_within_candidates(const Position& position, const Stop& stop) {
  const Shape shape = position.shape();
  Propagator root(position.grid());
  Blame blame(shape);
  for (Cell cell = 0; cell < shape.cell_count() && !root.dead(); ++cell) {
    if (position.is_open(cell)) root.keep_only(cell, position.candidates(cell), blame);
  }
  std::optional<Grid> found;
  const auto keep = [&](const Propagator& solved) {
    found = solved.grid();
    return Visit::Continue;
  };
  const Count count = backtrack(root, solutions_needed(Proof::Uniqueness), keep, stop);
  return conclude(position.grid(), count, Proof::Uniqueness, std::move(found));
}

/// Where the givens leave several solutions, the candidates may be part of the puzzle, as in a
/// Sukaku. Uniqueness techniques do not hold then.
Standing standing_of(const formats::Entry& entry, const Stop& stop) {
  Standing standing{solve(entry.givens, Proof::Uniqueness, stop), {.stop = stop}};
  if (standing.solution.verdict == Verdict::Unique) standing.premises.proper_givens = &entry.givens;
  if (standing.solution.verdict == Verdict::Multiple && entry.progress) {
    standing.solution = solve_within_candidates(*entry.progress, stop);
  }
  return standing;
}

}  // namespace

Explanation explain(const formats::Entry& entry, const Stop& stop) {
  const auto [solution, premises] = standing_of(entry, stop);
  if (solution.verdict != Verdict::Unique) return {solution.verdict};
  Position start = entry.position();
  if (std::optional<Hint> mistakes = find_mistakes(start, *solution.grid)) {
    return {Verdict::Unique, std::move(mistakes)};
  }
  Deduction deduction = deduce(std::move(start), full_ladder(), premises);
  const Verdict unfinished = stop.requested() ? Verdict::Timeout : Verdict::Stuck;
  return {deduction.solved() ? Verdict::Unique : unfinished, std::nullopt, std::move(deduction)};
}

Advice advise(const formats::Entry& entry, Ladder ladder, const Stop& stop) {
  const auto [solution, premises] = standing_of(entry, stop);
  if (solution.verdict != Verdict::Unique) return {solution.verdict};
  Hint found = hint(entry.position(), *solution.grid, ladder, premises);
  if (stop.requested()) return {Verdict::Timeout};
  return {Verdict::Unique, std::move(found)};
}

Advice list_instances(const formats::Entry& entry, Ladder ladder, const Stop& stop) {
  const auto [solution, premises] = standing_of(entry, stop);
  if (!has_solution(solution.verdict)) return {solution.verdict};
  const Position position = entry.position();
  if (solution.verdict == Verdict::Unique) {
    std::optional<Hint> mistakes = find_mistakes(position, *solution.grid);
    if (mistakes) return {Verdict::Unique, std::move(mistakes)};
  }
  Findings findings = all_steps(position, ladder, premises);
  if (stop.requested()) return {Verdict::Timeout};
  const HintKind kind = findings.steps.empty() ? HintKind::Stuck : HintKind::Step;
  return {solution.verdict, Hint{std::move(findings), kind}};
}

}  // namespace redgrid::api
