// Prints src/redgrid/coach/pure_bank.inc.

#include <fmt/core.h>

#include "redgrid/board/notation.hpp"
#include "redgrid/coach/probe.hpp"
#include "redgrid/generate/generate.hpp"

int main() {
  using namespace redgrid;
  using namespace coach;
  constexpr int kPuzzlesARung = 12;

  // A player who is new may or may not know any of the basic rungs.
  const Profile unknown;
  fmt::print("// Made by bench/coach_bank.cpp.\n");
  for (Rung rung : kBasics) {
    Random random(1, rung);
    for (int found = 0; found < kPuzzlesARung;) {
      const ProperPuzzle puzzle = generate({.needs = &technique_at(rung)}, random.next(), 0, 1)[0];
      const Probe probe = cut_to_fit(puzzle, rung, unknown, random);
      if (probe.fitness < 1) continue;
      fmt::print("{{\"{}\", \"{}\"}},\n", technique_at(rung).id, to_line(probe.puzzle.givens()));
      std::fflush(stdout);
      ++found;
    }
  }
}
