#include "redgrid/search/candidates.hpp"

#include "redgrid/search/backtrack.hpp"
#include "redgrid/search/rule_solver.hpp"

namespace redgrid {
namespace {

/// Searches from candidates, which the classic solver cannot. It keeps what it learns of the shape.
class Searcher {
 public:
  explicit Searcher(const Shape& shape) {
    if (shape.size() <= kRulesSize) solver_.emplace(shape);
  }

  Count search(const Position& position, std::uint64_t limit, Visitor<Grid> visit,
               const Stop& stop) {
    const Shape& shape = position.shape();
    if (solver_) {
      RuleSolver::Start start(position.grid());
      for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
        start.keep_only(cell, position.options(cell));
      }
      return solver_->search(start, limit, visit, stop);
    }
    Propagator root(position.grid());
    HouseWeights weights(shape);
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      root.keep_only(cell, position.options(cell), weights);
    }
    const auto show = [&](const Propagator& solved) { return visit(solved.grid()); };
    return backtrack(root, limit, show, stop);
  }

 private:
  std::optional<RuleSolver> solver_;
};

}  // namespace

Solution solve_within(const Position& position, Goal goal, const Stop& stop) {
  std::optional<Grid> found;
  const auto keep = [&](const Grid& solution) {
    found = solution;
    return Visit::Continue;
  };
  const Count count =
      Searcher(position.shape()).search(position, solutions_needed(goal), keep, stop);
  return conclude(position.grid(), count, goal, std::move(found));
}

/// Each solution shows a candidate of every cell to be true, so only those in none need a search.
TrueCandidates true_candidates(const Grid& puzzle, const Stop& stop) {
  const Shape& shape = puzzle.shape();
  std::vector<DigitSet> digits(shape.cell_count());
  const auto note = [&](const Grid& solution) {
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) digits[cell].insert(solution[cell]);
    return Visit::Continue;
  };
  Searcher searcher(shape);
  Position position(puzzle);
  const Verdict verdict =
      conclude(puzzle, searcher.search(position, 2, note, stop), Goal::Uniqueness, {}).verdict;
  if (!has_solution(verdict)) return {verdict};
  for (Cell cell = 0; verdict == Verdict::Multiple && cell < shape.cell_count(); ++cell) {
    while (!position.candidates(cell).within(digits[cell])) {
      Position untried = position;
      untried.keep_only(cell, shape.digits() - digits[cell]);
      const Count count = searcher.search(untried, 1, note, stop);
      if (count.end == Count::End::Timeout) return {Verdict::Timeout};
      if (count.solutions == 0) position.keep_only(cell, digits[cell]);
    }
  }
  return {verdict, std::move(digits)};
}

}  // namespace redgrid
