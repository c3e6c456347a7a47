#include "redgrid/api/ratings.hpp"

#include <algorithm>

#include "redgrid/base/error.hpp"
#include "redgrid/rating/level.hpp"

namespace redgrid::api {
namespace {

std::vector<TechniqueUse> count_uses(const Outline& solve) {
  std::vector<TechniqueUse> uses;
  const Ladder ladder = ladder_for(solve.end.shape());
  if (solve.hidden_singles > 0) uses.push_back({ladder.data(), solve.hidden_singles});
  for (const Technique& rung : ladder) {
    const auto steps = std::count_if(solve.steps.begin(), solve.steps.end(),
                                     [&](const Step& step) { return step.technique == rung.id; });
    if (steps > 0) uses.push_back({&rung, static_cast<int>(steps)});
  }
  return uses;
}

/// Nothing if the ladder got stuck, or the work was stopped.
std::optional<Ratings> rate_proper(const Grid& givens, std::optional<Scale> scale,
                                   const Stop& stop) {
  Ratings ratings{Verdict::Unique};
  if (scale == Scale::Se) {
    ratings.se = se::rate(givens, se::kBeyondScale, stop);
    return ratings.se ? std::optional(ratings) : std::nullopt;
  }

  if (scale == Scale::Level) {
    ratings.level = level_of(givens, stop);
    return ratings.level ? std::optional(ratings) : std::nullopt;
  }

  const Premises premises{.proper_givens = &givens, .stop = stop};
  const Outline solve = outline(Position(givens), ladder_for(givens.shape()), premises);
  if (!solve.solved()) return std::nullopt;
  if (has_minutes(givens.shape())) ratings.time = estimate_time(givens, solve);
  if (!scale) {
    const std::vector<TechniqueUse>& uses = ratings.techniques.emplace(count_uses(solve));
    ratings.level = uses.empty() ? Level::Beginner : level_needing(*uses.back().technique, givens);
  }
  return ratings;
}

}  // namespace

Ratings rate(const Grid& givens, std::optional<Scale> scale, const Stop& stop) {
  if (scale == Scale::Se) se::require_classic(givens.shape());
  if (scale == Scale::Minutes && !has_minutes(givens.shape())) {
    throw Unsupported("minutes are estimated for classic puzzles, not variants");
  }
  const Verdict verdict = solve(givens, Goal::Uniqueness, stop).verdict;
  if (verdict != Verdict::Unique) return {verdict};
  if (auto ratings = rate_proper(givens, scale, stop)) return *std::move(ratings);
  return {stop.requested() ? Verdict::Timeout : Verdict::Stuck};
}

}  // namespace redgrid::api
