#pragma once

// Real steps of every technique, for the tests of the finders and of the checker.

#include <map>
#include <vector>

#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::fixtures {

struct Specimen {
  ProperPuzzle puzzle;
  Position position;
  Step step;
};

/// Where a ladder leaves a proper puzzle.
inline Position stuck(const ProperPuzzle& puzzle, Ladder ladder) {
  return deduce(Position(puzzle.givens()), ladder, {.proper_givens = &puzzle.givens()}).end;
}

/// Positions of one solve, the hardest first.
inline std::vector<Position> stages_of(const ProperPuzzle& puzzle) {
  Position half_done(puzzle.givens());
  for (Cell cell = 0; cell < 81; cell += 2) {
    if (half_done.is_open(cell)) half_done.place({cell, puzzle.solution()[cell]});
  }
  return {stuck(puzzle, ladder_up_to(Level::Hard)), stuck(puzzle, ladder_up_to(Level::Easy)),
          half_done};
}

/// Up to `count` for each technique and variant, each from another position.
inline std::vector<Specimen> specimens(int count) {
  std::vector<Specimen> found;
  std::map<std::pair<std::string_view, std::string_view>, int> counts;
  std::map<std::string_view, int> hits;
  for (const ProperPuzzle& puzzle : generate({}, 7, 0, 400)) {
    for (const Position& position : stages_of(puzzle)) {
      for (const Technique& rung : full_ladder()) {
        // Enough positions for the rarer variants to turn up.
        if (hits[rung.id] >= (rung.family == Family::Uniqueness ? 400 : 3 * count)) continue;
        std::map<std::string_view, Step> firsts;
        for (const Step& step : all_steps(position, {&rung, 1}, {&puzzle.givens()}).steps) {
          firsts.emplace(step.variant, step);
        }
        hits[rung.id] += firsts.empty() ? 0 : 1;
        for (const auto& [variant, step] : firsts) {
          if (counts[{rung.id, variant}]++ < count) found.push_back({puzzle, position, step});
        }
      }
    }
  }
  return found;
}

}  // namespace redgrid::fixtures
