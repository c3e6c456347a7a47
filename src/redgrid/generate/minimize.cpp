#include "redgrid/generate/minimize.hpp"

#include "redgrid/generate/dig.hpp"

namespace redgrid {

std::vector<Minimized> minimize(const std::vector<Grid>& puzzles, const Stop& stop) {
  if (puzzles.empty()) return {};
  const std::vector<Orbit> cells = orbits(puzzles.front().shape(), Symmetry::None);
  std::vector<Minimized> results;
  std::vector<Dig> digs;
  for (const Grid& puzzle : puzzles) {
    results.push_back({solve(puzzle, Proof::Uniqueness, stop).verdict});
    if (results.back().verdict != Verdict::Unique) continue;
    Dig& dig = digs.emplace_back(Dig{puzzle});
    for (Cell cell = puzzle.shape().cell_count() - 1; cell >= 0; --cell) {
      if (puzzle[cell] != kBlank) dig.untried.push_back(&cells[cell]);
    }
  }

  const bool finished = dig_while_unique(digs, Effort::Exact, stop);
  auto dig = digs.begin();
  for (Minimized& result : results) {
    if (result.verdict != Verdict::Unique) continue;
    result = finished ? Minimized{Verdict::Unique, (dig++)->givens} : Minimized{Verdict::Timeout};
  }
  return results;
}

}  // namespace redgrid
