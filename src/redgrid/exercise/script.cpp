#include "redgrid/exercise/script.hpp"

#include <utility>

namespace redgrid::exercise {
namespace {

/// Writes a script as the trace's events come.
class ScriptWriter {
 public:
  explicit ScriptWriter(Script& script) : script_(script) {
    const bnb::Node root = bnb::root_of(script.exercise.puzzle, script.exercise.search);
    script_.nodes.push_back({.cost = root.cost(), .bound = root.bound});
  }

  void take(const bnb::Event& event) {
    std::visit([&](const auto& what) { note(event.node, what); }, event.what);
    ++now_;
  }

  void finish() { keep_newest(); }

 private:
  void note(const bnb::Node& node, const bnb::event::Expand& expand) {
    keep_newest();
    ask_what_is_pruned();
    if (live_-- > 1) ask(Ask::Node, node.id);
    if (is_full_search()) ask(Ask::Cell, node.id);
    script_.nodes[node.id].ended = now_;
    script_.nodes[node.id].branched_on = expand.cell;
    if (is_full_search() && script_.exercise.search.bounding != bnb::Bounding::Clashes) {
      script_.questions.push_back({Ask::Digits, node.id, now_ + 1, incumbent_});
    }
  }

  void note(const bnb::Node& node, const bnb::event::Branch& branch) {
    keep_newest();
    unjudged_ = node.id;
    script_.nodes.push_back({.parent = branch.parent,
                             .depth = node.depth,
                             .choice = branch.choice,
                             .cost = node.cost(),
                             .bound = node.bound,
                             .born = now_});
  }

  void note(const bnb::Node& node, const bnb::event::Propagate& propagate) {
    NodeHistory& history = script_.nodes[node.id];
    history.forced.assign(propagate.forced.begin(), propagate.forced.end());
    history.cost = node.cost();
    history.bound = node.bound;
  }

  void note(const bnb::Node& node, const bnb::event::Kill& kill) {
    script_.nodes[node.id].ended = now_;
    // A new node that outlives its bounding beats the incumbent, so it is never the one pruned.
    if (unjudged_ == node.id) {
      script_.nodes[node.id].death = kill.dead_end;
      return ask_fate();
    }
    keep_newest();
    ask_what_is_pruned();
    --live_;
  }

  void note(const bnb::Node& node, const bnb::event::Solution& /*solution*/) {
    script_.nodes[node.id].ended = now_;
    script_.nodes[node.id].is_solution = true;
    ask_fate();
    incumbent_ = node.bound;
    if (node.bound) new_incumbent_ = node.id;
  }

  /// No event says that a node has survived, other than the next one being about something else.
  void keep_newest() {
    if (!unjudged_) return;
    ++live_;
    ask_fate();
  }

  void ask_fate() {
    const NodeId node = *std::exchange(unjudged_, std::nullopt);
    if (node == 0) return;
    if (is_full_search()) {
      ask(Ask::Fate, node);
    } else if (!script_.nodes[node].is_solution) {
      ask(Ask::Dies, node);
    }
  }

  void ask_what_is_pruned() {
    const std::optional<NodeId> node = std::exchange(new_incumbent_, std::nullopt);
    if (node && is_full_search()) ask(Ask::Prune, *node);
  }

  void ask(Ask what, NodeId node) { script_.questions.push_back({what, node, now_, incumbent_}); }
  bool is_full_search() const { return script_.exercise.kind == Kind::Search; }

  Script& script_;
  std::size_t now_ = 0;
  std::size_t live_ = 0;
  std::optional<NodeId> unjudged_ = 0;   ///< The newest node, until its fate is known.
  std::optional<NodeId> new_incumbent_;  ///< Until it has been asked what it prunes.
  std::optional<int> incumbent_;         ///< Its sum.
};

}  // namespace

bnb::TraceSettings trace_settings(const Exercise& exercise) {
  return {exercise.search, bnb::most_nodes(exercise.puzzle.shape()), exercise.all_solutions};
}

Position Script::position_of(NodeId node) const {
  Grid grid = exercise.puzzle;
  for (;; node = nodes[node].parent) {
    for (Candidate forced : nodes[node].forced) grid.set(forced.cell, forced.digit);
    if (node == 0) return Position(grid);
    grid.set(nodes[node].choice.cell, nodes[node].choice.digit);
  }
}

bool Script::is_live_at(const Question& question, NodeId node) const {
  return node < nodes.size() && nodes[node].born < question.events &&
         nodes[node].ended >= question.events;
}

std::vector<NodeId> Script::outdone_at(const Question& question) const {
  std::vector<NodeId> outdone;
  for (NodeId node = 0; node < nodes.size() && nodes[node].born < question.events; ++node) {
    if (is_live_at(question, node) && nodes[node].bound <= question.incumbent) {
      outdone.push_back(node);
    }
  }
  return outdone;
}

Script script_of(const Exercise& exercise, const Stop& stop) {
  Script script{exercise};
  ScriptWriter writer(script);
  script.summary = bnb::trace(
      exercise.puzzle, trace_settings(exercise),
      [&](const bnb::Event& event) { writer.take(event); }, stop);
  writer.finish();
  return script;
}

}  // namespace redgrid::exercise
