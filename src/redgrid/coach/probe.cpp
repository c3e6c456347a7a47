#include "redgrid/coach/probe.hpp"

#include <algorithm>

#include "redgrid/base/lists.hpp"
#include "redgrid/board/equivalence.hpp"
#include "redgrid/generate/example.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::coach {
namespace {

constexpr double kSurelyKnown = 0.8;
constexpr double kPossiblyKnown = 0.2;
/// The digits left to place before the wall: enough to get into the puzzle, and no chore.
constexpr int kLeadIn = 8;

/// For each further given, before the puzzle is given up as one whose wall cannot be kept.
constexpr int kCellsTried = 6;

/// With fewer open cells than this, a gentle puzzle would hardly be one.
constexpr int kFewestOpen = 24;

bool needs(const Grid& givens, Rung rung, const Stop& stop) {
  const Technique& target = technique_at(rung);
  const Premises premises{.proper_givens = &givens, .stop = stop};
  return hardest_needed(Position(givens), ladder_up_to(target), premises) == &target;
}

class ProbeCutter {
 public:
  ProbeCutter(Rung target, const Profile& profile, const Stop& stop)
      : target_(target), profile_(profile), stop_(stop) {}

  Probe fit(const ProperPuzzle& puzzle, Random& random) const {
    // Beyond the hard level, a rung takes too long to rule out unless it is likely to be known.
    const Rungs possible = (profile_.with_mastery(kPossiblyKnown) & rungs_up_to(Level::Hard)) |
                           profile_.with_mastery(kSurelyKnown);
    Rungs blocked = rungs_below(target_);
    Position wall = reach(puzzle.givens(), blocked);
    for (Rung rival : by_mastery(possible - rungs_below(target_ + 1))) {
      Position further = wall;
      solve_with(blocked | Rungs{rival}, further, premises_for(puzzle.givens(), stop_));
      if (further.open_count() == 0) continue;
      blocked.insert(rival);
      wall = std::move(further);
    }

    Rungs helpers = profile_.with_mastery(kSurelyKnown) & rungs_below(target_);
    std::vector<Rung> spare = by_mastery(rungs_below(target_) - helpers - kSingles);
    for (auto next = spare.begin();; helpers.insert(*next++)) {
      if (const auto givens = smoothed(puzzle, wall, helpers, blocked, random)) {
        return {ProperPuzzle::proved(*givens, puzzle.solution()), helpers, blocked};
      }
      if (next == spare.end()) return {puzzle, helpers, rungs_below(target_)};
    }
  }

  double fitness(const Probe& probe) const {
    double chance = 1;
    for (Rung rung : all_rungs() - kSingles - Rungs{target_}) {
      const double mastery = profile_.mastery(rung);
      if (probe.helpers.contains(rung) && mastery < kSurelyKnown) chance *= mastery;
      if (!probe.blocked.contains(rung) && mastery >= kPossiblyKnown) chance *= 1 - mastery;
    }
    return chance;
  }

  /// With every further given that leaves the wall standing, so that there is less to look at.
  ProperPuzzle shortened(const Probe& probe, Random& random) const {
    Grid givens = probe.puzzle.givens();
    for (Cell cell : open_cells(givens, random)) {
      Grid more = givens;
      more.set(cell, probe.puzzle.solution()[cell]);
      if (Position(more).open_count() < kFewestOpen) break;
      const bool has_wall =
          kSingles.contains(target_) || reach(more, probe.blocked).open_count() > 0;
      if (has_wall && needs(more, target_, stop_)) givens = more;
    }
    return ProperPuzzle::proved(givens, probe.puzzle.solution());
  }

 private:
  Position reach(const Grid& givens, Rungs rungs) const {
    Position position(givens);
    solve_with(rungs, position, premises_for(givens, stop_));
    return position;
  }

  /// The best known first.
  std::vector<Rung> by_mastery(Rungs rungs) const {
    std::vector<Rung> sorted;
    for (Rung rung : rungs) sorted.push_back(rung);
    sort_lightest_first(sorted, [&](Rung rung) { return -profile_.mastery(rung); });
    return sorted;
  }

