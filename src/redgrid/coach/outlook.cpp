#include "redgrid/coach/outlook.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "redgrid/base/lists.hpp"
#include "redgrid/base/random.hpp"
#include "redgrid/coach/double.hpp"
#include "redgrid/logic/hint.hpp"

namespace redgrid::coach {
namespace {

constexpr int kSolves = 100;
/// On the hardest puzzles, the solves end early after this many costly searches.
constexpr int kMostCostlySearches = 1000;
constexpr int kFewestSolves = 10;
constexpr double kLeastStallChance = 0.1;
constexpr int kGamesForAFairForecast = 3;

/// What is known in each solve. A technique is known in just its mastery's share of them, which
/// leaves less to luck than a toss for each would.
std::vector<Rungs> draw_knowledge(const Profile& profile, Random& random) {
  std::vector<Rungs> known(kSolves);
  std::vector<int> solves(kSolves);
  std::iota(solves.begin(), solves.end(), 0);
  for (Rung rung : all_rungs()) {
    random.shuffle(solves);
    for (int i = 0; i < std::lround(kSolves * profile.mastery(rung)); ++i) {
      known[solves[i]].insert(rung);
    }
  }
  return known;
}

/// Everyone knows what a single is, but may overlook each one. A player who finds nothing looks
/// again, so it takes two misses.
Eye eye_knowing(Rungs known, const Profile& profile, Random& random) {
  return [known, &profile, &random](Rung rung, Survey& survey) -> std::optional<Step> {
    if (!kSingles.contains(rung)) {
      return known.contains(rung) ? first_step(rung, survey) : std::nullopt;
    }
    const double miss = 1 - profile.mastery(rung);
    return first_step(rung, survey, [&](const Step&) { return random.fraction() >= miss * miss; });
  };
}

struct StallCount {
  Position position;
  int solves = 0;
  int solves_first = 0;
};

/// Two stalls are at one place if the same digits stand. Returns whether there was any.
bool count_stalls(const std::vector<Act>& acts, std::vector<StallCount>& counts) {
  bool has_stalled = false;
  for (const Act& act : acts) {
    if (!act.stall) continue;
    auto count = std::find_if(counts.begin(), counts.end(), [&](const StallCount& known) {
      return known.position.grid() == act.stall->grid();
    });
    if (count == counts.end()) count = counts.insert(count, {*act.stall});
    ++count->solves;
    if (!has_stalled) ++count->solves_first;
    has_stalled = true;
  }
  return has_stalled;
}

/// Fills in the technique and the ways.
void explain(Stall& stall, const Profile& profile, const ProperPuzzle& puzzle, const Stop& stop) {
  const Position& position = stall.position;
  Rungs used = singles_in(position);
  stall.ways = each_of(used);
  if (used.empty()) {
    const Premises premises{.proper_givens = &puzzle.givens(), .stop = stop};
    for (const Step& step : hint(position, puzzle.solution(), full_ladder(), premises).steps) {
      used.insert(rung_of(step.technique));
    }
    used = used - kSingles;
    stall.ways = routes_to_a_single(position, premises_for(puzzle.givens(), stop)).ways;
    // A way of one higher technique takes the basic ones for granted, and the hint's way does not.
    if (!any_of(stall.ways, [&](Rungs way) { return way.within(used); })) {
      stall.ways.insert(stall.ways.begin(), used);
    }
  }
  stall.technique = used.empty() ? kHiddenSingle : used.highest();
  for (Rung rung : used) {
    if (profile.mastery(rung) < profile.mastery(stall.technique)) stall.technique = rung;
  }
}

}  // namespace

std::optional<Outlook> outlook_for(const Profile& profile, const ProperPuzzle& puzzle,
                                   const Stop& stop) {
  Random random(1);
  Double player(profile, puzzle, stop);
  std::vector<StallCount> counts;
  double solves = 0;
  double stalled = 0;
  double seconds = 0;
  for (Rungs known : draw_knowledge(profile, random)) {
    if (solves >= kFewestSolves && player.costly_searches() > kMostCostlySearches) break;
    const std::optional<std::vector<Act>> acts = player.solve(eye_knowing(known, profile, random));
    if (!acts || stop.requested()) return std::nullopt;
    ++solves;
    if (count_stalls(*acts, counts)) ++stalled;
    if (!acts->empty()) seconds += acts->back().seconds;
  }

  Outlook outlook{.minutes = seconds / solves / 60,
                  .stall_chance = stalled / solves,
                  .rough = profile.games < kGamesForAFairForecast};
  for (const StallCount& count : counts) {
    if (count.solves / solves < kLeastStallChance) continue;
    const int placed = count.position.grid().filled_count() - puzzle.givens().filled_count();
    Stall stall{count.position, placed, count.solves / solves, count.solves_first / solves};
    explain(stall, profile, puzzle, stop);
    outlook.stalls.push_back(std::move(stall));
  }
  sort_lightest_first(outlook.stalls, [](const Stall& stall) { return stall.digits_placed; });
  return stop.requested() ? std::nullopt : std::optional(outlook);
}

}  // namespace redgrid::coach
