#include "redgrid/neural/solver.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "redgrid/base/error.hpp"

namespace redgrid::neural {
namespace {

/// One skill on one cut.
struct Look {
  Skill skill;
  Cut cut;
  bool places;         ///< A digit. Otherwise it eliminates.
  Slice fruitless{0};  ///< The slice as it last was when nothing came of it.
};

Step step_from(const Look& look, const Shape& shape, const Slice& slice, IndexSet rows) {
  Step step{.technique = kSkillNames[look.skill]};
  const IndexSet columns = columns_of(slice, rows);
  for (int row : look.places ? rows : occupied_rows(slice)) {
    auto& list = rows.contains(row) ? step.pattern : step.eliminations;
    for (int column : slice[row] & columns) {
      list.push_back(look.cut.candidate_at(shape, row, column));
    }
  }
  if (look.places && !step.pattern.empty()) step.placements = {step.pattern.front()};
  return step;
}

std::optional<SkillUse> next_move(const Position& position, std::vector<Look>& looks,
                                  const Spotter& spotter) {
  for (Look& look : looks) {
    const Slice slice = look.cut.from(position);
    if (slice == look.fruitless) continue;
    Step step = step_from(look, position.shape(), slice, spotter(look.skill, slice));
    if (!step.placements.empty() || !step.eliminations.empty()) {
      return SkillUse{look.skill, std::move(step)};
    }
    look.fruitless = slice;
  }
  return std::nullopt;
}

bool has_dead_cell(const Position& position) {
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    if (position.is_open(cell) && position.candidates(cell).empty()) return true;
  }
  return false;
}

}  // namespace

int Attempt::uses_of(Skill skill) const {
  return static_cast<int>(std::count_if(moves.begin(), moves.end(),
                                        [&](const SkillUse& move) { return move.skill == skill; }));
}

Attempt follow_sequence(Position start, std::span<const Skill> skills, const Spotter& spotter,
                        HiddenSingles hidden_singles) {
  std::vector<Look> looks;
  for (Skill skill : skills) {
    const bool places = skill == Skill::NakedSingle ||
                        (skill == Skill::HiddenSingle && hidden_singles == HiddenSingles::Place);
    for (Cut cut : cuts_for(skill, start.shape())) looks.push_back({skill, cut, places});
  }

  Attempt attempt{.first_degrees_of_freedom = start.degrees_of_freedom(), .end = std::move(start)};
  while (!attempt.solved()) {
    attempt.broken = has_dead_cell(attempt.end);
    std::optional<SkillUse> move;
    if (!attempt.broken) move = next_move(attempt.end, looks, spotter);
    if (!move) break;
    apply(move->step, attempt.end);
    move->degrees_of_freedom = attempt.end.degrees_of_freedom();
    attempt.moves.push_back(std::move(*move));
  }
  return attempt;
}

Solver::Solver(SkillSet skills) : networks_(std::move(skills)) {
  for (const LearnedSkill& learned : networks_.all()) {
    if (learned.network.design().task == Task::Detection) {
      throw Error(fmt::format("the {} network only detects, and the solver needs it to localise",
                              kSkillNames[learned.skill]));
    }
    order_.push_back(learned.skill);
  }
}

Attempt Solver::attempt(const Grid& puzzle, const Stop& stop) const {
  return follow_sequence(Position(puzzle), order_, [&](Skill skill, const Slice& slice) {
    return stop.requested() ? IndexSet{} : networks_.find(skill)->network.name_rows(slice);
  });
}

Outcome Solver::solve(const Grid& puzzle, Goal goal, const Stop& stop) const {
  Solution exact = redgrid::solve(puzzle, goal, stop);
  if (exact.verdict != Verdict::Unique && exact.verdict != Verdict::Solved) return {exact};
  Attempt made = attempt(puzzle, stop);
  if (made.solved()) return {{exact.verdict, made.end.grid()}, made};
  return {{stop.requested() ? Verdict::Timeout : Verdict::Stuck}, made};
}

}  // namespace redgrid::neural
