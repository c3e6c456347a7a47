#include "redgrid/api/grade.hpp"

#include <fmt/format.h>

#include "redgrid/api/json/results.hpp"
#include "redgrid/api/justifier.hpp"
#include "redgrid/formats/cells/cells.hpp"

namespace redgrid::api {
namespace {

/// The solutions that agree with all that has been accepted, of which it keeps one at hand.
class SolutionsLeft {
 public:
  /// The entry's candidates are part of the puzzle only where its givens leave several solutions.
  SolutionsLeft(const formats::Entry& puzzle, const Stop& stop)
      : stop_(stop), found_(solve(puzzle.givens, Goal::Uniqueness, stop)) {
    is_proper_ = found_.verdict == Verdict::Unique;
    if (found_.verdict != Verdict::Multiple) return;
    if (puzzle.progress) found_ = solve_within(*puzzle.progress, Goal::Uniqueness, stop);
    accepted_ = puzzle.position();
  }

  Verdict verdict() const { return found_.verdict; }
  bool is_proper() const { return is_proper_; }
  const Grid& solution() const { return *found_.grid; }

  /// False if no solution that is left has one of these digits in the cell.
  bool accept(Cell cell, DigitSet digits) {
    if (!has_solution(verdict())) return false;
    if (!digits.contains(solution()[cell])) {
      if (verdict() == Verdict::Unique || (accepted_->options(cell) & digits).empty()) return false;
      Position narrower = *accepted_;
      narrower.keep_only(cell, digits);
      Solution other = solve_within(narrower, Goal::Uniqueness, stop_);
      if (other.verdict == Verdict::Timeout) found_.verdict = Verdict::Timeout;
      if (!has_solution(other.verdict)) return false;
      found_ = std::move(other);
    }
    if (accepted_) accepted_->keep_only(cell, digits);
    return true;
  }

