#include "redgrid/api/grade.hpp"

#include <memory>

#include <fmt/ranges.h>

#include "app/cli/answers/each_puzzle.hpp"
#include "app/cli/commands.hpp"

namespace redgrid::cli {
namespace {

/// In a row without a header, the one field beside the puzzle is the attempt.
api::Attempt attempt_in(const formats::Columns& columns) {
  const auto value = [&](std::string_view name) -> std::optional<std::string_view> {
    const formats::Column* column = formats::find_column(columns, name);
    if (column == nullptr) return std::nullopt;
    return column->is_json && column->value == "null" ? "" : std::string_view(column->value);
  };
  api::Attempt attempt{value("answer"), value("steps")};
  if (columns.size() == 1 && columns[0].name == formats::unnamed_column(1)) {
    (contains(columns[0].value, "=") ? attempt.steps : attempt.answer) = columns[0].value;
  }
  return attempt;
}

/// "wrong r1c2", and after a tab the techniques, the false step and the problem.
std::string grade_line(const api::Grading& grading, const Shape& shape) {
  std::string line(api::kGradeNames[grading.grade]);
  for (Cell cell : grading.cells) (line += ' ') += cell_name(shape, cell);
  std::vector<std::string> notes;
  if (grading.techniques && !grading.techniques->empty()) {
    notes.push_back(fmt::to_string(fmt::join(*grading.techniques, " ")));
  }
  if (grading.false_step) notes.push_back(fmt::format("step {} is false", *grading.false_step));
  if (!grading.problem.empty()) notes.push_back(grading.problem);
  return notes.empty() ? line : fmt::format("{}\t{}", line, fmt::join(notes, "; "));
}

void grade_attempt(const Question& question) {
  const api::Attempt attempt = attempt_in(question.columns);
  if (!attempt.answer && !attempt.steps) {
    throw Unsupported(fmt::format("{}:{}: there is no column or field 'answer' or 'steps'",
                                  question.source, question.line));
  }
  const Shape& shape = question.entry.givens.shape();
  const api::Grading grading = api::grade(question.entry, attempt, question.stop);
  Results& results = question.results;
  if (grading.verdict) return question.answer(*grading.verdict);
  if (results.is_structured()) return question.answer(api::grading_json(grading, shape));
  results.add_line(grade_line(grading, shape));
}

}  // namespace

Command grade_command() {
  auto arguments = std::make_shared<PuzzleArguments>();
  arguments->input.options.keeps_columns = true;
  const Answerer answerer{.columns = {"puzzle", "grade", "cells", "correct", "open", "false_step",
                                      "techniques", "problem", "verdict"},
                          .one = grade_attempt};
  return {.name = "grade",
          .summary = "Grade the answer or the steps beside each puzzle",
          .options = puzzle_options(*arguments),
          .examples = {"redgrid grade answers.jsonl --keep-columns -o grades.jsonl",
                       "redgrid explain --compact puzzles.txt | redgrid grade"},
          .run = [=] { return answer_each(*arguments, answerer); }};
}

}  // namespace redgrid::cli
