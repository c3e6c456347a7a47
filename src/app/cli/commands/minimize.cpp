#include <memory>
#include <mutex>

#include "app/cli/answers/each_puzzle.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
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

void warn_if_slow(Shape shape) {
  static std::once_flag warned;
  if (shape.size() <= 16) return;
  std::call_once(warned, report, "above 16x16 this can take hours; --timeout sets a limit");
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

Status run(const PuzzleArguments& arguments) {
  const auto one = [&](const Question& question) {
    if (!arguments.batch.timeout) warn_if_slow(question.entry.givens.shape());
    minimize_one(question);
  };
  return answer_each(
      arguments,
      {.columns = {"puzzle", "minimal", "clues", "verdict"}, .one = one, .many = minimize_many});
}

}  // namespace

Command minimize_command() {
  auto arguments = std::make_shared<PuzzleArguments>();
  return {.name = "minimize",
          .summary = "Remove every given that a puzzle can spare",
          .options = puzzle_options(*arguments),
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
