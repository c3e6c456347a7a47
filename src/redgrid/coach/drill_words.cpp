#include "redgrid/coach/drill_words.hpp"

#include <array>

#include "redgrid/coach/marking.hpp"

namespace redgrid::coach {
namespace {

Message ask_whether(const Drill& drill, const Technique& asked, const Words& words) {
  const Message name = msg(asked.name);
  const auto& [houses, cells, digits] = drill.scope;
  if (!houses.empty())
    return msg("Is there a case of {technique} in {house}?", name, words.house(houses.front()));
  if (!digits.empty())
    return msg("Is there a case of {technique} on {digit}?", name, words.digits(digits));
  switch (marking_of(asked)) {
    case Marking::Stem: return msg("Does a case of {technique} start from the shaded cell?", name);
    case Marking::Result: return msg("Does a case of {technique} act on the shaded cell?", name);
    case Marking::Pattern: break;
  }
  return msg("Is there a case of {technique} in the shaded cells?", name);
}

Message tell_where(const Drill& drill, const Technique& asked, const Words& words) {
  const Message name = msg(asked.name);
  const auto& [houses, cells, digits] = drill.scope;
  if (!houses.empty() && asked.family == Family::Killer) {
    return msg("There is a case of {technique} in or beside {houses}.", name, words.houses(houses));
  }
  if (!houses.empty())
    return msg("There is a case of {technique} in {house}.", name, words.house(houses.front()));
  if (!digits.empty())
    return msg("There is a case of {technique} on {digit}.", name, words.digits(digits));
  return msg("There is a case of {technique}.", name);
}

Message ask_to_mark(const Technique& asked, bool places) {
  switch (marking_of(asked)) {
    case Marking::Stem: return msg("Mark the cell that it starts from.");
    case Marking::Result: return msg("Mark one cell that it takes a candidate from.");
    case Marking::Pattern: break;
  }
  if (asked.family == Family::Killer) {
    return places ? msg("Mark the cell that it fills.")
                  : msg("Mark the empty cells whose total it uses.");
  }
  if (asked.family == Family::Singles || asked.id == "bug-plus-one") return msg("Mark its cell.");
  return sentences(msg("It must remove something."), msg("Mark its cells."));
}

}  // namespace

Message question_of(const Drill& drill, const Words& words) {
  const Technique& asked = technique(drill.step.technique);
  const bool places = !drill.step.placements.empty();
  if (drill.layer == Layer::Localise)
    return sentences(tell_where(drill, asked, words), ask_to_mark(asked, places));
  if (drill.layer == Layer::Detect) {
    return sentences(ask_whether(drill, asked, words),
                     asked.family == Family::Singles || (asked.family == Family::Killer && places)
                         ? Message()
                         : msg("It must remove something."));
  }
  return msg(drill.step.placements.empty()
                 ? msgid("This is a case of {technique}. What does it remove?")
                 : msgid("This is a case of {technique}. What does it place?"),
             msg(asked.name));
}

Message explanation_of(const Drill& drill, const Words& words) {
  if (!drill.spoiler && drill.instances.empty()) {
    return sentences(msg("There is none in those cells, but there is one elsewhere."),
                     describe(drill.step, words));
  }
  if (!drill.spoiler) return describe(drill.step, words);
  const Step& step = drill.step;
  const Candidate spoiler = *drill.spoiler;
  if (technique(step.technique).family != Family::Singles) {
    return msg("There is none. {technique} would work at {cells}, but {cell} can still be {digit}.",
               msg(technique(step.technique).name), words.cells(cells_to_mark(step)),
               words.cell(spoiler.cell), words.digit(spoiler.digit));
  }
  const Candidate single = step.placements.front();
  if (step.base.empty()) {
    return msg("There is none. {cell} comes close, but can still be {digits}.",
               words.cell(single.cell), words.digits({single.digit, spoiler.digit}, Join::Or));
  }
  return msg("There is none. {digit} comes close, but still has two places in {house}: {cells}.",
             words.digit(single.digit), words.house(step.base.front()),
             words.cells(cells_of(std::array{single, spoiler})));
}

}  // namespace redgrid::coach
