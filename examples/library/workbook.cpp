// `workbook LEVEL` makes three puzzles, and prints each with its solution and what it needs.

#include <iostream>

#include <redgrid/redgrid.hpp>

int main(int argc, char** argv) try {
  const redgrid::Recipe recipe{.level = argc > 1 ? argv[1] : "hard", .symmetry = "rotate-180"};
  for (const redgrid::Puzzle& puzzle : redgrid::generate(recipe, /*seed=*/1, /*count=*/3)) {
    std::cout << puzzle.givens << ' ' << redgrid::solve(puzzle.givens).grid << ' '
              << redgrid::rate(puzzle.givens).hardest << '\n';
  }
} catch (const redgrid::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
