#include "redgrid/generate/generate.hpp"

#include <algorithm>

#include "redgrid/generate/dig.hpp"
#include "redgrid/generate/fill.hpp"
#include "redgrid/rating/level.hpp"

namespace redgrid {
namespace {

/// Above this size, proving that a given is needed can take hours.
constexpr int kLargestMinimalSize = 16;
/// Enough 9x9 digs in step to keep the solver's vectors full.
constexpr std::size_t kDigsInStep = 256;

/// A puzzle is the first of a numbered series of attempts that meets the recipe. Each attempt has
/// its own random numbers, so any of them can be made side by side.
struct Order {
  std::uint64_t seed;
  std::uint64_t attempts = 0;
  std::optional<ProperPuzzle> puzzle;
};

class Workshop {
 public:
  Workshop(const Recipe& recipe, const Stop& stop)
      : recipe_(recipe), stop_(stop), orbits_(orbits(recipe.shape, recipe.symmetry)) {}

  /// Makes the next few attempts at the first unfilled orders. False if all are filled, or if
  /// stopped.
  bool work_on(std::span<Order> orders) {
    const std::size_t room = recipe_.shape.is_classic() ? kDigsInStep : 1;
    std::vector<Order*> owners;
    std::vector<Grid> solutions;
    std::vector<Dig> digs;
    for (auto order = orders.begin(); order != orders.end() && digs.size() < room; ++order) {
      if (order->puzzle) continue;
      // The more attempts have failed, the more are worth making at once.
      for (auto tries = 1 + order->attempts / 4; tries > 0 && digs.size() < room; --tries) {
        digs.push_back(start(Random(order->seed, order->attempts++)));
        solutions.push_back(digs.back().givens);
        owners.push_back(&*order);
      }
    }
    if (digs.empty() || stop_.requested() || !finish(digs)) return false;
    for (std::size_t i = 0; i < digs.size(); ++i) {
      if (owners[i]->puzzle || !meets_recipe(digs[i].givens)) continue;
      owners[i]->puzzle = ProperPuzzle::proved(std::move(digs[i].givens), std::move(solutions[i]));
    }
    return true;
  }

 private:
  Dig start(Random random) const {
    Dig dig{.givens = fill(recipe_.shape, random)};
    dig.untried.reserve(orbits_.size());
    for (const Orbit& orbit : orbits_) dig.untried.push_back(&orbit);
    random.shuffle(dig.untried);

    if (recipe_.level == Level::Beginner) dig.fewest = fewest_beginner_givens(recipe_.shape);
    if (recipe_.clues) {
      dig.fewest = std::max(dig.fewest, recipe_.clues->fewest);
      const int most = std::min(recipe_.clues->most, recipe_.shape.cell_count());
      dig.enough = dig.fewest + random.below(most - dig.fewest + 1);
    } else if (recipe_.level == Level::Beginner) {
      // A little above the least, and further on large boards, which offer fewer moves there.
      dig.enough = dig.fewest + random.below(dig.fewest * recipe_.shape.size() / 64 + 1);
    }
    return dig;
  }

  /// At 9x9 it is quickest to dig by search and discard the puzzles of other levels. On large
  /// boards nearly all of those would be too hard, so the level's own ladder guards the dig.
  bool finish(std::span<Dig> digs) const {
    if (recipe_.level && !recipe_.shape.is_classic()) {
      const Ladder ladder =
          recipe_.level == Level::Beginner ? full_ladder().first(1) : ladder_up_to(*recipe_.level);
      return std::all_of(digs.begin(), digs.end(),
                         [&](Dig& dig) { return dig_while_solvable(dig, ladder, stop_); });
    }
    const bool exact = recipe_.shape.size() <= kLargestMinimalSize;
    return dig_while_unique(digs, exact ? Effort::Exact : Effort::Budgeted, stop_);
  }

  bool meets_recipe(const Grid& givens) const {
    if (recipe_.clues && givens.filled_count() > recipe_.clues->most) return false;
    return !recipe_.level || level_of(givens, *recipe_.level) == recipe_.level;
  }

  const Recipe& recipe_;
  const Stop& stop_;
  std::vector<Orbit> orbits_;
};

}  // namespace

std::vector<ProperPuzzle> generate(const Recipe& recipe, std::uint64_t seed, std::uint64_t first,
                                   std::size_t count, const Stop& stop) {
  validate(recipe);
  std::vector<Order> orders;
  orders.reserve(count);
  for (std::size_t i = 0; i < count; ++i) orders.push_back({Random(seed, first + i).next()});

  std::vector<ProperPuzzle> puzzles;
  for (Workshop workshop(recipe, stop);
       workshop.work_on(std::span(orders).subspan(puzzles.size()));) {
    while (puzzles.size() < count && orders[puzzles.size()].puzzle) {
      puzzles.push_back(std::move(*orders[puzzles.size()].puzzle));
    }
  }
  return puzzles;
}

}  // namespace redgrid
