#include "redgrid/exercise/judge.hpp"

#include "redgrid/base/lists.hpp"

namespace redgrid::exercise {
namespace {

using Finding = std::optional<Fault>;

Finding fault_in_node(const Script& script, NodeId right, NodeId chosen) {
  if (chosen == right) return std::nullopt;
  const NodeHistory& own = script.nodes[chosen];
  const NodeHistory& best = script.nodes[right];
  const bnb::Strategy strategy = script.exercise.search.strategy;
  if (strategy == bnb::Strategy::BreadthFirst) {
    return Fault{
        MistakeKind::WrongOrder,
        msg("Breadth first takes the oldest live node, and one was made before node {node}.",
            chosen)};
  }
  if (strategy == bnb::Strategy::DepthFirst && own.depth != best.depth) {
    return Fault{MistakeKind::WrongOrder,
                 msg("Depth first takes the deepest live node, and one is deeper than node {node}.",
                     chosen)};
  }
  if (strategy == bnb::Strategy::DepthFirst) {
    return Fault{MistakeKind::WrongTie, msg("Of equally deep nodes, the oldest goes first.")};
  }
  if (own.bound != best.bound) {
    return Fault{
        MistakeKind::WrongOrder,
        msg("The greatest bound goes first, and one is greater than node {node}'s {bound}.", chosen,
            *own.bound)};
  }
  if (!own.bound && own.cost != best.cost) {
    return Fault{MistakeKind::WrongOrder,
                 msg("The least cost goes first, and one is less than node {node}'s {cost}.",
                     chosen, own.cost)};
  }
  return Fault{MistakeKind::WrongTie,
               msg("That is a tie, and ties go to the deepest, then the oldest.")};
}

Finding fault_in_cell(const Script& script, NodeId node, Cell chosen) {
  const Cell right = *script.nodes[node].branched_on;
  if (chosen == right) return std::nullopt;
  const Position position = script.position_of(node);
  const Message name = Words{script.shape()}.cell(chosen);
  const auto wrong = [](Message reason) {
    return Fault{MistakeKind::WrongCell, std::move(reason)};
  };
  if (!position.is_open(chosen)) return wrong(msg("{cell} is filled already.", name));
  if (script.exercise.search.branching == bnb::Branching::First) {
    return wrong(msg("Row by row, another empty cell comes before {cell}.", name));
  }
  const int count = position.candidates(chosen).size();
  if (count == position.candidates(right).size()) {
    return wrong(msg("Row by row, another cell with as few candidates comes before {cell}.", name));
  }
  return wrong(plural("{cell} has {count} candidate, and another cell has fewer.",
                      "{cell} has {count} candidates, and another cell has fewer.", count, name));
}

/// The digit must be no candidate of the open cell.
House house_that_holds(const Grid& grid, Candidate blocked) {
  const Shape& shape = grid.shape();
  for (House house : shape.houses_of(blocked.cell)) {
    if (any_of(shape.cells_of(house), [&](Cell cell) { return grid[cell] == blocked.digit; })) {
      return house;
    }
  }
  assert(false);
  return {};
}

Finding fault_in_digits(const Script& script, NodeId node, DigitSet chosen) {
  const Cell cell = *script.nodes[node].branched_on;
  const Position position = script.position_of(node);
  const Words words{script.shape()};
  const Message name = words.cell(cell);
  if (const DigitSet extra = chosen - position.candidates(cell); !extra.empty()) {
    const Message house = words.house(house_that_holds(position.grid(), {cell, extra.lowest()}));
    return Fault{MistakeKind::ExtraChild,
                 msg("{digit} is no candidate of {cell}, since {house} has one.", extra.lowest(),
                     name, house)};
  }
  if (chosen == position.candidates(cell)) return std::nullopt;
  return Fault{MistakeKind::MissedChild,
               msg("Every candidate makes a child, and {cell} has more.", name)};
}

/// Why the rule that the answer names is not broken where it says. Nothing if it is.
std::optional<Message> objection_to_death(const Position& position, const Answer& answer) {
  const Words words{position.shape()};
  if (answer.fate == Fate::NoPlace) {
    const auto lacks_it = [&](House house) {
      return bnb::digits_without_place(position, house).contains(*answer.digit);
    };
    if (any_of(position.shape().houses(), lacks_it)) return std::nullopt;
    return msg("Every row, column and box holds {digit} or has a place for it.", *answer.digit);
  }
  const Cell cell = *answer.cell;
  if (answer.fate == Fate::Clash) {
    const auto is_there = [&](const Clash& at) { return at.first == cell || at.second == cell; };
    if (any_of(find_clashes(position.grid()), is_there)) return std::nullopt;
    return msg("{cell} clashes with nothing.", words.cell(cell));
  }
  if (!position.is_open(cell)) return msg("{cell} is filled already.", words.cell(cell));
  if (position.candidates(cell).empty()) return std::nullopt;
  return msg("{cell} can still be {digits}.", words.cell(cell),
             words.digits(position.candidates(cell), Join::Or));
}

bool breaks_a_rule(const NodeHistory& history) {
  return history.death && !std::holds_alternative<bnb::Outdone>(*history.death);
}

Message cause_of_death(const Script& script, NodeId node) {
  return msg("Node {node} dies, because {reason}.", node,
             bnb::describe(*script.nodes[node].death, script.shape()));
}

Fault kept_wrongly(const Script& script, NodeId node) {
  return {breaks_a_rule(script.nodes[node]) ? MistakeKind::MissedDeadEnd : MistakeKind::MissedPrune,
          cause_of_death(script, node)};
}

Fault wrong_bound(const Script& script, const Position& position) {
  std::vector<Message> terms;
  terms.reserve(script.exercise.search.maximise.size());
  for (Cell cell : script.exercise.search.maximise) {
    terms.emplace_back(bnb::most_in(position, cell));
  }
  return {MistakeKind::WrongBound,
          msg("Each marked cell counts as its digit, or else its highest candidate: {terms}.",
              Message::joined(std::move(terms), " + "))};
}

Finding fault_in_bounding(const Script& script, const Question& question) {
  const NodeHistory& history = script.nodes[question.node];
  if (question.incumbent && history.bound <= question.incumbent) return std::nullopt;
  return Fault{history.death ? MistakeKind::WrongReason : MistakeKind::FalsePrune,
               question.incumbent ? msg("A bound of {bound} beats the incumbent's {incumbent}.",
                                        *history.bound, *question.incumbent)
                                  : msg("There is no incumbent yet, so no bound is too low.")};
}

Finding fault_in_fate(const Script& script, const Question& question, const Answer& answer) {
  const NodeHistory& history = script.nodes[question.node];
  const Position position = script.position_of(question.node);
  const Fate fate = *answer.fate;
  if (fate == Fate::Clash || fate == Fate::NoCandidate || fate == Fate::NoPlace) {
    std::optional<Message> objection = objection_to_death(position, answer);
    if (!objection) return std::nullopt;
    return Fault{history.death ? MistakeKind::WrongReason : MistakeKind::FalseDeadEnd,
                 std::move(*objection)};
  }
  if (fate != Fate::Bound && breaks_a_rule(history)) return kept_wrongly(script, question.node);
  if (history.bound && answer.bound != history.bound) return wrong_bound(script, position);
  if (fate == Fate::Bound) return fault_in_bounding(script, question);
  if (history.death) return kept_wrongly(script, question.node);
  if (history.is_solution == (fate == Fate::Solution)) return std::nullopt;
  if (history.is_solution) {
    return Fault{MistakeKind::MissedSolution,
                 msg("Node {node} is full and breaks no rule.", question.node)};
  }
  return Fault{MistakeKind::FalseSolution, plural("Node {node} still has {count} empty cell.",
                                                  "Node {node} still has {count} empty cells.",
                                                  position.open_count(), question.node)};
}

Finding fault_in_pruning(const Script& script, const Question& question,
                         const std::vector<NodeId>& chosen) {
  for (NodeId node : chosen) {
    if (script.nodes[node].bound <= question.incumbent) continue;
    return Fault{MistakeKind::FalsePrune,
                 msg("Node {node}'s bound of {bound} beats the incumbent's {incumbent}.", node,
                     *script.nodes[node].bound, *question.incumbent)};
  }
  std::vector<NodeId> killed = chosen;
  sort_unique(killed);
  if (killed == script.outdone_at(question)) return std::nullopt;
  return Fault{MistakeKind::MissedPrune,
               msg("Every live node whose bound is {incumbent} or less dies, and there is another.",
                   *question.incumbent)};
}

Finding fault_in_prediction(const Script& script, const Question& question, bool dies) {
  if (dies == script.nodes[question.node].death.has_value()) return std::nullopt;
  if (!dies) return kept_wrongly(script, question.node);
  return Fault{MistakeKind::FalseDeadEnd, right_answer(script, question)};
}

}  // namespace

std::optional<Fault> fault_in(const Script& script, const Question& question,
                              const Answer& answer) {
  if (answer.show) return Fault{MistakeKind::Shown, right_answer(script, question)};
  switch (question.ask) {
    case Ask::Node: return fault_in_node(script, question.node, *answer.node);
    case Ask::Cell: return fault_in_cell(script, question.node, *answer.cell);
    case Ask::Digits: return fault_in_digits(script, question.node, *answer.digits);
    case Ask::Fate: return fault_in_fate(script, question, answer);
    case Ask::Prune: return fault_in_pruning(script, question, *answer.nodes);
    case Ask::Dies: break;
  }
  return fault_in_prediction(script, question, *answer.dies);
}

Message right_answer(const Script& script, const Question& question) {
  const NodeHistory& history = script.nodes[question.node];
  if (history.death) return cause_of_death(script, question.node);
  Answer answer{.node = question.node,
                .cell = history.branched_on,
                .fate = history.is_solution ? Fate::Solution : Fate::Live,
                .bound = history.bound,
                .dies = false};
  if (question.ask == Ask::Digits) {
    answer.digits = script.position_of(question.node).candidates(*history.branched_on);
  }
  if (question.ask == Ask::Prune) answer.nodes = script.outdone_at(question);
  return said(script, question, answer);
}

}  // namespace redgrid::exercise
