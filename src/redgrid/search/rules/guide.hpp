#pragma once

// What a search learns about where to guess. A guess is cheap if it has left little freedom before,
// as in Refalo's impact-based search, and if its cell has been in many rules that failed, as in the
// dom/wdeg rule. Neither alone copes with all kinds of puzzle.

#include <array>
#include <span>

#include "redgrid/base/random.hpp"
#include "redgrid/board/position.hpp"
#include "redgrid/search/rules/kernel.hpp"

namespace redgrid::sweep {

class Guide {
 public:
  explicit Guide(const Shape& shape);

  /// As of the last `refresh`.
  const Costs& costs() const { return costs_; }
  int cost_of(Candidate guess) const {
    return static_cast<Bits>(costs_[guess.digit - 1][guess.cell]);
  }
  void refresh();
  /// Gives each guess a random rating, so that the first solution is a random one.
  void shuffle(Random& random);

  /// The cells of a rule that has failed.
  void blame(std::span<const std::uint8_t> cells);
  /// The freedom of a node before the guess, and after it unless it failed.
  void learn(Candidate guess, int before, std::optional<int> after);

 private:
  /// Freedom is counted in eighths of a bit, and a cell has at most 26 of them.
  static constexpr int kFreedomInAStage = 64;
  static constexpr int kStages = 26 * kRulesCells / kFreedomInAStage + 1;

  template <class Value>
  using ByCandidate = std::array<std::array<Value, kRulesCells>, kRulesSize>;

  std::array<float, kRulesCells> weights_;
  float bump_ = 0.5F;           ///< What the next failure adds to the weights.
  ByCandidate<float> ratings_;  ///< What the guess leaves, beside others at the same stage.
  ByCandidate<std::uint8_t> tries_{};
  std::array<float, kStages> usual_;  ///< What a guess leaves, by the freedom before it.
  Costs costs_;
};

}  // namespace redgrid::sweep
