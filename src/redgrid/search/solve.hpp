#pragma once

// Solving and counting, on any board, by whichever engine is fastest for it.

#include <cstdint>
#include <optional>

#include "redgrid/batch/stop.hpp"
#include "redgrid/board/grid.hpp"

namespace redgrid {

enum class Verdict {
  Unique,
  Multiple,
  Solved,   ///< There is a solution; nobody asked whether there are more.
  None,     ///< No givens clash, yet there is no solution.
  Invalid,  ///< Givens clash.
  Stuck,    ///< An engine that never guesses ran out of ideas.
  Timeout,
};
inline constexpr auto kVerdictNames =
    names_of<Verdict>("unique", "multiple", "solved", "none", "invalid", "stuck", "timeout");

/// Whether a solver goes on after the first solution, to prove that it is the only one.
enum class Proof { Uniqueness, FirstSolution };

struct Solution {
  Verdict verdict;
  std::optional<Grid> grid;  ///< Set if the verdict is Unique, Multiple or Solved.
};

/// Which of several solutions it returns is not specified.
Solution solve(const Grid& puzzle, Proof proof = Proof::Uniqueness, const Stop& stop = {});

inline constexpr std::uint64_t kNoLimit = UINT64_MAX;

struct Count {
  enum class End { Exhausted, Limit, Timeout };

  std::uint64_t solutions = 0;
  End end = End::Exhausted;  ///< Unless the search was exhausted, there may be more.

  bool operator==(const Count&) const = default;
};

/// Stops at the `limit`-th solution, which must be at least the first.
Count count_solutions(const Grid& puzzle, std::uint64_t limit, const Stop& stop = {});

/// Givens together with their one solution. Code that relies on uniqueness takes this type.
class ProperPuzzle {
 public:
  /// Nothing unless `solution` is the verdict Unique on these givens.
  static std::optional<ProperPuzzle> from(const Grid& givens, const Solution& solution) {
    if (solution.verdict != Verdict::Unique) return std::nullopt;
    assert(solves(*solution.grid, givens));
    return ProperPuzzle(givens, *solution.grid);
  }

  const Grid& givens() const { return givens_; }
  const Grid& solution() const { return solution_; }

 private:
  ProperPuzzle(Grid givens, Grid solution)
      : givens_(std::move(givens)), solution_(std::move(solution)) {}

  Grid givens_;
  Grid solution_;
};

}  // namespace redgrid
