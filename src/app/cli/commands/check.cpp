#include <memory>

#include "app/cli/answers/each_puzzle.hpp"
#include "app/cli/commands.hpp"

namespace redgrid::cli {
namespace {

struct CheckArguments {
  PuzzleArguments puzzles;
  bool why = false;
};

void answer_with_diagnosis(const Question& question) {
  const Diagnosis diagnosis = diagnose(question.entry.givens, question.stop);
  question.warn_of(diagnosis.solution());
  question.answer(diagnosis);
}

void check_many(std::span<const PackedGrid> puzzles, const Stop& /*stop*/, Results& results) {
  const std::vector<Verdict> verdicts = check_all(puzzles);
  if (results.is_structured()) {
    for_each_question(puzzles, results, [&](std::size_t i, const Question& question) {
      question.answer(verdicts[i]);
    });
    return;
  }
  for (Verdict verdict : verdicts) {
    results.note(status_of(verdict));
    results.add_line(kVerdictNames[verdict]);
  }
}

Status run(const CheckArguments& arguments) {
  if (arguments.why) {
    return answer_each(arguments.puzzles, {.columns = {"puzzle", "verdict", "why"},
                                           .fields = fields_of(api::check_operation()),
                                           .one = answer_with_diagnosis});
  }
  const bool interactive = arguments.puzzles.is_interactive();
  const auto check_one = [=](const Question& question) {
    const Solution found = solve(question.entry.givens, Goal::Uniqueness, question.stop);
    question.warn_of(found);
    interactive ? question.answer_and_say_why(found.verdict) : question.answer(found.verdict);
  };
  return answer_each(arguments.puzzles, {.columns = {"puzzle", "verdict"},
                                         .one = check_one,
                                         .many = interactive ? nullptr : check_many});
}

}  // namespace

Command check_command() {
  auto arguments = std::make_shared<CheckArguments>();
  const std::vector<Option> options{
      flag("--why", arguments->why, "Diagnose improper puzzles (the default on a terminal)"),
      language_option(arguments->puzzles.language)};
  return {.name = "check",
          .summary = "Say whether puzzles have exactly one solution",
          .options = options + puzzle_options(arguments->puzzles),
          .examples = {"redgrid check --why puzzles.txt"},
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
