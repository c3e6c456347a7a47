#include <memory>

#include "app/cli/answers/each_puzzle.hpp"
#include "app/cli/commands.hpp"
#include "redgrid/api/results.hpp"

namespace redgrid::cli {
namespace {

void write(const Minimized& result, Alphabet alphabet, Sheet& sheet) {
  sheet.note(status_of(result.verdict));
  if (result.givens) {
    sheet.add_grid(*result.givens, alphabet, *result.givens);
  } else {
    sheet.add_line(kVerdictNames[result.verdict]);
  }
}

void minimize_one(const Question& question) {
  const Minimized result = minimize({question.entry.givens}, question.stop).front();
  if (question.sheet.is_structured()) {
    question.sheet.note(status_of(result.verdict));
    question.answer(api::minimal_json(result, question.entry.alphabet));
  } else {
    write(result, question.entry.alphabet, question.sheet);
  }
}

void minimize_many(std::span<const PackedGrid> puzzles, const Stop& stop, Sheet& sheet) {
  const std::vector<Grid> grids(puzzles.begin(), puzzles.end());
  for (const Minimized& result : minimize(grids, stop)) write(result, {}, sheet);
}

}  // namespace

Command minimize_command() {
  auto arguments = std::make_shared<PuzzleArguments>();
  const Answerer answerer{.columns = {"puzzle", "minimal", "clues", "verdict"},
                          .one = minimize_one,
                          .many = minimize_many};
  return {.name = "minimize",
          .summary = "Remove every given that a puzzle can spare",
          .options = puzzle_options(*arguments),
          .run = [=] { return answer_each(*arguments, answerer); }};
}

}  // namespace redgrid::cli
