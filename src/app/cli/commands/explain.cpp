#include <memory>

#include <fmt/format.h>

#include "app/cli/answers/step_lines.hpp"
#include "app/cli/commands.hpp"
#include "redgrid/api/json/steps.hpp"

namespace redgrid::cli {
namespace {

struct ExplainArguments {
  PuzzleArguments puzzles;
  bool ruled_out = false;
  bool compact = false;
};

void explain(const Question& question, bool ruled_out) {
  const formats::Entry& entry = question.entry;
  Results& results = question.results;
  const api::Explanation explanation =
      (ruled_out ? api::explain_with_ruled_out : api::explain)(entry, question.stop);
  const auto& [verdict, mistakes, deduction] = explanation;
  results.note(mistakes ? Status::Unsolved : status_of(verdict));

  if (results.is_structured()) {
    question.answer(api::explanation_json(explanation, question.words()));
  } else if (mistakes) {
    add_stages(*mistakes, kHintStages, question);
  } else if (deduction) {
    add_steps(*deduction, question);
    results.add_grid(deduction->end.grid(), entry.alphabet, entry.givens);
    if (deduction->solved()) return;
    results.add_line(fmt::format(
        "{}\t{}", kVerdictNames[verdict],
        question.words()(plural("{count} cell is still open.", "{count} cells are still open.",
                                deduction->end.open_count()))));
  } else {
    add_refusal(verdict, question);
  }
}

void explain_compactly(const Question& question) {
  const api::Explanation explanation = api::explain(question.entry, question.stop);
  question.results.note(explanation.mistakes ? Status::Unsolved : status_of(explanation.verdict));
  question.answer(api::compact_json(explanation, question.entry));
}

Status run(ExplainArguments& arguments) {
  BatchArguments& batch = arguments.puzzles.batch;
  if (arguments.compact) {
    if (arguments.ruled_out) throw Error("--compact cannot be used with --ruled-out");
    if (!batch.csv && !arguments.puzzles.keep_columns) batch.json = true;
    return answer_each(arguments.puzzles, {.columns = {"puzzle", "verdict", "solution", "steps"},
                                           .fields = {"kind"},
                                           .one = explain_compactly});
  }
  if (batch.csv) throw Error("--csv goes with --compact");
  const auto answer = [&](const Question& question) { explain(question, arguments.ruled_out); };
  return answer_each(
      arguments.puzzles,
      {.fields = fields_of(api::explain_operation()), .one = answer, .length = Length::Paragraph});
}

}  // namespace

Command explain_command() {
  auto arguments = std::make_shared<ExplainArguments>();
  return {.name = "explain",
          .summary = "Solve puzzles step by step, in words",
          .options = std::vector{flag("--ruled-out", arguments->ruled_out,
                                      "Name the digits that leave each single no other option"),
                                 flag("--compact", arguments->compact,
                                      "Give only each step's technique and moves, in JSON or CSV"),
                                 language_option(arguments->puzzles.language)} +
                     puzzle_options(arguments->puzzles),
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
