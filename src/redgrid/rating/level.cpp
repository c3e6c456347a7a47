#include "redgrid/rating/level.hpp"

#include <algorithm>
#include <set>

#include "redgrid/logic/deduce.hpp"

namespace redgrid {
namespace {

constexpr std::size_t kBeginnerMoves = 3;

/// Whether hidden singles settle at least `kBeginnerMoves` cells, or all that are open.
bool has_moves_to_choose_from(const Position& position, const Technique& hidden_single) {
  const std::size_t wanted = std::min<std::size_t>(kBeginnerMoves, position.open_count());
  std::set<Cell> cells;
  for_each_step(hidden_single, position, [&](const Step& step) {
    cells.insert(step.placements.front().cell);
    return cells.size() < wanted ? Visit::Continue : Visit::Stop;
  });
  return cells.size() == wanted;
}

}  // namespace

int fewest_beginner_givens(Shape shape) { return (shape.cell_count() * 36 + 80) / 81; }

bool suits_beginner(const Grid& givens) {
  if (givens.filled_count() < fewest_beginner_givens(givens.shape())) return false;
  const Ladder hidden_singles = full_ladder().first(1);
  Position position(givens);
  while (position.open_count() > 0) {
    if (!has_moves_to_choose_from(position, hidden_singles.front())) return false;
    apply(*easiest_step(position, hidden_singles), position);
  }
  return true;
}

std::optional<Level> level_of(const Grid& givens, Level ceiling) {
  if (suits_beginner(givens)) return Level::Beginner;
  const Technique* hardest =
      hardest_needed(Position(givens), ladder_up_to(ceiling), {.proper_givens = &givens});
  if (hardest == nullptr) return std::nullopt;
  return hardest->level;
}

}  // namespace redgrid
