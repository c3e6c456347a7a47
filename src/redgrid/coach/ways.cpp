#include "redgrid/coach/ways.hpp"

#include <algorithm>

#include "redgrid/base/lists.hpp"
#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/techniques/finders.hpp"

namespace redgrid::coach {
namespace {

/// Narrows the result by all the rung's steps at once.
bool sweep(Rung rung, Survey& survey, Position& result) {
  bool found = false;
  for_each_step(technique_at(rung), survey, [&](const Step& step) {
    narrow_by(step, result);
    found = true;
    return Visit::Continue;
  });
  return found && result != survey.position();
}

bool sweep_easiest(Rungs rungs, Position& position, const Premises& premises) {
  const Position before = position;
  Survey survey(before, premises);
  for (Rung rung : rungs - kSingles) {
    if (sweep(rung, survey, position)) return true;
  }
  return false;
}

using Goal = std::function<bool(const Position&)>;

void add_way(Routes& routes, Rungs way, const Position& end) {
  routes.ways.push_back(way);
  for (Cell cell = 0; cell < end.shape().cell_count(); ++cell) {
    routes.end.keep_only(cell, end.candidates(cell));
  }
}

/// Breadth first over sets of basic rungs, each grown only by a rung that has something to add.
void add_basic_ways(Routes& routes, const Goal& is_goal, const Position& start,
                    const Premises& premises) {
  std::vector<std::pair<Rungs, Position>> queue{{Rungs(), start}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (Rung rung : kBasics - queue[next].first) {
      const Rungs grown = queue[next].first | Rungs{rung};
      const auto is_part = [&](Rungs way) { return way.within(grown); };
      const auto is_same = [&](const auto& node) { return node.first == grown; };
      if (any_of(routes.ways, is_part) || any_of(queue, is_same)) continue;
      Position position = queue[next].second;
      if (!sweep_easiest({rung}, position, premises)) continue;
      while (!is_goal(position) && sweep_easiest(grown, position, premises)) continue;
      if (is_goal(position)) {
        add_way(routes, grown, position);
      } else {
        queue.emplace_back(grown, std::move(position));
      }
    }
  }
}

bool is_finished(const Step& step, const Position& position) {
  return std::none_of(step.eliminations.begin(), step.eliminations.end(),
                      [&](Candidate gone) { return position.allows(gone); });
}

}  // namespace

Premises premises_for(const Grid& proper_givens, const Stop& stop) {
  constexpr std::int64_t kBudget = 200'000;
  return {.proper_givens = &proper_givens, .stop = stop, .budget = kBudget};
}

Rungs singles_for(const Position& position, Candidate placement) {
  Rungs singles;
  if (!position.allows(placement)) return singles;
  if (position.candidates(placement.cell).has_one()) singles.insert(kNakedSingle);
  const auto is_rival = [&](Cell cell) {
    return cell != placement.cell && position.allows({cell, placement.digit});
  };
  for (House house : position.shape().houses_of(placement.cell)) {
    const std::span<const Cell> cells = position.shape().cells_of(house);
    if (std::none_of(cells.begin(), cells.end(), is_rival)) singles.insert(kHiddenSingle);
  }
  return singles;
}

Rungs singles_in(const Position& position) {
  Rungs singles;
  for (Rung rung : kSingles) {
    const auto stop = [](const Step&) { return Visit::Stop; };
    if (for_each_step(technique_at(rung), position, stop) == Visit::Stop) singles.insert(rung);
  }
  return singles;
}

void narrow_by(const Step& step, Position& position) {
  for (Candidate gone : step.eliminations) position.eliminate(gone);
  for (Candidate placed : step.placements) position.keep_only(placed.cell, {placed.digit});
}

bool eliminate_with(Rungs rungs, Position& position, const Premises& premises) {
  if (!sweep_easiest(rungs, position, premises)) return false;
  while (sweep_easiest(rungs, position, premises)) continue;
  return true;
}

void solve_with(Rungs rungs, Position& position, const Premises& premises) {
  while (position.open_count() > 0) {
    if (place_hidden_singles(position) || place_naked_singles(position)) continue;
    if (!sweep_easiest(rungs, position, premises)) return;
  }
}

Ways each_of(Rungs rungs) {
  Ways ways;
  for (Rung rung : rungs) ways.push_back({rung});
  return ways;
}

Rungs rungs_in(const Ways& ways) {
  Rungs rungs;
  for (Rungs way : ways) rungs |= way;
  return rungs;
}

Routes routes_to(const Goal& is_goal, const Position& start, const Premises& premises) {
  constexpr int kMostExpertRungs = 3;
  Routes routes{.end = start};
  Survey at_start(start, premises);
  for (Rung rung : kBasics) {
    if (Position after = start; sweep(rung, at_start, after)) routes.open.insert(rung);
  }
  Position reduced = start;
  eliminate_with(kBasics, reduced, premises);
  const bool basics_suffice = is_goal(reduced);
  if (basics_suffice) add_basic_ways(routes, is_goal, start, premises);

  // Where the basic rungs suffice, a higher one must do without them to count.
  const Position& from = basics_suffice ? start : reduced;
  Survey survey(from, premises);
  bool leads_on = basics_suffice || !singles_in(reduced).empty();
  int expert_rungs = 0;
  for (Rung rung : pattern_rungs() - kSingles - kBasics) {
    const Level level = technique_at(rung).level;
    if (level > Level::Hard && (leads_on || expert_rungs == kMostExpertRungs)) break;
    if (level > Level::Expert && expert_rungs > 0) break;
    Position position = from;
    if (!sweep(rung, survey, position)) continue;
    if (!basics_suffice) eliminate_with(kBasics, position, premises);
    if (is_goal(position)) add_way(routes, {rung}, position);
    if (level > Level::Hard) {
      ++expert_rungs;
    } else {
      leads_on = leads_on || !singles_in(position).empty();
    }
  }
  return routes;
}

Routes routes_to_a_single(const Position& start, const Premises& premises) {
  return routes_to([](const Position& next) { return !singles_in(next).empty(); }, start, premises);
}

EliminationRun::EliminationRun(Candidate gone, const Position& position, const Premises& premises) {
  Rungs open;
  Survey survey(position, premises);
  for (Rung rung : pattern_rungs() - kSingles) {
    // Nearly any elimination is also some chain, so the higher rungs get only what is left over.
    if (!credited_.empty() && technique_at(rung).level > Level::Hard) break;
    if (!(credited_ & kBasics).empty() && !kBasics.contains(rung)) break;
    for_each_step(technique_at(rung), survey, [&](const Step& step) {
      open.insert(rung);
      if (contains(step.eliminations, gone)) {
        steps_.push_back(step);
        credited_.insert(rung);
      }
      return Visit::Continue;
    });
  }
  if (!credited_.empty()) passed_over_ = open & kBasics & rungs_below(credited_.lowest());
}

/// Two small steps in a row can look like one large one. So a run ends once any of its steps is
/// finished, and the steps that go on then share its credit.
bool EliminationRun::extend(Candidate gone, const Position& position) {
  const bool ends = any_of(steps_, [&](const Step& step) { return is_finished(step, position); });
  std::erase_if(steps_, [&](const Step& step) { return !contains(step.eliminations, gone); });
  if (!ends && !steps_.empty()) return true;
  for (const Step& step : steps_) credited_.insert(rung_of(step.technique));
  return false;
}

void EliminationRun::weigh(const Position& position) {
  Rungs begun;
  Rungs finished;
  for (const Step& step : steps_) {
    (is_finished(step, position) ? finished : begun).insert(rung_of(step.technique));
  }
  credited_ = finished.empty() ? begun : finished;
}

}  // namespace redgrid::coach
