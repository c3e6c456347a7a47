#pragma once

// Branch and bound as the textbooks have it, on any board: plain, deterministic and observable.
//
// A node is a position. The live node being expanded, the E-node, is branched into a child for each
// digit of one cell. Bounding kills the children that cannot lead to a solution (D-nodes), and the
// others join the live nodes. The fast solvers are tested against this one.
//
// To maximise a sum of cells, the search keeps the best solution so far, the incumbent, and also
// kills every node whose optimistic bound on that sum does not beat it.

#include <cstdint>
#include <deque>
#include <string>
#include <variant>
#include <vector>

#include "redgrid/board/position.hpp"
#include "redgrid/board/words.hpp"
#include "redgrid/search/propagator.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::bnb {

/// Which live node is expanded next.
enum class Strategy {
  DepthFirst,    ///< The deepest; of siblings, the lowest digit.
  BreadthFirst,  ///< The oldest.
  LeastCost,     ///< The lowest `cost`, or else the greatest `bound`; of equals, as depth-first.
};
inline constexpr auto kStrategyNames =
    names_of<Strategy>("depth-first", "breadth-first", "least-cost");

/// Which open cell is branched on.
enum class Branching {
  First,
  Fewest,    ///< The first of those with the fewest candidates.
  Weighted,  ///< By `HouseWeights`. It is hard to follow by eye, so users cannot choose it.
};
inline constexpr auto kBranchingNames = names_of<Branching>("first", "fewest");

/// Each of them also kills a child whose digits break a rule of a variant.
enum class Bounding {
  Clashes,  ///< Every digit makes a child, which dies if the digit clashes.
  Forward,  ///< Only candidates make children. One dies if it leaves a cell without a candidate.
  Singles,  ///< As Forward after placing all singles; also dies if a digit has no place in a house.
};
inline constexpr auto kBoundingNames = names_of<Bounding>("clashes", "forward", "singles");

struct Settings {
  Strategy strategy = Strategy::DepthFirst;
  Branching branching = Branching::Fewest;
  Bounding bounding = Bounding::Forward;
  std::vector<Cell> maximise;  ///< The marked cells. Without any, all solutions are equally good.
};

/// For `Settings::maximise`. Throws an Error if a name is no cell of the board, or comes twice.
std::vector<Cell> marked_cells(const Shape& shape, const std::vector<std::string>& names);

/// The most that a cell can add to a sum: its digit, or its highest candidate, or else nothing.
int most_in(const Position& position, Cell cell);

struct NoCandidate {
  Cell cell;
};
struct NoPlace {
  House house;
  Digit digit;
};
/// The node's bound is no greater than the incumbent's sum.
struct Outdone {
  int bound;
  int incumbent;
};
/// Why a node died.
using DeadEnd = std::variant<Clash, NoCandidate, NoPlace, Outdone, Breach>;
/// In the order of `DeadEnd`.
inline constexpr auto kCauseNames =
    names_of<std::size_t>("clash", "no-candidate", "no-place", "bound", "rule");

/// The digits that the house neither holds nor has a place for.
DigitSet digits_without_place(const Position& position, House house);

/// "r4c7 has no candidate left"
Message describe(const DeadEnd& dead_end, const Shape& shape);

/// Nodes are numbered as they are made. The root is 0.
using NodeId = std::uint64_t;

struct Node {
  NodeId id;
  int depth;
  Position position;
  /// Only when maximising: the sum of `most_in` the marked cells. No solution below has more.
  std::optional<int> bound;

  /// An estimate of the work left: the candidates in all open cells.
  int cost() const { return position.degrees_of_freedom(); }
};

/// Hears of each event as it happens. A new node is `branched` (unless it is the root), perhaps
/// `propagated`, and then exactly one of `killed`, `solved` and `kept`. When maximising, only a new
/// incumbent is `solved`, and once its siblings are made, the live nodes that cannot beat it are
/// `pruned`, the oldest first.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void expanded(const Node&, Cell) {}
  virtual void branched(const Node& /*child*/, NodeId /*parent*/, Candidate /*choice*/) {}
  virtual void propagated(const Node&, std::span<const Candidate> /*forced*/) {}
  virtual void killed(const Node&, const DeadEnd&) {}
  virtual void solved(const Node&) {}
  virtual void kept(const Node&) {}
  virtual void pruned(const Node&, Outdone) {}
};

/// Node 0, before it is bounded.
Node root_of(const Grid& puzzle, const Settings& settings);

class Search {
 public:
  /// Makes and bounds the root. The observer must outlive the search.
  Search(const Grid& puzzle, Settings settings, Observer& observer);

  std::size_t live_count() const { return live_.size(); }

  /// Expands one E-node. There must be a live node.
  void expand_next();

 private:
  struct Live {
    int cost;  ///< Only worked out for the least-cost strategy. A bound counts as its negative.
    Node node;
  };

  Node take_live();
  Cell choose_cell(const Position& position) const;
  /// Whether the node is live: neither dead nor a solution.
  bool bound(Node& node, std::optional<DeadEnd> dead_end);
  void add_live(std::vector<Node> siblings);
  std::optional<Outdone> outdone(const Node& node) const;
  void prune();

  Settings settings_;
  Observer& observer_;
  HouseWeights weights_;
  std::deque<Live> live_;  ///< A stack, a queue or a heap, by strategy.
  std::uint64_t nodes_made_ = 1;
  std::optional<int> incumbent_;  ///< Its sum.
};

/// These search depth-first, bound by singles and branch by weights.
Solution solve(const Grid& puzzle, Goal goal = Goal::Uniqueness, const Stop& stop = {});
Count count_solutions(const Grid& puzzle, std::uint64_t limit, const Stop& stop = {});

}  // namespace redgrid::bnb
