#pragma once

// An exercise asks a student to do a branch-and-bound search. Its script is the search as it should
// go: the whole tree, and the questions that are asked on the way.

#include <cstdint>
#include <optional>
#include <vector>

#include "redgrid/search/trace.hpp"

namespace redgrid::exercise {

using bnb::NodeId;

enum class Kind {
  Search,   ///< The student takes every step, and tries again until it is right.
  Predict,  ///< The student says what comes next, once, and is then shown.
};
inline constexpr auto kKindNames = names_of<Kind>("search", "predict");

struct Exercise {
  Kind kind = Kind::Search;
  Grid puzzle;
  bnb::Settings search;
  bool all_solutions = false;

  bool maximises() const { return !search.maximise.empty(); }
};

/// The exercise's own search, with as many nodes as a request may have.
bnb::TraceSettings trace_settings(const Exercise& exercise);

enum class Ask {
  Node,    ///< Which live node is the E-node? Asked only if there are several.
  Cell,    ///< On which cell is it branched?
  Digits,  ///< Which digits make children? Not asked if all always do.
  Fate,    ///< Does this child live, solve the puzzle or die, and why?
  Prune,   ///< Which live nodes does the new incumbent kill?
  Dies,    ///< Does this child die? Predict asks only this and Node.
};
inline constexpr auto kAskNames = names_of<Ask>("node", "cell", "digits", "fate", "prune", "dies");

struct Question {
  Ask ask;
  NodeId node;         ///< The E-node, the child or the new incumbent.
  std::size_t events;  ///< How many of the trace's events have happened when it is asked.
  std::optional<int> incumbent;
};

/// All that ever happens to a node. A time is the number of events before it.
struct NodeHistory {
  NodeId parent = 0;
  int depth = 0;
  Candidate choice{};  ///< What made it from its parent.
  std::vector<Candidate> forced;
  int cost = 0;
  std::optional<int> bound;
  std::size_t born = 0;
  std::size_t ended = SIZE_MAX;  ///< When it was expanded, killed or found to be a solution.
  std::optional<Cell> branched_on;
  std::optional<bnb::DeadEnd> death;  ///< As a new node, and not by a later incumbent.
  bool is_solution = false;
};

struct Script {
  Exercise exercise;
  bnb::TraceSummary summary;
  std::vector<NodeHistory> nodes;
  std::vector<Question> questions;

  const Shape& shape() const { return exercise.puzzle.shape(); }
  /// With its forced digits placed.
  Position position_of(NodeId node) const;
  /// False for a number that no node has.
  bool is_live_at(const Question& question, NodeId node) const;
  /// The live nodes that cannot beat the incumbent, the oldest first.
  std::vector<NodeId> outdone_at(const Question& question) const;
};

/// If stopped, its summary says so.
Script script_of(const Exercise& exercise, const Stop& stop = {});

}  // namespace redgrid::exercise