 private:
  const Stop& stop_;
  Solution found_;
  bool is_proper_;
  std::optional<Position> accepted_;  ///< Only if there were several solutions.
};

/// The filled cells, with those that break a rule last, so that they are the first to be blamed.
std::vector<Cell> clashing_last(const Grid& answer, const SolutionsLeft& solutions) {
  std::vector<int> breaks(answer.shape().cell_count());
  if (solutions.verdict() == Verdict::Multiple) {
    for (const Clash& clash : find_clashes(answer)) {
      for (Cell cell : {clash.first, clash.second}) ++breaks[cell];
    }
    for (const Breach& breach : find_breaches(answer)) {
      for (Cell cell : breach.cells) ++breaks[cell];
    }
  }
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < answer.shape().cell_count(); ++cell) {
    if (answer[cell] != kBlank) cells.push_back(cell);
  }
  if (solutions.verdict() == Verdict::Multiple) {
    sort_lightest_first(cells, [&](Cell cell) { return breaks[cell]; });
  }
  return cells;
}

int open_cells_of(const Grid& givens) {
  return givens.shape().cell_count() - givens.filled_count();
}

Grading grade_answer(const formats::Entry& puzzle, std::string_view text, const Stop& stop) {
  const Shape& shape = puzzle.givens.shape();
  const std::string symbols = formats::read_answer(text, puzzle);
  const int count = static_cast<int>(symbols.size());
  Grading grading{.open = open_cells_of(puzzle.givens)};
  if (count != shape.cell_count()) {
    grading.problem = count == 0 ? "the answer has no grid"
                                 : fmt::format("the answer has {}, not {}", counted(count, "cell"),
                                               shape.cell_count());
  }
  Grid answer(shape);
  for (Cell cell = 0; cell < std::min(count, shape.cell_count()); ++cell) {
    if (symbols[cell] == '.') continue;
    const std::optional<Digit> digit = formats::digit_of(symbols[cell], shape, puzzle.alphabet);
    digit ? answer.set(cell, *digit) : grading.cells.push_back(cell);
  }

  if (!puzzle.progress && solves(answer, puzzle.givens)) {  // This needs no search.
    grading.correct = grading.open;
  } else {
    SolutionsLeft solutions(puzzle, stop);
    for (Cell cell : clashing_last(answer, solutions)) {
      if (!solutions.accept(cell, {answer[cell]})) {
        grading.cells.push_back(cell);
      } else if (puzzle.givens[cell] == kBlank) {
        ++grading.correct;
      }
    }
    if (!has_solution(solutions.verdict())) return {solutions.verdict()};
  }
  if (answer.is_full()) grading.grade = Grade::Right;
  if (!grading.cells.empty() || count > shape.cell_count()) grading.grade = Grade::Wrong;
  return grading;
}

/// The cells in which the step is false.
std::vector<Cell> faults_of(const formats::WrittenStep& step, const Shape& shape,
                            SolutionsLeft& solutions) {
  std::vector<Cell> cells;
  for (const auto [cell, digit] : step.placements) {
    if (!solutions.accept(cell, {digit})) cells.push_back(cell);
  }
  for (const auto [cell, digit] : step.eliminations) {
    if (!solutions.accept(cell, shape.digits() - DigitSet{digit})) cells.push_back(cell);
  }
  return cells;
}

/// Steps go on from the entry's progress, unless that has a mistake in it.
Grading grade_steps(const formats::Entry& puzzle, std::string_view text, const Stop& stop) {
  SolutionsLeft solutions(puzzle, stop);
  if (!has_solution(solutions.verdict())) return {solutions.verdict()};
  Position start = puzzle.position();
  if (find_mistakes(start, solutions.solution())) start = Position(puzzle.givens);
  Justifier justifier(std::move(start), solutions.is_proper() ? &puzzle.givens : nullptr, stop);

  Grading grading{.open = open_cells_of(puzzle.givens)};
  std::vector<std::string_view>& techniques = grading.techniques.emplace();
  const std::vector<formats::WrittenStep> steps = formats::read_steps(text, puzzle);
  if (steps.empty()) grading.problem = "there are no steps, such as r1c2=3";
  for (const formats::WrittenStep& step : steps) {
    grading.cells = faults_of(step, puzzle.givens.shape(), solutions);
    if (step.unreadable) {
      grading.problem = fmt::format("{} is no move on this board", quote(*step.unreadable));
    }
    if (step.unreadable || !grading.cells.empty()) {
      grading.false_step = techniques.size() + 1;
      break;
    }
    techniques.push_back(justifier.take(step));
    if (stop.requested()) return {Verdict::Timeout};
  }
  if (!has_solution(solutions.verdict())) return {solutions.verdict()};
  const int unfilled = justifier.position().open_count();
  grading.correct = grading.open - unfilled;
  grading.grade = grading.false_step ? Grade::Wrong
                  : unfilled == 0    ? Grade::Right
                                     : Grade::Unfinished;
  return grading;
}

Grading grade_both(const formats::Entry& puzzle, const Attempt& attempt, const Stop& stop) {
  Grading grading = grade_steps(puzzle, *attempt.steps, stop);
  if (grading.verdict) return grading;
  Grading of_answer = grade_answer(puzzle, *attempt.answer, stop);
  if (of_answer.verdict) return of_answer;
  if (grading.grade != Grade::Wrong) grading.grade = of_answer.grade;
  grading.cells.insert(grading.cells.end(), of_answer.cells.begin(), of_answer.cells.end());
  grading.correct = of_answer.correct;
  if (grading.problem.empty()) grading.problem = std::move(of_answer.problem);
  return grading;
}

}  // namespace

Grading grade(const formats::Entry& puzzle, const Attempt& attempt, const Stop& stop) {
  // A table may have both columns, and fill one of them in each row.
  const bool has_answer = !trim(attempt.answer.value_or("")).empty();
  const bool has_steps = !trim(attempt.steps.value_or("")).empty() || !attempt.answer;
  Grading grading = has_answer && has_steps ? grade_both(puzzle, attempt, stop)
                    : has_steps             ? grade_steps(puzzle, attempt.steps.value_or(""), stop)
                                            : grade_answer(puzzle, *attempt.answer, stop);
  sort_unique(grading.cells);
  return grading;
}

Json grading_json(const Grading& grading, const Shape& shape) {
  if (grading.verdict) return verdict_json(*grading.verdict);
  Json json = Json::object();
  json["grade"] = kGradeNames[grading.grade];
  json["cells"] = cell_names(shape, grading.cells);
  json["correct"] = grading.correct;
  json["open"] = grading.open;
  if (grading.false_step) json["false_step"] = *grading.false_step;
  if (grading.techniques) json["techniques"] = *grading.techniques;
  if (!grading.problem.empty()) json["problem"] = grading.problem;
  return json;
}

}  // namespace redgrid::api
