#include "redgrid/generate/aim.hpp"

#include <algorithm>

#include "redgrid/generate/near_jellyfish.hpp"
#include "redgrid/logic/deduce.hpp"
#include "redgrid/rating/level.hpp"
#include "redgrid/rating/se/rating.hpp"

namespace redgrid {
namespace {

// A puzzle needs one of some rungs if the lower ones get stuck, one of these then applies, that
// leads to a digit, and the ladder finishes. Each stage that it fails to reach puts it further off.
constexpr int kDoesNotFinish = 1;
constexpr int kPlacesNothing = 2;
constexpr int kDoesNotApply = 3;
constexpr int kDoesNotStick = 4;

/// Chains are made of cells with two candidates. So a 9x9 position that withstands them all is
/// mostly a wide open one with few of those, which is far cheaper to look for. Positive if the
/// position is not like that.
int softness(const Position& position) {
  constexpr int kOpenCellsToSpare = 12;
  constexpr int kOpenCellsForEachPair = 3;
  if (position.open_count() == 0) return position.shape().cell_count();
  int wanted_open = kOpenCellsToSpare;
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    if (position.candidates(cell).size() == 2) wanted_open += kOpenCellsForEachPair;
  }
  return wanted_open - position.open_count();
}

/// Where few puzzles get as far as the wanted rungs, nearly all would be equally far off, and leave
/// a hunt nothing to climb. So these are first judged by a cheap likeness, after some of the lower
/// rungs. Positive if the position is not yet worth the rest.
int first_impression(const Recipe& recipe, Position& position) {
  if (!recipe.shape.is_classic() || recipe.given_count) return 0;
  const Technique& wanted = wanted_rungs(recipe).front();
  if (wanted.level == Level::Extreme) {
    advance(position, ladder_up_to(technique("claiming")));
    return softness(position);
  }
  if (wanted.id == "jellyfish") {
    advance(position, ladder_up_to(Level::Medium));
    return distance_to_jellyfish(position);
  }
  return 0;
}

Miss miss_rungs(const Recipe& recipe, const Grid& givens, const Stop& stop) {
  const Ladder wanted = wanted_rungs(recipe);
  if (wanted.empty()) return {};
  const Premises premises{.proper_givens = &givens, .stop = stop};
  const Ladder all = ladder_up_to(wanted.back());
  const Ladder lower = all.first(all.size() - wanted.size());
  Position position(givens);
  if (const int far = first_impression(recipe, position); far > 0) {
    return {kDoesNotStick + static_cast<int>(lower.size()) + far};
  }
  const Technique* hardest = advance(position, lower, premises);
  if (position.open_count() == 0) {
    return {kDoesNotStick + (hardest != nullptr ? static_cast<int>(wanted.data() - hardest) : 0)};
  }
  if (&wanted.back() == &last_resort()) return {};
  const std::optional<Step> step = easiest_step(position, wanted, premises);
  if (!step) return {kDoesNotApply};
  const int open = position.open_count();
  apply(*step, position);
  advance(position, all, premises);
  if (position.open_count() == 0) return {};
  return position.open_count() < open ? Miss{kDoesNotFinish, position.grid()}
                                      : Miss{kPlacesNothing};
}

Miss miss_ladder(const Recipe& recipe, const Grid& givens, const Stop& stop) {
  if (recipe.level == Level::Beginner) {
    return suits_beginner(givens) ? Miss{} : Miss{kDoesNotFinish, givens};
  }
  if (recipe.level == Level::Easy && suits_beginner(givens)) return {kDoesNotStick};
  return miss_rungs(recipe, givens, stop);
}

Miss miss_rating(RatingRange range, const Grid& givens, const Stop& stop) {
  const std::optional<se::Rating> rating = se::rate(givens, range.highest, stop);
  // Only a nearly full grid is rated 1.0, so there every further given is a step closer.
  const int blanks = givens.shape().cell_count() - givens.filled_count();
  if (!rating) return {range.highest < 12 ? blanks : 1, givens};
  return rating->er >= range.lowest ? Miss{} : Miss{1 + range.lowest - rating->er};
}

}  // namespace

Miss measure(const Recipe& recipe, const Grid& givens, int beyond, const Stop& stop) {
  Miss total{recipe.given_count ? std::max(0, givens.filled_count() - recipe.given_count->most)
                                : 0};
  const auto add = [&](Miss miss) {
    if (total.distance == 0) total.stuck_at = std::move(miss.stuck_at);
    total.distance += miss.distance;
  };
  if (total.distance <= beyond) add(miss_ladder(recipe, givens, stop));
  if (total.distance <= beyond && recipe.se) add(miss_rating(*recipe.se, givens, stop));
  return total;
}

}  // namespace redgrid
