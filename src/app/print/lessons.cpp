// The examples are steps from the book's own puzzles, so they have its sizes, symbols and rules.

#include <algorithm>

#include "app/print/instructions.hpp"
#include "app/print/pages.hpp"
#include "app/print/retouch.hpp"
#include "app/print/worked_step.hpp"
#include "redgrid/api/advice.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/generate/example.hpp"

namespace redgrid::print {
namespace {

/// How many puzzles are searched for a technique's plainest step.
constexpr std::size_t kMostSearched = 6;

struct Instance {
  const Item* item;
  Position position;
  Step step;
  std::size_t length;  ///< Of its reasons, in English.
};

/// The first few that use it, among those that are nearest the usual board.
std::vector<const Item*> users_of(const Technique& used, std::span<const Item> items) {
  const auto oddness = [](const Item* item) {
    const Shape& shape = item->puzzle->entry.givens.shape();
    return std::pair(shape.is_variant(), std::max(shape.size(), 9));
  };
  std::vector<const Item*> users;
  for (const Item& item : items) {
    if (!contains(item.puzzle->techniques, &used)) continue;
    if (!users.empty() && oddness(&item) < oddness(users.front())) users.clear();
    if (users.size() == kMostSearched) continue;
    if (users.empty() || oddness(&item) == oddness(users.front())) users.push_back(&item);
  }
  return users;
}

/// The easiest come first, but those that only the book's variants use wait until the rest are
/// done.
std::vector<const Technique*> in_teaching_order(std::span<const Item> items) {
  std::vector<const Technique*> all = techniques_in(items);
  sort_lightest_first(all, [&](const Technique* used) {
    return users_of(*used, items).front()->puzzle->entry.givens.shape().is_variant();
  });
  return all;
}

/// Only its first use in each puzzle counts, which gives least away.
std::optional<Instance> plainest(const Technique& used, std::span<const Item> items,
                                 const Stop& stop) {
  std::optional<Instance> best;
  for (const Item* item : users_of(used, items)) {
    const Grid& givens = item->puzzle->entry.givens;
    const api::Explanation explanation = api::explain_with_ruled_out({givens}, stop);
    if (!explanation.deduction) continue;
    Position position(givens);
    for (const Step& step : explanation.deduction->steps) {
      if (step.technique != used.id || is_of_lone_cage(step, givens.shape())) {
        apply(step, position);
        continue;
      }
      const std::size_t length = describe(step, {givens.shape()}).in_english().size();
      if (!best || length < best->length) best = Instance{item, position, step, length};
      break;
    }
  }
  return best;
}

Column lesson_on(const Technique& used, const Instance& instance, const Design& design,
                 Typesetter& typesetter) {
  const Box room = design.room(1);
  const Item& item = *instance.item;
  const double side = std::min(0.9 * room.width, (design.large_print ? 0.85 : 0.55) * room.height);
  const WorkedStep worked =
      work_step(item.puzzle->entry, instance.position, instance.step, item.symbols,
                {.side = side, .heavy = design.large_print, .language = design.language});
  Column lesson(design, typesetter);
  lesson.add_subheading(msg(used.name));
  lesson.add_paragraph(msg(used.lesson));
  lesson.add_in_middle(in_grey(worked.diagram));
  lesson.add(in_grey(
      draw_legend(worked.legend, room.width, design.text_size(), design.language, typesetter)));
  lesson.skip(0.8 * lesson.size());
  lesson.add_paragraph(sentences(msg("This is from puzzle {number}.", item.number),
                                 further_rules(*item.puzzle), worked.reasons));
  return lesson;
}

}  // namespace

Column lessons(std::span<const Item> items, const Design& design, Typesetter& typesetter,
               const Stop& stop) {
  const auto is_jigsaw = [](const Item& item) {
    return item.puzzle->entry.givens.shape().is_jigsaw();
  };
  Column column(design, typesetter);
  for (const Technique* used : in_teaching_order(items)) {
    const std::optional<Instance> instance = plainest(*used, items, stop);
    if (!instance) continue;
    if (column.empty()) {
      Column opening(design, typesetter);
      opening.add_paragraph(sentences(
          msg("In these examples, r2c5 is the cell in row 2 and column 5, and a house is a row, "
              "column or box. A cell's candidates, which are printed small, are what could still "
              "go there."),
          any_of(items, is_jigsaw) ? msg("In a jigsaw, what is said of a box holds for a region.")
                                   : Message()));
      column.add_whole(opening);
      column.keep_with_next();
    }
    column.skip(column.size());
    column.add_whole(lesson_on(*used, *instance, design, typesetter));
  }
  return column;
}

}  // namespace redgrid::print