  static std::vector<Cell> open_cells(const Grid& grid, Random& random) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid.shape().cell_count(); ++cell) {
      if (grid[cell] == kBlank) cells.push_back(cell);
    }
    random.shuffle(cells);
    return cells;
  }

  /// Adds givens until the helpers and the target finish, and the blocked rungs still do not.
  std::optional<Grid> smoothed(const ProperPuzzle& puzzle, const Position& wall, Rungs helpers,
                               Rungs blocked, Random& random) const {
    const Rungs allowed = helpers | Rungs{target_};
    Position past_wall(wall.grid());
    solve_with(allowed, past_wall, premises_for(puzzle.givens(), stop_));
    if (past_wall.open_count() == wall.open_count()) return std::nullopt;

    Grid givens = puzzle.givens();
    int lead_in = givens.shape().cell_count() - givens.filled_count() - wall.open_count();
    for (Cell cell : open_cells(givens, random)) {
      if (!wall.is_open(cell) && lead_in-- > kLeadIn) givens.set(cell, puzzle.solution()[cell]);
    }
    for (Position stuck = reach(givens, allowed); stuck.open_count() > 0;) {
      std::vector<Cell> cells = open_cells(stuck.grid(), random);
      // A digit from before the wall cannot open a way round it.
      sort_lightest_first(cells, [&](Cell cell) { return wall.is_open(cell); });
      const auto keeps_wall = [&](Cell cell) {
        Grid more = givens;
        more.set(cell, puzzle.solution()[cell]);
        return !wall.is_open(cell) || reach(more, blocked).open_count() > 0;
      };
      const auto last = cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), kCellsTried);
      const auto cell = std::find_if(cells.begin(), last, keeps_wall);
      if (cell == last) return std::nullopt;
      givens.set(*cell, puzzle.solution()[*cell]);
      stuck = reach(givens, allowed);
    }
    return needs(givens, target_, stop_) ? std::optional(givens) : std::nullopt;
  }

  Rung target_;
  const Profile& profile_;
  const Stop& stop_;
};

/// Fewer where the bank stands behind them, or each takes long to make.
int tries_for(Rung rung) {
  return !kBasics.contains(rung) && technique_at(rung).level == Level::Hard ? 6 : 2;
}

}  // namespace

Probe cut_to_fit(const ProperPuzzle& puzzle, Rung target, const Profile& profile, Random& random,
                 const Stop& stop) {
  if (kSingles.contains(target)) return {puzzle, {}, rungs_below(target), 1};
  const ProbeCutter cutter(target, profile, stop);
  Probe probe = cutter.fit(puzzle, random);
  probe.fitness = cutter.fitness(probe);
  return probe;
}

Supply fresh_supply(const Stop& stop) {
  return [stop](Rung rung, Random& random) -> std::optional<ProperPuzzle> {
    std::optional<Example> example = example_of(technique_at(rung), random.next(), stop);
    return example ? std::optional(std::move(example->puzzle)) : std::nullopt;
  };
}

std::optional<Probe> probe_for(Rung target, const Profile& profile, const Supply& supply,
                               Random& random, const Stop& stop) {
  std::optional<Probe> best;
  const auto fits = [&](const std::optional<ProperPuzzle>& puzzle) {
    if (!puzzle) return false;
    Probe probe = cut_to_fit(*puzzle, target, profile, random, stop);
    if (!best || probe.fitness > best->fitness) best = std::move(probe);
    return best->fitness == 1;
  };
  bool found = false;
  for (int i = 0; i < tries_for(target) && !found; ++i) found = fits(supply(target, random));
  if (!found) fits(banked_puzzle(Shelf::Pure, technique_at(target), random));
  return stop.requested() ? std::nullopt : best;
}

std::optional<ProperPuzzle> puzzle_for(const Plan& plan, const Profile& profile,
                                       const Supply& supply, Random& random, const Stop& stop) {
  while (plan.sampler != nullptr && !stop.requested()) {
    const Grid givens = random_equivalent(plan.sampler->givens, random);
    if (needs(givens, plan.target, stop)) return ProperPuzzle::from(givens, solve(givens));
  }
  const std::optional<Probe> probe = probe_for(plan.target, profile, supply, random, stop);
  if (!probe) return std::nullopt;
  const bool is_gentle = plan.purpose == Purpose::Reassure && plan.drill_first;
  return is_gentle ? ProbeCutter(plan.target, profile, stop).shortened(*probe, random)
                   : probe->puzzle;
}

std::optional<ProperPuzzle> puzzle_for(const Plan& plan, const Profile& profile, std::uint64_t seed,
                                       const Stop& stop) {
  Random random(seed, profile.games);
  return puzzle_for(plan, profile, fresh_supply(stop), random, stop);
}

}  // namespace redgrid::coach
