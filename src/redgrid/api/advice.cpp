#include "redgrid/api/advice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/logic/ruled_out.hpp"
#include "redgrid/search/candidates.hpp"

namespace redgrid::api {
namespace {

/// What search knows about a position before any technique is tried.
struct Searched {
  Solution solution;
  Premises premises;
};

/// Where the givens leave several solutions, the candidates may be part of the puzzle, as in a
/// Sukaku. Uniqueness techniques do not hold then.
Searched searched(const formats::Entry& entry, const Stop& stop) {
  Searched known{solve(entry.givens, Goal::Uniqueness, stop), {.stop = stop}};
  if (known.solution.verdict == Verdict::Unique) known.premises.proper_givens = &entry.givens;
  if (known.solution.verdict == Verdict::Multiple && entry.progress) {
    known.solution = solve_within(*entry.progress, Goal::Uniqueness, stop);
  }
  return known;
}

Ladder or_all(Ladder chosen, const formats::Entry& entry) {
  return chosen.empty() ? ladder_for(entry.givens.shape()) : chosen;
}

/// With the candidate's cell empty, and the candidate not crossed out.
Position reopened(const Position& position, Candidate candidate) {
  const Position plain(position.grid());
  Grid grid = position.grid();
  grid.set(candidate.cell, kBlank);
  Position open(grid);
  for (Cell cell = 0; cell < grid.shape().cell_count(); ++cell) {
    for (Digit digit : plain.candidates(cell) - position.candidates(cell)) {
      if (Candidate{cell, digit} != candidate) open.eliminate({cell, digit});
    }
  }
  return open;
}

}  // namespace

Candidate read_candidate(std::string_view name, char sign, const Shape& shape) {
  if (const auto candidate = candidate_named(shape, name, sign)) return *candidate;
  throw Error(fmt::format("'{0}' is not like r1c2{1}3 on a {2}x{2} board", name.substr(0, 20), sign,
                          shape.size()));
}

Explanation explain(const formats::Entry& entry, const Stop& stop) {
  const auto [solution, premises] = searched(entry, stop);
  if (solution.verdict != Verdict::Unique) return {solution.verdict};
  Position start = entry.position();
  if (std::optional<Hint> mistakes = find_mistakes(start, *solution.grid)) {
    return {Verdict::Unique, std::move(mistakes)};
  }
  Deduction deduction = deduce(std::move(start), ladder_for(entry.givens.shape()), premises);
  const Verdict unfinished = stop.requested() ? Verdict::Timeout : Verdict::Stuck;
  return {deduction.solved() ? Verdict::Unique : unfinished, std::nullopt, std::move(deduction)};
}

Explanation explain_with_ruled_out(const formats::Entry& entry, const Stop& stop) {
  Explanation explanation = explain(entry, stop);
  if (std::optional<Deduction>& solve = explanation.deduction) {
    solve->steps = with_ruled_out(std::move(solve->steps), entry.position());
  }
  return explanation;
}

std::vector<Technique> techniques_among(std::string_view names) {
  std::vector<std::string_view> ids;
  for (std::string_view name : split(names, ',')) {
    for (const Technique& called : techniques_called(name)) {
      ids.push_back(called.id);
    }
  }
  std::vector<Technique> chosen(variant_ladder().begin(), variant_ladder().end());
  std::erase_if(chosen, [&](const Technique& rung) { return !contains(ids, rung.id); });
  return chosen;
}

Advice advise(const formats::Entry& entry, Ladder ladder, const Stop& stop) {
  const auto [solution, premises] = searched(entry, stop);
  if (solution.verdict != Verdict::Unique) return {solution.verdict};
  Hint found = hint(entry.position(), *solution.grid, or_all(ladder, entry), premises);
  if (stop.requested()) return {Verdict::Timeout};
  found.steps = with_ruled_out(std::move(found.steps), entry.position());
  return {Verdict::Unique, std::move(found)};
}

Advice list_instances(const formats::Entry& entry, Ladder ladder, const Stop& stop) {
  const auto [solution, premises] = searched(entry, stop);
  if (!has_solution(solution.verdict)) return {solution.verdict};
  const Position position = entry.position();
  if (solution.verdict == Verdict::Unique) {
    std::optional<Hint> mistakes = find_mistakes(position, *solution.grid);
    if (mistakes) return {Verdict::Unique, std::move(mistakes)};
  }
  Findings findings = all_steps(position, or_all(ladder, entry), premises);
  if (stop.requested()) return {Verdict::Timeout};
  for (Step& step : findings.steps) add_ruled_out(step, position);
  const HintKind kind = findings.steps.empty() ? HintKind::Stuck : HintKind::Step;
  return {solution.verdict, Hint{std::move(findings), kind}};
}

Inquiry ask_why_not(const formats::Entry& entry, std::string_view candidate, Reach reach,
                    Ladder ladder, const Words& words, const Stop& stop) {
  const Shape& shape = entry.givens.shape();
  const Candidate asked = read_candidate(candidate, '=', shape);
  if (entry.givens[asked.cell] != kBlank) {
    throw Error(fmt::format("{} is a given", cell_name(shape, asked.cell)));
  }
  const auto [solution, premises] = searched(entry, stop);
  if (solution.verdict != Verdict::Unique) return {{solution.verdict}};
  const Position position = reopened(entry.position(), asked);
  if (std::optional<Hint> mistakes = find_mistakes(position, *solution.grid)) {
    return {{Verdict::Unique, std::move(mistakes)}};
  }
  WhyNot answer =
      why_not(asked, position, *solution.grid, reach, or_all(ladder, entry), premises, words);
  if (stop.requested()) return {{Verdict::Timeout}};
  answer.steps = with_ruled_out(std::move(answer.steps), position);
  return {{Verdict::Unique}, std::move(answer)};
}

}  // namespace redgrid::api
