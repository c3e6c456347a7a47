#include "app/classes/handouts.hpp"

#include <fmt/format.h>

#include "app/print/worksheets.hpp"
#include "redgrid/api/drill.hpp"
#include "redgrid/api/exercise.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/board/rules/words.hpp"
#include "redgrid/coach/drill_words.hpp"
#include "redgrid/coach/marking.hpp"

namespace redgrid::classes {
namespace {

using api::Json;
using print::Problem;

Message option_text(const coach::Drill& drill, Candidate option, const Words& words) {
  return msg(
      drill.step.placements.empty() ? msgid("{digit} from {cell}") : msgid("{digit} in {cell}"),
      words.digit(option.digit), words.cell(option.cell));
}

std::vector<Message> key_to(const coach::Drill& drill, const Words& words) {
  Message answer;
  if (drill.layer == coach::Layer::Detect)
    answer = drill.instances.empty() ? msg("No.") : msg("Yes.");
  for (const Candidate option : drill.options) {
    if (judge_option(drill, option, words).ruling != coach::Ruling::Right) continue;
    answer = msg("{answer}.", option_text(drill, option, words));
  }
  if (drill.layer == coach::Layer::Localise) {
    answer = msg(drill.instances.size() > 1 ? msgid("One answer is {answer}.") : msgid("{answer}."),
                 words.cells(coach::cells_to_mark(drill.step)));
  }
  return {sentences(answer, explanation_of(drill, words))};
}

Problem drill_problem(const coach::Drill& drill, Language language) {
  const Words words{.shape = drill.position.shape(), .language = language};
  Problem problem{.form = Problem::Form::Question,
                  .givens = drill.puzzle.givens(),
                  .text = {question_of(drill, words)},
                  .key = key_to(drill, words),
                  .position = drill.position};
  problem.marks.cells = drill.scope.cells;
  if (drill.layer == coach::Layer::Apply) {
    problem.marks = drill.step;
    problem.marks.placements = problem.marks.eliminations = {};
    problem.marks.cover = {};
    problem.marks.ruled_out = {};
    for (const Candidate option : drill.options) {
      problem.text.push_back(
          Message::joined(messages(std::string("•"), option_text(drill, option, words)), " "));
    }
  }
  // Candidates would give a single away, unless it follows from eliminations.
  if (technique(drill.step.technique).family == Family::Singles &&
      drill.position == Position(drill.position.grid())) {
    problem.givens = drill.position.grid();
    problem.position.reset();
    if (drill.layer == coach::Layer::Apply) {
      problem.text.front() =
          msg("Which of these is a {technique}?", msg(technique(drill.step.technique).name));
    }
  }
  return problem;
}

void add_problems(const Json& head, Language language, const Stop& stop,
                  std::vector<Problem>& problems) {
  const Grid givens = givens_in(head.at("puzzle").get<std::string>());
  if (head.contains("search")) {
    const Json& search = head.at("search");
    problems.push_back({Problem::Form::Essay, givens, api::exercise_task(givens, search),
                        api::exercise_key(givens, search, stop)});
    for (const std::string& name : search.value("maximise", std::vector<std::string>())) {
      problems.back().marks.cells.push_back(*cell_named(givens.shape(), name));
    }
  } else if (head.contains("drills")) {
    for (const Json& question : head.at("drills")) {
      problems.push_back(drill_problem(api::drill_asked(question, stop), language));
      if (problems.size() > 1) continue;
      for (Message& rule : statements(givens.shape())) problems[0].text.push_back(std::move(rule));
    }
  } else {
    problems.push_back({.form = Problem::Form::Puzzle,
                        .givens = givens,
                        .solution = from_line(head.at("solution").get<std::string>())});
    std::vector<Message>& text = problems.back().text;
    if (problems.size() == 1 && givens.shape().size() <= 9) {
      text.push_back(
          msg("Fill in the grid so that every row, column and box has each digit once."));
    }
    for (Message& rule : statements(givens.shape())) text.push_back(std::move(rule));
    if (head.contains("needs")) {
      text.push_back(msg("Look out for {technique}.",
                         msg(technique(head.at("needs").get<std::string>()).name)));
    }
  }
}

std::vector<Problem> problems_for(store::Journals& journals, const store::Assignment& assignment,
                                  const Folder& folder, Language language, const Stop& stop) {
  const Brief brief = read_brief(assignment.brief);
  const std::span<const MarkedTask> dealt = folder.tasks_of(assignment);
  Learner learner = learner_of(journals, folder, assignment);
  std::vector<Problem> problems;
  for (int number = 0; number < brief.count; ++number) {
    const std::string line =
        number < std::ssize(dealt) ? line_of(journals, dealt[number].task) : "";
    const Json head = line.empty() ? deal(brief, learner, number, stop) : Json::parse(line);
    add_problems(head, language, stop, problems);
    // The coach follows a round of drills with a puzzle, and does not dwell on one technique.
    if (number < std::ssize(learner.done)) continue;
    learner.done.push_back({.rulings = std::vector<bool>(head.value("drills", Json()).size())});
    if (const std::optional<coach::Rung> needs = coach::find_rung(head.value("needs", ""))) {
      learner.profile.recent.push_back({*needs, false});
    }
  }
  return problems;
}

}  // namespace

Handouts print_handouts(store::Journals& journals, const store::Assignment& assignment,
                        const std::vector<Folder>& folders, print::Design design,
                        Stop::Seconds patience, const Stop& stop) {
  const Stop enough = Stop().within(patience);
  const Language language = design.language;
  const std::unique_ptr<print::Typesetter> typesetter = print::open_typesetter();
  std::vector<std::string> warnings;
  // One name that no font can show must not keep a whole class from its sheets.
  const auto printable = [&](const std::string& text, const std::string& substitute) {
    try {
      return typesetter->accept(text, Message('"' + text + '"'));
    } catch (const Error& error) {
      warnings.push_back(
          msg("{problem}, so it is printed as {substitute}", error.message(), substitute)
              .in(language));
      return substitute;
    }
  };
  design.title = printable(design.title, "Sudoku");
  design.author = printable(design.author, "Redgrid");
  print::Worksheets sheets(std::move(design), *typesetter);

  const bool is_same = read_brief(assignment.brief).is_same;
  const std::vector<Folder> nobody(1);
  std::vector<Problem> problems;
  std::size_t printed = 0;
  for (const Folder& folder : folders.empty() ? nobody : folders) {
    const std::string name = printable(
        folder.student.name, msg("Student {number}", folder.student.number + 1).in(language));
    if (!is_same || printed == 0) {
      problems = problems_for(journals, assignment, folder, language, stop);
      sheets.add_to_key(is_same ? "" : name, problems);
    }
    sheets.add_sheet(name, problems);
    ++printed;
    if (enough.requested() || stop.requested()) break;
  }
  print::Book book = sheets.finish();
  book.warnings = std::move(warnings);
  return {std::move(book), std::min(printed, folders.size())};
}

}  // namespace redgrid::classes
