#include "redgrid/search/trace_text.hpp"

#include <fmt/format.h>

#include "redgrid/board/notation.hpp"

namespace redgrid::bnb {
namespace {

Shape shape_of(const Node& node) { return node.position.shape(); }

std::string details(const Node& node, const event::Expand& expand) {
  return fmt::format("cost {}, on {}", node.cost(), cell_name(shape_of(node), expand.cell));
}

std::string details(const Node& node, const event::Branch& branch) {
  return fmt::format("node {} with {}, cost {}", branch.parent,
                     placement_name(shape_of(node), branch.choice), node.cost());
}

std::string details(const Node& node, const event::Propagate& propagate) {
  std::string placements;
  for (Candidate forced : propagate.forced) {
    if (!placements.empty()) placements += ' ';
    placements += placement_name(shape_of(node), forced);
  }
  return fmt::format("{}, cost {}", placements, node.cost());
}

std::string details(const Node& node, const event::Kill& kill) {
  return describe(kill.dead_end, shape_of(node));
}

std::string details(const Node& node, const event::Solution& /*solution*/) {
  return to_line(node.position.grid());
}

/// In a label, Graphviz replaces \N with the node's name, which is its number.
std::string label(const Node& node) { return fmt::format(R"(label="\N\ncost {}")", node.cost()); }

std::string statement(const Node& node, const event::Expand& /*expand*/) {
  return fmt::format("{} [style=solid];", node.id);
}

std::string statement(const Node& node, const event::Branch& branch) {
  return fmt::format(R"({0} [{1}]; {2} -> {0} [label=" {3}"];)", node.id, label(node),
                     branch.parent, placement_name(shape_of(node), branch.choice));
}

std::string statement(const Node& node, const event::Propagate& propagate) {
  return fmt::format(R"({} [{}, xlabel="{} forced"];)", node.id, label(node),
                     propagate.forced.size());
}

std::string statement(const Node& node, const event::Kill& kill) {
  return fmt::format(R"({} [label="\N\n{}", shape=box, style=solid, color=firebrick];)", node.id,
                     details(node, kill));
}

std::string statement(const Node& node, const event::Solution& solution) {
  return fmt::format(
      R"({} [label="\N\nsolution", tooltip="{}", shape=doubleoctagon, style=bold, color=darkgreen];)",
      node.id, details(node, solution));
}

}  // namespace

std::string to_text(const Event& event) {
  return fmt::format(
      "{:<9} node {}: {}", kEventNames[event.what.index()], event.node.id,
      std::visit([&](const auto& what) { return details(event.node, what); }, event.what));
}

std::string to_text(const TraceSummary& summary) {
  const auto plural = [](std::uint64_t count) { return count == 1 ? "" : "s"; };
  return fmt::format("{} node{} made, {} killed, at most {} live, depth {}, {} solution{}",
                     summary.nodes, plural(summary.nodes), summary.killed, summary.peak_live,
                     summary.depth, summary.solutions, plural(summary.solutions));
}

std::string dot_opening(const Grid& puzzle) {
  return fmt::format("digraph search {{\nordering=out;\nnode [style=dashed];\n0 [{}];",
                     label({0, 0, Position(puzzle)}));
}

std::string to_dot(const Event& event) {
  return std::visit([&](const auto& what) { return statement(event.node, what); }, event.what);
}

}  // namespace redgrid::bnb
