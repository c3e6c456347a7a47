#include <memory>

#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/each_puzzle.hpp"
#include "redgrid/api/steps.hpp"

namespace redgrid::cli {
namespace {

void write_in_words(const Deduction& deduction, const formats::Entry& entry, Sheet& sheet) {
  for (int number = 1; const Step& step : deduction.steps) {
    sheet.add_line(fmt::format("{:3}. {}: {}", number++, technique(step.technique).name,
                               describe(step, entry.givens.shape())));
  }
  sheet.add_grid(deduction.end.grid(), entry.alphabet, entry.givens);
  if (!deduction.solved()) {
    sheet.add_line(fmt::format("stuck\tNo technique up to {} applies, with {} cells still open.",
                               full_ladder().back().name, deduction.end.open_count()));
  }
}

void explain(const Question& question) {
  const formats::Entry& entry = question.entry;
  Sheet& sheet = question.sheet;
  const Verdict verdict = solve(entry.givens, Proof::Uniqueness, question.stop).verdict;
  if (verdict != Verdict::Unique) {
    sheet.note(Status::Unsolved);
    if (sheet.is_structured()) {
      question.answer(api::no_deduction_json(verdict));
    } else {
      sheet.form == Form::Board ? question.answer_and_say_why(verdict) : question.answer(verdict);
    }
    return;
  }

  const Deduction deduction = deduce(Position(entry.givens));
  if (!deduction.solved()) sheet.note(Status::Unsolved);
  if (sheet.is_structured()) {
    question.answer(api::deduction_json(deduction, entry.alphabet));
  } else {
    write_in_words(deduction, entry, sheet);
  }
}

}  // namespace

Command explain_command() {
  auto arguments = std::make_shared<PuzzleArguments>();
  return {.name = "explain",
          .summary = "Solve puzzles step by step, in words",
          .options = puzzle_options(*arguments, /*has_columns=*/false),
          .run = [=] { return answer_each(*arguments, {.one = explain, .paragraphs = true}); }};
}

}  // namespace redgrid::cli
