// Prints the seconds that each puzzle on standard input (a line each) takes from its rules, as
// plain data, to its verdict. That is the best of several runs on one thread.

#include <chrono>
#include <iostream>

#include "redgrid/formats/reader.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid {
namespace {

double seconds_to_solve(const Grid& read) {
  const auto start = std::chrono::steady_clock::now();
  solve(Grid(Shape(read.shape().rules()), read));  // A new shape remembers no earlier run.
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace
}  // namespace redgrid

int main() try {
  for (std::string line; std::getline(std::cin, line);) {
    const redgrid::Grid puzzle = redgrid::formats::read_one(line).givens;
    double best = redgrid::seconds_to_solve(puzzle);
    for (int run = 0; run < 5 && best < 0.1; ++run)
      best = std::min(best, redgrid::seconds_to_solve(puzzle));
    std::cout << best << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
