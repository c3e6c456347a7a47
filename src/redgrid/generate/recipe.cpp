#include "redgrid/generate/recipe.hpp"

#include <algorithm>
#include <bitset>

#include <fmt/core.h>

#include "redgrid/board/error.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/logic/technique.hpp"
#include "redgrid/rating/level.hpp"

namespace redgrid {
namespace {

/// No proper puzzle has fewer. For the small boards this is known from exhaustive searches (at 9x9,
/// that of McGuire, Tugemann and Civario). On any board, two digits that are not given can be
/// swapped.
int fewest_givens(Shape shape) {
  switch (shape.size()) {
    case 4: return 4;
    case 6: return 8;
    case 8: return 14;
    case 9: return 17;
    default: return shape.size() - 1;
  }
}

void validate_level(Shape shape, Level level) {
  std::vector<std::string> names;
  for (Level possible : levels_for(shape)) {
    if (possible == level) return;
    names.emplace_back(kLevelNames[possible]);
  }
  throw Error(fmt::format("{0} puzzles cannot be made at {1}x{1}; the levels there are {2}",
                          kLevelNames[level], shape.size(), list_in_words(names)));
}

/// The part of the recipe's clue range that is not known to be impossible.
ClueRange possible_clues(const Recipe& recipe) {
  const Shape shape = recipe.shape;
  const bool beginner = recipe.level == Level::Beginner;
  // One or two blanks are always hidden singles, which suits a beginner.
  const ClueRange limits{beginner ? fewest_beginner_givens(shape) : fewest_givens(shape),
                         shape.cell_count() - (recipe.level > Level::Beginner ? 3 : 0)};
  const ClueRange asked = *recipe.clues;
  if (asked.fewest > asked.most) {
    throw Error(fmt::format("the clue range {}-{} runs backwards", asked.fewest, asked.most));
  }
  const std::string kind = fmt::format(
      "{0} {1}x{1} puzzle", recipe.level ? kLevelNames[*recipe.level] : "proper", shape.size());
  if (asked.most < limits.fewest) {
    throw Error(fmt::format("no {} has fewer than {} givens", kind, limits.fewest));
  }
  if (asked.fewest > limits.most) {
    throw Error(fmt::format("no {} has more than {} givens", kind, limits.most));
  }
  return {std::max(asked.fewest, limits.fewest), std::min(asked.most, limits.most)};
}

void validate_symmetry(const Recipe& recipe, ClueRange clues) {
  std::bitset<kMaxSize * kMaxSize + 1> totals = 1;  // Bit n: some orbits make n cells in all.
  for (const Orbit& orbit : orbits(recipe.shape, recipe.symmetry)) totals |= totals << orbit.size();
  for (int count = clues.fewest; count <= clues.most; ++count) {
    if (totals[count]) return;
  }
  throw Error(
      fmt::format("no pattern with {} symmetry has {} givens", kSymmetryNames[recipe.symmetry],
                  clues.fewest == clues.most ? std::to_string(clues.most)
                                             : fmt::format("{} to {}", clues.fewest, clues.most)));
}

}  // namespace

std::vector<Level> levels_for(Shape shape) {
  Level hardest = Level::Easy;
  for (const Technique& rung : full_ladder()) {
    if (rung.can_be_needed_on(shape)) hardest = rung.level;
  }
  std::vector<Level> levels;
  for (int i = 0; i <= static_cast<int>(hardest); ++i) levels.push_back(static_cast<Level>(i));
  return levels;
}

void validate(const Recipe& recipe) {
  if (recipe.level) validate_level(recipe.shape, *recipe.level);
  if (recipe.clues) validate_symmetry(recipe, possible_clues(recipe));
}

}  // namespace redgrid
