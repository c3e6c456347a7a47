#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "redgrid/rating/se/board.hpp"

namespace redgrid::se {

/// The chain finders, in the order they are tried.
enum class ChainClass {
  Plain,          ///< Cycles, and single chains from a candidate to its negation.
  Nishio,         ///< Dynamic, within one digit.
  Static,         ///< All options of a cell or house lead to one conclusion.
  Dynamic,        ///< Eliminations made on the way create new links.
  DynamicPlus,    ///< May also use intersections, pairs and X-Wings on the way.
  NestedPlain,    ///< Those, then plain chains.
  NestedStatic,   ///< Those, plain chains, then static ones.
  NestedDynamic,  ///< Those, then dynamic chains.
  NestedTwice,    ///< Those, dynamic chains, then NestedPlain ones.
};

constexpr Tenths least_rating(ChainClass of) {
  return of == ChainClass::Plain ? 65 : 70 + 5 * static_cast<int>(of);
}

/// A claim that a candidate is true (on) or false (off).
struct Node {
  Candidate candidate;
  bool on;
};

/// In the order that breaks ties.
enum class ChainKind { Double, X, Y, Mixed, OfCell, OfHouse, Contradiction };

/// The lowest rank wins, and among equals the chain found first.
struct Rank {
  /// `base` plus a tenth for each threshold of length that the complexity passes.
  static Rank of(Tenths base, int complexity, ChainKind kind);

  /// The default rank is worse than that of any chain.
  bool is_set() const { return complexity != Rank{}.complexity; }

  bool operator<(const Rank& other) const {
    return std::tie(rating, complexity, kind) <
           std::tie(other.rating, other.complexity, other.kind);
  }

  /// With the original's rounding errors, which decide between chains of different bases.
  double rating = std::numeric_limits<double>::infinity();
  int complexity = std::numeric_limits<int>::max();  ///< The nodes that the conclusion rests on.
  ChainKind kind = ChainKind::Double;
};

/// A hash of the nodes of a chain, branch by branch, by which a nested chain is known again.
class Signature {
 public:
  void add(Node node) { value_ += mix(2 * node.candidate + node.on + 1); }
  void end_branch() { value_ = mix(value_); }
  bool operator==(const Signature&) const = default;

 private:
  static std::uint64_t mix(std::uint64_t bits) {
    bits *= 0x9e3779b97f4a7c15;
    return (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9;
  }

  std::uint64_t value_ = 0;
};

struct Chain {
  Rank rank;
  Step step;  ///< A placement comes with the eliminations in its cell, which nested chains use.
  ConstraintSet grounds;  ///< The constraints whose lack of other options the chain relies on.
  Signature signature;
};

/// The rest of the cell if the node is on, and the candidate itself if it is off.
inline IndexSet digits_lost(const Board& board, Node conclusion) {
  const IndexSet own{digit_of(conclusion.candidate)};
  return conclusion.on ? board.digits(cell_of(conclusion.candidate)) - own : own;
}

Step step_for(const Board& board, Node conclusion);

enum class Keep {
  Best,         ///< The one chain that the solver takes.
  BestForEach,  ///< For each candidate the best chain that eliminates it, for use inside another.
};

/// The chains worth keeping so far. Finders ask it what to beat before they spell out a chain.
class Shortlist {
 public:
  void reset(Keep keep);
  bool empty() const { return offered_.empty() && winners_.empty(); }

  /// The rank that any chain has to beat, and that one with this conclusion has to.
  const Rank& bar() const { return bar_; }
  const Rank& bar(const Board& board, Node conclusion) const {
    if (keep_ == Keep::Best) return bar_;
    return conclusion.on ? easiest_bar_in_cell(board, conclusion) : bars_[conclusion.candidate];
  }

  /// Keeps the chain if it beats a bar, and gives its step the rating of its rank.
  void offer(Chain chain);

  /// The winners, best first.
  std::span<const Chain> finish();

 private:
  const Rank& easiest_bar_in_cell(const Board& board, Node placement) const;

  Keep keep_ = Keep::Best;
  Rank bar_;
  std::array<Rank, kCandidates> bars_;
  std::vector<Chain> offered_;
  std::array<int, kCandidates> holders_{};  ///< Which of them set each bar.
  std::vector<int> order_;
  std::vector<Chain> winners_;
};

}  // namespace redgrid::se
