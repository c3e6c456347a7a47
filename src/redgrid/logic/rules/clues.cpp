// Clues other than cages. A candidate is lost if its clue could not be completed with it. One step
// takes all that one clue shows at one depth, as a person would.

#include "redgrid/base/lists.hpp"
#include "redgrid/board/rules/analysis.hpp"
#include "redgrid/board/rules/definitions.hpp"
#include "redgrid/board/rules/words.hpp"
#include "redgrid/logic/rules/finders.hpp"

namespace redgrid {
namespace {

constexpr std::array kMarks{Rule::Candidates, Rule::Odd, Rule::Even};

bool is_for(Look look, Rule rule) {
  if (only_differs(rule) || rule == Rule::Cage) return false;
  const bool is_mark = contains(kMarks, rule);
  switch (look) {
    case Look::Marks: return is_mark;
    case Look::Neighbours: return is_star(rule);
    case Look::Thermometer: return rule == Rule::Thermometer || rule == Rule::SlowThermometer;
    case Look::Arrow: return rule == Rule::Arrow;
    case Look::Whisper: return rule == Rule::Whisper;
    case Look::Renban: return rule == Rule::Renban;
    case Look::Any: return !is_mark && !is_star(rule);
    case Look::Cases: return !is_mark && !is_star(rule) && rule != Rule::Sandwich;
    case Look::Onlookers:
      return !is_mark && info(rule).layout != Layout::Board && info(rule).layout != Layout::Edge;
  }
  return false;
}

/// A rule of the whole board is told from one cell outwards.
void narrow_neighbours(const Conditions& star, Options& options) {
  for (const Pair& pair : star.pairs) {
    DigitSet allowed;
    for (Digit digit : options[pair.from]) allowed |= pair.allowed[digit - 1];
    options[pair.to] &= allowed;
  }
}

void look_at(int index, Look look, const Shape& shape, Options& options) {
  const Constraint& constraint = shape.constraints()[index];
  const Conditions& conditions = shape.analysis().conditions[index];
  if (look == Look::Cases) return narrow_by_cases(conditions, shape, options);
  if (look == Look::Onlookers) {
    if (constraint.rule == Rule::Renban)
      return clear_onlookers(conditions.sets.front(), shape, options);
    return clear_onlookers_by_cases(conditions, shape, options);
  }
  if (info(constraint.rule).layout == Layout::Board) return narrow_neighbours(conditions, options);
  narrow(conditions, shape, options);
}

/// All the marks of one rule make one step.
Visit find_marks(Survey& survey, Visitor<Step> visit) {
  const Shape& shape = survey.shape();
  for (Rule rule : kMarks) {
    Options options = survey.options();
    Ground ground;
    CellSet cells;
    for (int index = 0; index < std::ssize(shape.constraints()); ++index) {
      if (shape.constraints()[index].rule != rule) continue;
      const Cell cell = shape.constraints()[index].cells.front();
      const DigitSet before = options[cell];
      look_at(index, Look::Marks, shape, options);
      if (options[cell] == before) continue;
      ground.constraints.push_back(index);
      cells.insert(cell);
    }
    if (cells.empty()) continue;
    const std::optional<Step> step = step_to(options, survey.position(), cells, ground);
    if (step && visit(*step) == Visit::Stop) return Visit::Stop;
  }
  return Visit::Continue;
}

const Constraint& constraint_of(const Step& step, const Words& words) {
  return words.shape.constraints()[step.ground.constraints.front()];
}

Message rule_of(const Step& step, const Words& words) {
  return statement_of(constraint_of(step, words), words.shape);
}

/// "r1c1 with 1 or 2; r1c2 with 3", for the cells that lose some digit that is not yet `told`.
Message what_remains(const Step& step, const Words& words, DigitSet told = {}) {
  std::vector<Message> parts;
  for (Cell cell : cells_of(step.eliminations)) {
    if (digits_in(step.eliminations, {cell}).within(told)) continue;
    parts.push_back(msg("{cell} with {digits}", words.cell(cell),
                        words.digits(digits_in(step.pattern, {cell}), Join::Or)));
  }
  if (parts.empty()) return {};
  return msg("That leaves {options}.", Message::joined(std::move(parts), "; "));
}

/// What can lie between a sandwich's crusts: the sets if they are few, or else how many cells.
Message filling_of(const Constraint& sandwich, DigitSet crusts, const Words& words) {
  constexpr std::size_t kMostNamed = 4;
  const Shape& shape = words.shape;
  const Cell first = sandwich.cells.front();
  const bool is_row = shape.row_of(first) == shape.row_of(sandwich.cells.back());
  const Message line =
      words.house(shape.house_of(first, is_row ? HouseKind::Row : HouseKind::Column));
  if (sandwich.value == 0) {
    return msg("The sandwich in {house} is 0, so the 1 and the {size} are side by side.", line,
               shape.size());
  }
  const DigitSet others = shape.digits() - crusts;
  std::vector<DigitSet> sets;
  std::vector<Message> lengths;
  for (int length = 1; length <= others.size(); ++length) {
    const std::vector<DigitSet> so_long = sets_adding_to(sandwich.value, length, others);
    if (!so_long.empty()) lengths.emplace_back(length);
    sets.insert(sets.end(), so_long.begin(), so_long.end());
  }
  Message filling = set_names(sets, words);
  if (sets.size() > kMostNamed) filling = msg("{numbers} cells", listed(lengths, Join::Or));
  if (sets.size() == 1 && sets.front().has_one()) filling = msg("one cell");
  return msg(
      "In {house}, the digits between the 1 and the {size} add up to {total}, which takes "
      "{filling}.",
      line, shape.size(), sandwich.value, filling);
}

Message describe_sandwich(const Step& step, const Words& words) {
  const DigitSet crusts{1, words.shape.size()};
  const DigitSet moved = crusts & digits_of(step.eliminations);
  std::vector<Message> said{filling_of(constraint_of(step, words), crusts, words)};
  for (Digit crust : moved) {
    const auto is_other = [&](Candidate place) { return place.digit != crust; };
    std::vector<Candidate> kept = step.pattern;
    std::vector<Candidate> lost = step.eliminations;
    std::erase_if(kept, is_other);
    std::erase_if(lost, is_other);
    const bool few_are_lost = lost.size() < kept.size();
    said.push_back(msg(few_are_lost ? msgid("That does not fit with the {digit} in {cells}.")
                                    : msgid("That fits only with the {digit} in {cells}."),
                       words.digit(crust), words.cells(few_are_lost ? lost : kept, Join::Or)));
  }
  said.push_back(what_remains(step, words, moved));
  return Message::joined(std::move(said), " ");
}

}  // namespace

Visit find_by_looking(Survey& survey, Look look, Visitor<Step> visit) {
  const Shape& shape = survey.shape();
  if (shape.clues().empty()) return Visit::Continue;
  if (look == Look::Marks) return find_marks(survey, visit);
  const Options& before = survey.options();
  Options options = before;
  for (int index = -1; const Constraint& constraint : shape.constraints()) {
    ++index;
    const auto is_open = [&](Cell cell) { return survey.position().is_open(cell); };
    if (!is_for(look, constraint.rule) || !any_of(constraint.cells, is_open)) continue;
    look_at(index, look, shape, options);
    if (options == before) continue;
    std::optional<Step> step =
        step_to(options, survey.position(), CellSet::of(constraint.cells), {{index}});
    options = before;
    if (!step) continue;
    if (look == Look::Neighbours) step->sets = {before[constraint.cells.front()]};
    if (visit(*step) == Visit::Stop) return Visit::Stop;
  }
  return Visit::Continue;
}

Message describe_marks(const Step& step, const Words& words) {
  return sentences(rule_of(step, words), words.conclusion(step));
}

Message describe_neighbours(const Step& step, const Words& words) {
  const Constraint& star = constraint_of(step, words);
  if (info(star.rule).layout == Layout::Board) {
    return sentences(rule_of(step, words),
                     msg("{cell} is {digits}.", words.cell(star.cells.front()),
                         words.digits(step.sets.front(), Join::Or)),
                     words.conclusion(step));
  }
  return sentences(rule_of(step, words),
                   msg("At {clue}, each digit needs one beside it that fits.",
                       ground_name(step.ground, words.shape)),
                   what_remains(step, words));
}

Message describe_thermometer(const Step& step, const Words& words) {
  return sentences(
      msg("On {clue}, each cell must leave room for the lower digits before it and the "
          "higher ones after it.",
          ground_name(step.ground, words.shape)),
      what_remains(step, words));
}

Message describe_arrow(const Step& step, const Words& words) {
  const Constraint& arrow = constraint_of(step, words);
  const std::span<const Cell> bulb = std::span(arrow.cells).first(arrow.value);
  const auto is_in_bulb = [&](Candidate lost) { return contains(bulb, lost.cell); };
  const Message name = ground_name(step.ground, words.shape);
  return sentences(
      any_of(step.eliminations, is_in_bulb) ? msg("The circle of {clue} lies between the least and "
                                                  "the most that its shaft can add up to.",
                                                  name)
                                            : Message(),
      all_of(step.eliminations, is_in_bulb)
          ? Message()
          : msg("No digit on {clue} may take the total past its circle, or leave it short.", name),
      what_remains(step, words));
}

Message describe_whisper(const Step& step, const Words& words) {
  const Constraint& line = constraint_of(step, words);
  const bool is_german = 2 * line.value > words.shape.size();
  return sentences(
      msg("Neighbours on {clue} differ by at least {value}.", ground_name(step.ground, words.shape),
          line.value),
      is_german ? msg("So low and high digits take turns, and one in the middle has no neighbour.")
                : Message(),
      what_remains(step, words));
}

Message describe_clue(const Step& step, const Words& words) {
  if (constraint_of(step, words).rule == Rule::Sandwich) return describe_sandwich(step, words);
  return sentences(rule_of(step, words),
                   msg("Keep the digits with which {clue} can be completed.",
                       ground_name(step.ground, words.shape)),
                   what_remains(step, words));
}

Message describe_clue_digit(const Step& step, const Words& words) {
  const DigitSet needed = digits_of(step.eliminations);
  return sentences(rule_of(step, words),
                   msg("However {clue} is completed, it has {digits} in sight of {cells}.",
                       ground_name(step.ground, words.shape), words.digits(needed),
                       words.cells(step.eliminations)),
                   words.conclusion(step));
}

}  // namespace redgrid
