#pragma once

// A branch-and-bound search as a sequence of events. The same input always gives the same trace.

#include <cstdint>
#include <functional>
#include <span>
#include <variant>

#include "redgrid/search/branch_and_bound.hpp"

namespace redgrid::bnb {

namespace event {

/// The node is now the E-node, and will be branched on this cell.
struct Expand {
  Cell cell;
};
/// The node is new: its parent and one choice.
struct Branch {
  NodeId parent;
  Candidate choice;
};
/// Bounding placed these digits in the node, in this order.
struct Propagate {
  std::span<const Candidate> forced;
};
struct Kill {
  DeadEnd dead_end;
};
struct Solution {};

}  // namespace event

/// Valid only while it is being visited. A new node that is neither killed nor a solution is live.
struct Event {
  const Node& node;
  std::variant<event::Expand, event::Branch, event::Propagate, event::Kill, event::Solution> what;
};
/// In the order of `Event::what`.
inline constexpr auto kEventNames =
    names_of<std::size_t>("expand", "branch", "propagate", "kill", "solution");

struct TraceSettings {
  Settings search;
  std::uint64_t max_nodes = 100'000;  ///< The root counts.
  bool all_solutions = false;         ///< Otherwise the trace ends at the first.
};

enum class TraceEnd {
  Solved,     ///< At the first solution.
  Exhausted,  ///< No live node is left.
  Budget,     ///< One more node would have been too many.
  Stopped,
};
inline constexpr auto kTraceEndNames =
    names_of<TraceEnd>("solved", "exhausted", "budget", "stopped");

struct TraceSummary {
  TraceEnd end = TraceEnd::Exhausted;
  std::uint64_t nodes = 1;
  std::uint64_t killed = 0;
  std::uint64_t solutions = 0;
  std::uint64_t peak_live = 0;  ///< The most nodes that waited at once.
  int depth = 0;                ///< Of the deepest node.
};

TraceSummary trace(const Grid& puzzle, const TraceSettings& settings,
                   const std::function<void(const Event&)>& visit, const Stop& stop = {});

}  // namespace redgrid::bnb
