#include "redgrid/api/ratings.hpp"

#include <algorithm>
#include <cmath>

#include "redgrid/api/results.hpp"
#include "redgrid/rating/level.hpp"

namespace redgrid::api {
namespace {

std::vector<TechniqueUse> count_uses(const Deduction& solve) {
  std::vector<TechniqueUse> uses;
  for (const Technique& rung : full_ladder()) {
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
  const Deduction solve = deduce(Position(givens), full_ladder(), premises);
  if (!solve.solved()) return std::nullopt;
  ratings.time = estimate_time(givens, solve);
  if (!scale) {
    const std::vector<TechniqueUse>& uses = ratings.techniques.emplace(count_uses(solve));
    ratings.level = uses.empty() ? Level::Beginner : level_needing(*uses.back().technique, givens);
  }
  return ratings;
}

double to_tenths(double value) { return std::round(10 * value) / 10; }

}  // namespace

Ratings rate(const Grid& givens, std::optional<Scale> scale, const Stop& stop) {
  if (scale == Scale::Se) se::require_classic(givens.shape());
  const Verdict verdict = solve(givens, Proof::Uniqueness, stop).verdict;
  if (verdict != Verdict::Unique) return {verdict};
  if (auto ratings = rate_proper(givens, scale, stop)) return *std::move(ratings);
  return {stop.requested() ? Verdict::Timeout : Verdict::Stuck};
}

Json ratings_json(const Ratings& ratings) {
  Json json = verdict_json(ratings.verdict);
  if (ratings.level) json["level"] = kLevelNames[*ratings.level];
  if (const auto& uses = ratings.techniques) {
    if (!uses->empty()) json["hardest"] = uses->back().technique->id;
    json["techniques"] = list_of(*uses, [](TechniqueUse use) {
      return Json{{"technique", use.technique->id}, {"steps", use.steps}};
    });
  }
  if (ratings.time) {
    json["minutes"] = to_tenths(ratings.time->minutes);
    json["rough"] = ratings.time->rough;
    json["effort"] = to_tenths(ratings.time->effort);
  }
  if (ratings.se) {
    json["er"] = ratings.se->er / 10.0;
    json["ep"] = ratings.se->ep / 10.0;
    json["ed"] = ratings.se->ed / 10.0;
  }
  return json;
}

}  // namespace redgrid::api
