#include "redgrid/exercise/sheet.hpp"

#include "redgrid/exercise/judge.hpp"

namespace redgrid::exercise {
namespace {

Message goal_of(const Exercise& exercise) {
  if (exercise.maximises()) {
    return msg("Find the solution with the greatest sum in {cells}, by branch and bound.",
               Words{exercise.puzzle.shape()}.cells(exercise.search.maximise));
  }
  return exercise.all_solutions ? msg("Find all solutions by branch and bound.")
                                : msg("Search by branch and bound, up to the first solution.");
}

Message strategy_rule(const Exercise& exercise) {
  if (exercise.search.strategy == bnb::Strategy::DepthFirst) {
    return msg("The E-node is the deepest live node. Of equals, it is the oldest.");
  }
  if (exercise.search.strategy == bnb::Strategy::BreadthFirst) {
    return msg("The E-node is the oldest live node.");
  }
  return sentences(exercise.maximises()
                       ? msg("The E-node is the live node with the greatest bound.")
                       : msg("The E-node is the live node with the least cost, which is the number "
                             "of candidates in its empty cells."),
                   msg("Ties go to the deepest, then the oldest."));
}

Message branching_rule(const bnb::Settings& search) {
  return sentences(search.branching == bnb::Branching::First
                       ? msg("It branches on its first empty cell, row by row.")
                       : msg("It branches on the first of its cells with the fewest candidates."),
                   search.bounding == bnb::Bounding::Clashes
                       ? msg("Every digit makes a child, the lowest first.")
                       : msg("Every candidate makes a child, the lowest first."));
}

Message bounding_rule(bnb::Bounding bounding) {
  if (bounding == bnb::Bounding::Clashes) return msg("A child dies if its digit clashes.");
  if (bounding == bnb::Bounding::Forward) {
    return msg("A child dies if it leaves a cell without a candidate.");
  }
  return msg(
      "In a new node, all singles are placed. It dies if a cell has no candidate, or a digit has "
      "no place in a row, column or box.");
}

Message incumbent_rule() {
  return sentences(msg("A node's bound is the sum of the marked cells, where an empty one counts "
                       "as its highest candidate."),
                   msg("The best solution so far is the incumbent, and any node dies whose bound "
                       "is no greater than its sum."));
}

/// "r1c2=5, and singles force r1c3=2", or as much of that as applies.
Message placements_in(const Script& script, NodeId node) {
  const NodeHistory& history = script.nodes[node];
  std::vector<std::string> forced;
  forced.reserve(history.forced.size());
  for (Candidate single : history.forced) forced.push_back(placement_name(script.shape(), single));
  return sentences(node == 0 ? msg("Node 0 is the puzzle.")
                             : Message(placement_name(script.shape(), history.choice) + ":"),
                   forced.empty() ? Message() : msg("Singles force {placements}.", listed(forced)));
}

Message finding_of(const Script& script) {
  const bnb::TraceSummary& summary = script.summary;
  if (summary.end == bnb::TraceEnd::Budget) return msg("The search runs out of nodes.");
  if (summary.best) return msg("The greatest sum is {sum}.", *summary.best);
  if (summary.end == bnb::TraceEnd::Solved) {
    return msg("The first solution is node {node}.", script.nodes.size() - 1);
  }
  return summary.solutions == 0 ? msg("The puzzle has no solution.")
                                : plural("The puzzle has {count} solution.",
                                         "The puzzle has {count} solutions.", summary.solutions);
}

}  // namespace

std::vector<Message> rules_of(const Exercise& exercise) {
  std::vector<Message> rules{goal_of(exercise), strategy_rule(exercise),
                             branching_rule(exercise.search),
                             bounding_rule(exercise.search.bounding)};
  if (exercise.maximises()) rules.push_back(incumbent_rule());
  return rules;
}

std::vector<Message> task_of(const Exercise& exercise) {
  std::vector<Message> task = rules_of(exercise);
  task.push_back(msg(
      "Draw the tree. Number the nodes as they are made, from 0, and say why each D-node dies."));
  return task;
}

std::vector<Message> key_of(const Exercise& exercise, const Stop& stop) {
  Exercise in_full = exercise;
  in_full.kind = Kind::Search;
  const Script script = script_of(in_full, stop);
  std::vector<Message> lines{placements_in(script, 0)};
  for (const Question& question : script.questions) {
    if (question.ask == Ask::Cell || question.ask == Ask::Prune) {
      lines.push_back(right_answer(script, question));
    } else if (question.ask == Ask::Fate) {
      lines.push_back(
          sentences(placements_in(script, question.node), right_answer(script, question)));
    }
  }
  lines.push_back(outcome_of(script));
  return lines;
}

Message outcome_of(const Script& script) {
  return sentences(finding_of(script), plural("The search makes {count} node and kills {killed}.",
                                              "The search makes {count} nodes and kills {killed}.",
                                              script.summary.nodes, script.summary.killed));
}

}  // namespace redgrid::exercise
