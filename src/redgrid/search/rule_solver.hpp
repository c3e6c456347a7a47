#pragma once

// The fast solver for variants up to 9x9: a depth-first search whose open nodes share the lanes of
// a vector. It takes the same course on every CPU.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "redgrid/search/lane_solver.hpp"
#include "redgrid/search/rules/guide.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid {

/// Keeps what it learns about the rules from one search to the next.
class RuleSolver {
 public:
  /// Where a search starts: the digits that each cell may hold.
  struct Start {
    Start() = default;
    explicit Start(const Grid& givens);
    void keep_only(Cell cell, DigitSet digits) { bits[cell] &= digits.bits(); }
    void ban(Candidate candidate) { bits[candidate.cell] &= ~DigitSet{candidate.digit}.bits(); }

    std::array<sweep::Bits, kRulesCells> bits;
  };

  /// It can take any board up to 9x9, but the usual ones have faster solvers.
  static bool suits(const Shape& shape) { return shape.is_variant() && shape.size() <= kRulesSize; }

  explicit RuleSolver(Shape shape, lanes::InstructionSet set = lanes::chosen_instruction_set());

  /// Shows up to `limit` solutions to `visit`, each once. Using up the budget of sweeps, each of
  /// which takes a microsecond or a few, ends it as a stop does.
  Count search(const Start& start, std::uint64_t limit, Visitor<Grid> visit, const Stop& stop,
               std::uint64_t budget = kNoLimit);

  /// Whether each has a solution. Many short searches fill the lanes better than one at a time.
  /// If stopped, the answers mean nothing.
  std::vector<bool> have_solutions(std::span<const Start> starts, const Stop& stop);

  /// What the rules make of each without a guess: Unique, None or Stuck.
  std::vector<Verdict> narrow(std::span<const Start> starts);

  /// Makes the next solution a random one.
  void shuffle(Random& random) { guide_.shuffle(random); }

  /// The work done so far, which is a signature of the course taken.
  std::uint64_t sweeps() const { return sweeps_; }

 private:
  /// What a lane is working on.
  struct Task {
    std::uint32_t query = 0;         ///< Which of the starts it descends from.
    std::optional<Candidate> guess;  ///< While its outcome is not known.
    int freedom = 0;                 ///< Before the guess.
  };
  struct Node {
    Start cells;
    std::uint32_t query;
  };

  /// Shows each solution to `found`. Ends in Limit if that says to stop, and in Timeout if the
  /// budget is spent.
  template <class Found>
  Count::End run(std::uint64_t budget, const Stop& stop, const Found& found);
  void start_queries(std::span<const Start> starts);
  void fill_lanes();
  Start node_in(int lane) const;
  Candidate cheapest_option(int choice, const Start& node) const;
  void branch(int lane, int choice, int freedom);
  void deepen();

  Shape shape_;
  sweep::Kernel* kernel_;
  sweep::Depth depth_ = sweep::Depth::Stated;
  sweep::Network network_;
  sweep::Guide guide_;
  std::uint64_t sweeps_ = 0;

  sweep::Board board_{};
  IndexSet live_;  ///< The lanes that hold a node.
  std::array<Task, sweep::kLanes> tasks_;
  std::vector<Node> waiting_;
  std::vector<bool> answered_;  ///< For each query.
};

}  // namespace redgrid
