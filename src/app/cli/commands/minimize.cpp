#include <memory>
#include <mutex>

#include "app/cli/answers/each_puzzle.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "redgrid/api/json/results.hpp"

namespace redgrid::cli {
namespace {

void write(const Minimized& result, const Question& question) {
  const Alphabet alphabet = question.entry.alphabet;
  question.results.note(status_of(result.verdict));
  question.warn_of({result.verdict});
  if (question.results.is_structured()) {
    question.answer(api::minimal_json(result, question.words()));
  } else if (result.givens) {
    question.results.add_puzzle(*result.givens, alphabet);
  } else {
    question.answer(result.verdict);
  }
}

void warn_if_slow(const Shape& shape) {
  static std::once_flag warned;
  if (shape.size() <= 16) return;
  std::call_once(warned, report, "above 16x16 this can take hours; --timeout limits the wait");
}

void minimize_many(std::span<const PackedGrid> puzzles, const Stop& stop, Results& results) {
  const std::vector<Minimized> minimal =
      minimize(std::vector<Grid>(puzzles.begin(), puzzles.end()), stop);
  for_each_question(puzzles, results,
                    [&](std::size_t i, const Question& question) { write(minimal[i], question); });
}

Status run(const PuzzleArguments& arguments) {
  const auto one = [&](const Question& question) {
    if (!arguments.batch.timeout) warn_if_slow(question.entry.givens.shape());
    write(minimize({question.entry.givens}, question.stop).front(), question);
  };
  return answer_each(arguments, {.columns = {"puzzle", "minimal", "clues", "verdict"},
                                 .fields = fields_of(api::minimize_operation()),
                                 .one = one,
                                 .many = arguments.batch.timeout ? nullptr : minimize_many});
}

}  // namespace

Command minimize_command() {
  auto arguments = std::make_shared<PuzzleArguments>();
  return {.name = "minimize",
          .summary = "Remove every given and clue that a puzzle can spare",
          .options = puzzle_options(*arguments),
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
