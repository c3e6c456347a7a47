#include "redgrid/exercise/answer.hpp"

#include <array>

#include "redgrid/base/lists.hpp"

namespace redgrid::exercise {
namespace {

/// In the order of `MistakeKind`.
constexpr std::array<std::string_view, kMistakeNames.all.size()> kMistakeLabels{
    msgid("Chose an E-node against the strategy"),
    msgid("Broke a tie between live nodes wrongly"),
    msgid("Branched on the wrong cell"),
    msgid("Left out a child"),
    msgid("Made a child of a digit that is no candidate"),
    msgid("Missed a dead end"),
    msgid("Killed a node that breaks no rule"),
    msgid("Killed a node for the wrong reason"),
    msgid("Missed a solution"),
    msgid("Took an unfinished board for a solution"),
    msgid("Worked out a bound wrongly"),
    msgid("Kept a node that cannot beat the incumbent"),
    msgid("Killed a node that could beat the incumbent"),
    msgid("Asked to be shown the answer")};

bool has_its_evidence(const Exercise& exercise, const Answer& answer) {
  if (!answer.fate || !contains(fates_in(exercise), *answer.fate)) return false;
  if (answer.fate == Fate::Clash || answer.fate == Fate::NoCandidate) {
    return answer.cell.has_value();
  }
  if (answer.fate == Fate::NoPlace) return answer.digit.has_value();
  return answer.bound || !exercise.maximises();
}

Message said_of_fate(const Script& script, NodeId node, const Answer& answer) {
  const Words words{script.shape()};
  const bool maximises = script.exercise.maximises();
  switch (*answer.fate) {
    case Fate::Clash:
      return msg("Node {node} dies of a clash at {cell}.", node, words.cell(*answer.cell));
    case Fate::NoCandidate:
      return msg("Node {node} dies, because {reason}.", node,
                 bnb::describe(bnb::NoCandidate{*answer.cell}, script.shape()));
    case Fate::NoPlace:
      return msg("Node {node} dies, because {digit} has no place.", node, *answer.digit);
    case Fate::Bound:
      return msg("Node {node} dies, because its bound is {bound}.", node, *answer.bound);
    case Fate::Live:
      return maximises ? msg("Node {node} lives, with a bound of {bound}.", node, *answer.bound)
                       : msg("Node {node} lives.", node);
    case Fate::Solution: break;
  }
  return maximises
             ? msg("Node {node} is the new incumbent, with a sum of {sum}.", node, *answer.bound)
             : msg("Node {node} is a solution.", node);
}

Message said_of_digits(const Script& script, NodeId node, DigitSet digits) {
  std::vector<std::string> choices;
  for (Digit digit : digits) {
    choices.push_back(placement_name(script.shape(), {*script.nodes[node].branched_on, digit}));
  }
  return msg("Node {node} branches into {choices}.", node, listed(choices));
}

Message said_of_pruning(std::vector<NodeId> nodes) {
  if (nodes.empty()) return msg("No live node dies.");
  sort_unique(nodes);
  return plural("Live node {nodes} dies.", "Live nodes {nodes} die.", nodes.size(),
                listed(std::vector<Message>(nodes.begin(), nodes.end())));
}

}  // namespace

std::vector<Fate> fates_in(const Exercise& exercise) {
  const bnb::Bounding bounding = exercise.search.bounding;
  std::vector<Fate> fates{Fate::Live, Fate::Solution,
                          bounding == bnb::Bounding::Clashes ? Fate::Clash : Fate::NoCandidate};
  if (bounding == bnb::Bounding::Singles) fates.push_back(Fate::NoPlace);
  if (exercise.maximises()) fates.push_back(Fate::Bound);
  return fates;
}

bool is_answer_to(const Script& script, const Question& question, const Answer& answer) {
  const auto is_live = [&](NodeId node) { return script.is_live_at(question, node); };
  if (answer.show) return true;
  switch (question.ask) {
    case Ask::Node: return answer.node && is_live(*answer.node);
    case Ask::Cell: return answer.cell.has_value();
    case Ask::Digits: return answer.digits && !answer.digits->empty();
    case Ask::Fate: return has_its_evidence(script.exercise, answer);
    case Ask::Prune: return answer.nodes && all_of(*answer.nodes, is_live);
    case Ask::Dies: break;
  }
  return answer.dies.has_value();
}

Message said(const Script& script, const Question& question, const Answer& answer) {
  const Words words{script.shape()};
  if (answer.show) return msg("Show me.");
  switch (question.ask) {
    case Ask::Node: return msg("Node {node} is the E-node.", *answer.node);
    case Ask::Cell:
      return msg("Node {node} is the E-node, and branches on {cell}.", question.node,
                 words.cell(*answer.cell));
    case Ask::Digits: return said_of_digits(script, question.node, *answer.digits);
    case Ask::Fate: return said_of_fate(script, question.node, answer);
    case Ask::Prune: return said_of_pruning(*answer.nodes);
    case Ask::Dies: break;
  }
  return *answer.dies ? msg("Node {node} dies.", question.node)
                      : msg("Node {node} lives.", question.node);
}

Message label_of(MistakeKind kind) { return msg(kMistakeLabels[static_cast<std::size_t>(kind)]); }

}  // namespace redgrid::exercise
