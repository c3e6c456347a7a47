#include "redgrid/exercise/make.hpp"

#include <algorithm>
#include <cstdlib>

#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/board/position.hpp"
#include "redgrid/board/words.hpp"
#include "redgrid/generate/fill.hpp"

namespace redgrid::exercise {
namespace {

constexpr std::size_t kMarkedCells = 3;
constexpr int kStepsPerClimb = 1000;
constexpr int kMostClimbs = 24;
constexpr int kMostOwnNodes = 200;  ///< For a teacher's own puzzle.

/// What a tree teaches.
struct Features {
  int nodes = 0;
  int dead_ends = 0;  ///< Nodes that break a rule.
  int outdone = 0;    ///< Nodes that an incumbent kills.
  int incumbents = 0;
  int wrong_turns = 0;  ///< Expanded nodes that are not on the way to the last solution.
  bool is_cut_short = false;
};

Features features_of(const Exercise& exercise, int most_nodes) {
  Features tree;
  int expanded = 0;
  int solution_depth = 0;
  const auto count = [&](const bnb::Event& event) {
    if (std::holds_alternative<bnb::event::Expand>(event.what)) ++expanded;
    if (std::holds_alternative<bnb::event::Solution>(event.what)) solution_depth = event.node.depth;
    if (const auto* kill = std::get_if<bnb::event::Kill>(&event.what)) {
      ++(std::holds_alternative<bnb::Outdone>(kill->dead_end) ? tree.outdone : tree.dead_ends);
    }
  };
  const bnb::TraceSummary summary =
      bnb::trace(exercise.puzzle, {exercise.search, static_cast<std::uint64_t>(most_nodes)}, count);
  tree.nodes = static_cast<int>(summary.nodes);
  tree.incumbents = static_cast<int>(summary.solutions);
  tree.wrong_turns = expanded - solution_depth;
  tree.is_cut_short = summary.end == bnb::TraceEnd::Budget;
  return tree;
}

int short_of(int least, int count) { return std::max(0, least - count); }

bool tries_every_digit(const Recipe& recipe) {
  return recipe.search.bounding == bnb::Bounding::Clashes;
}

/// By how many nodes it misses. A tree that tries every digit grows by a whole row of children.
int miss_in_size(const Recipe& recipe, const Features& tree) {
  const int slack = tries_every_digit(recipe) ? recipe.shape.size() / 2 : 0;
  return std::max(0, std::abs(tree.nodes - recipe.nodes) - slack);
}

/// How far a tree is from what the recipe asks for, in size and in what it teaches. The aims are
/// within the reach of trees of that size and those rules.
int distance(const Recipe& recipe, const Features& tree) {
  const bool has_room = !tries_every_digit(recipe) || recipe.nodes > 7 * recipe.shape.size();
  int lack = 0;
  if (recipe.maximise) {
    // The greatest bound first leads straight to the best solution.
    const bool improves = has_room && recipe.search.strategy != bnb::Strategy::LeastCost;
    lack = short_of(std::max(1, recipe.nodes / 12), tree.outdone) +
           short_of(improves ? 2 : 1, tree.incumbents);
  } else if (tries_every_digit(recipe)) {
    // Most digits clash, so what counts is a child that survives and still leads nowhere.
    lack = short_of(has_room ? 1 : 0, tree.wrong_turns);
  } else {
    const int nodes_per_dead_end = recipe.search.branching == bnb::Branching::First ? 7 : 15;
    lack = std::abs(tree.dead_ends - std::max(1, recipe.nodes / nodes_per_dead_end));
  }
  return miss_in_size(recipe, tree) + 2 * lack;
}

/// Whether it will do, if nothing nearer is found.
bool is_acceptable(const Recipe& recipe, const Features& tree) {
  return miss_in_size(recipe, tree) <= (recipe.nodes + 9) / 10 &&
         (recipe.maximise ? tree.outdone : tree.dead_ends) > 0;
}

/// Marks cells until there are enough, or no more. One with a single candidate would add the same
/// to every solution.
void mark_cells(Exercise& exercise, Random& random) {
  const Position start(exercise.puzzle);
  const auto is_settled = [&](Cell cell) { return start.candidates(cell).size() < 2; };
  std::vector<Cell>& marked = exercise.search.maximise;
  std::erase_if(marked, is_settled);
  std::vector<Cell> open;
  for (Cell cell = 0; cell < exercise.puzzle.shape().cell_count(); ++cell) {
    if (!is_settled(cell) && !contains(marked, cell)) open.push_back(cell);
  }
  random.shuffle(open);
  open.resize(std::min(open.size(), kMarkedCells - marked.size()));
  marked.insert(marked.end(), open.begin(), open.end());
  sort_unique(marked);
}

/// The same with a cell or two blanked or refilled, or with another cell marked.
Exercise varied(Exercise exercise, const Grid& solution, bool maximise, Random& random) {
  std::vector<Cell>& marked = exercise.search.maximise;
  if (!marked.empty() && random.below(4) == 0) {
    marked.erase(marked.begin() + random.below(static_cast<int>(marked.size())));
  } else {
    for (int changes = 1 + random.below(2); changes > 0; --changes) {
      const Cell cell = random.below(solution.shape().cell_count());
      exercise.puzzle.set(cell, exercise.puzzle[cell] == kBlank ? solution[cell] : kBlank);
    }
  }
  if (maximise) mark_cells(exercise, random);
  return exercise;
}

struct Found {
  Exercise exercise;
  int distance;
};

/// Hill climbing from a fresh grid. Now and then it takes a step that loses a little, to leave a
/// local optimum. Returns the nearest acceptable tree that it met.
std::optional<Found> climb(const Recipe& recipe, Random& random, const Stop& stop) {
  const Grid solution = fill(recipe.shape, random);
  Found here{{recipe.kind, solution, recipe.search}, INT32_MAX};
  std::optional<Found> best;
  for (int steps = kStepsPerClimb; steps > 0 && here.distance > 0 && !stop.requested(); --steps) {
    Exercise next = varied(here.exercise, solution, recipe.maximise, random);
    const Features tree = features_of(next, recipe.nodes + recipe.nodes / 2 + recipe.shape.size());
    const int next_distance = distance(recipe, tree);
    if (tree.is_cut_short) continue;
    if (next_distance - (random.below(8) == 0 ? 2 : 0) > here.distance) continue;
    here = {std::move(next), next_distance};
    if (is_acceptable(recipe, tree) && (!best || next_distance < best->distance)) best = here;
  }
  return best;
}

Exercise from_own(const Recipe& recipe, Random& random) {
  Exercise exercise{recipe.kind, *recipe.own, recipe.search};
  require_usual(exercise.puzzle.shape());
  if (exercise.puzzle.shape().size() > kLargestBoard) {
    throw Error(msg("the board of an exercise may be at most {size}x{size}", kLargestBoard));
  }
  if (const std::vector<Clash> clashes = find_clashes(exercise.puzzle); !clashes.empty()) {
    throw Error(msg("the puzzle is invalid: {clash}",
                    describe_clash(exercise.puzzle.shape(), clashes.front())));
  }
  if (recipe.maximise && !exercise.maximises()) {
    mark_cells(exercise, random);
    if (!exercise.maximises()) {
      throw Error(msg("no cell of this puzzle has two candidates, so there is no sum to maximise"));
    }
  }
  if (features_of(exercise, kMostOwnNodes).is_cut_short) {
    throw Error(
        msg("this search makes more than {most} nodes; give more digits, or bound more tightly",
            kMostOwnNodes));
  }
  if (script_of(exercise).questions.empty()) {
    throw Error(msg("this search ends at once, so there is nothing to ask"));
  }
  return exercise;
}

}  // namespace

std::optional<Exercise> make(const Recipe& recipe, std::uint64_t seed, std::uint64_t index,
                             const Stop& stop) {
  Random random(seed, index);
  if (recipe.own) return from_own(recipe, random);

  std::optional<Found> best;
  for (int climbs = 0; climbs < kMostClimbs; ++climbs) {
    std::optional<Found> found = climb(recipe, random, stop);
    if (stop.requested()) return std::nullopt;
    if (found && (!best || found->distance < best->distance)) best = std::move(found);
    // Some aims cannot be met, so the longer it takes, the less it asks.
    if (best && best->distance <= climbs / 3) break;
  }
  if (best) return std::move(best->exercise);
  throw Error(
      msg("no {size}x{size} puzzle was found whose search has about {nodes} nodes and a dead end; "
          "try another size of board or tree, or a looser bound",
          recipe.shape.size(), recipe.nodes));
}

}  // namespace redgrid::exercise
