#include "redgrid/generate/narrate.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "redgrid/search/solve.hpp"
#include "support/fixtures.hpp"

namespace redgrid::narration {
namespace {

/// Follows a story on a grid of its own, and checks each event against the rules.
struct Reader {
  Grid grid;
  const Grid& solution;
  int dead_ends = 0;
  int removals = 0;

  // In the paper's order, the number of filled cells says which digit and row come next.
  Digit next_digit() const { return grid.filled_count() / grid.shape().size() + 1; }
  int next_row() const { return grid.filled_count() % grid.shape().size(); }

  std::vector<Cell> free_cells() const {
    std::vector<Cell> free;
    for (Cell cell : grid.shape().cells_of({HouseKind::Row, next_row()})) {
      Grid tried = grid;
      tried.set(cell, next_digit());
      if (grid[cell] == kBlank && !has_clash(tried)) free.push_back(cell);
    }
    return free;
  }

  void operator()(const Place& place) {
    EXPECT_EQ(place.placement.digit, next_digit());
    EXPECT_EQ(place.free, free_cells());
    EXPECT_EQ(std::count(place.free.begin(), place.free.end(), place.placement.cell), 1);
    grid.set(place.placement.cell, place.placement.digit);
  }

  void operator()(const DeadEnd& end) {
    ++dead_ends;
    EXPECT_EQ(std::pair(end.digit, end.row), std::pair(next_digit(), next_row()));
    EXPECT_TRUE(free_cells().empty());
    for (Cell cell = 0; cell < grid.shape().cell_count(); ++cell) {
      if (grid[cell] >= end.restart) grid.set(cell, kBlank);
    }
  }

  void operator()(const Removal& removal) {
    if (removals++ == 0) {
      EXPECT_EQ(grid, solution);
    }
    Grid without = grid;
    without.set(removal.given.cell, kBlank);
    EXPECT_EQ(grid[removal.given.cell], removal.given.digit);
    if (removal.second_solution) {
      EXPECT_TRUE(solves(*removal.second_solution, without));
      EXPECT_NE(*removal.second_solution, solution);
    } else {
      EXPECT_EQ(solve(without).verdict, Verdict::Unique);
      grid = without;
    }
  }
};

TEST(Narrate, EveryEventIsTrueAndTogetherTheyMakeThePuzzle) {
  int dead_ends = 0;
  for (int size : {4, 6, 8, 9}) {
    for (int seed = 0; seed < 5; ++seed) {
      const Story story = narrate(Shape::of(size), seed);
      Reader reader{Grid(Shape::of(size)), story.solution};
      for (const Event& event : story.events) std::visit(reader, event);
      EXPECT_EQ(reader.grid, story.puzzle);
      EXPECT_EQ(reader.removals, size * size);
      dead_ends += reader.dead_ends;
    }
  }
  EXPECT_GT(dead_ends, 0);
}

TEST(Narrate, TheSeedDecidesThePuzzle) {
  EXPECT_EQ(narrate(Shape(), 7).puzzle, narrate(Shape(), 7).puzzle);
  EXPECT_NE(narrate(Shape(), 7).puzzle, narrate(Shape(), 8).puzzle);
}

}  // namespace
}  // namespace redgrid::narration
