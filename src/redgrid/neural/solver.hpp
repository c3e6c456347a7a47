#pragma once

// The skill-based solver: networks name the rows, and nothing checks that the pattern is there.

#include <optional>

#include "redgrid/neural/sequence.hpp"
#include "redgrid/neural/skill_set.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::neural {

struct Outcome {
  Solution solution;
  std::optional<Attempt> attempt;  ///< Unless the puzzle proved improper.
};

class Solver {
 public:
  /// Throws an Error if a network only detects, and so cannot name rows.
  explicit Solver(SkillSet skills);

  const std::vector<Skill>& skills() const { return order_; }

  /// The givens must not clash.
  Attempt attempt(const Grid& puzzle, const Stop& stop = {}) const;

  /// Networks can prove nothing about a puzzle, so an exact search first turns away improper ones.
  /// The networks never see its solution. The verdict is Stuck unless they fill the grid.
  Outcome solve(const Grid& puzzle, Proof proof = Proof::Uniqueness, const Stop& stop = {}) const;

 private:
  SkillSet networks_;
  std::vector<Skill> order_;
};

}  // namespace redgrid::neural
