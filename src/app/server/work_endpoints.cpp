#include <cmath>

#include <fmt/format.h>

#include "app/classes/exports.hpp"
#include "app/classes/handouts.hpp"
#include "app/classes/reports.hpp"
#include "app/server/class_request.hpp"
#include "redgrid/base/lists.hpp"

namespace redgrid::server {
namespace {

using namespace api::schema;
using api::Field;
using api::Json;
using api::json_body;
using classes::Folder;

constexpr const char* kCsv = "text/csv";

/// How long the table may spend on marking, and worksheets on making puzzles.
constexpr std::chrono::milliseconds kTablePatience{400};
constexpr std::chrono::seconds kPrintingPatience{5};

Field due_field() {
  return optional("due", text(), "Such as 2026-01-05T17:00:00+07:00. If empty, it is never due");
}

std::int64_t read_due(const std::string& time) {
  return time.empty() ? 0 : std::llround(coach::date_or_error(time) * 24 * 3600);
}

Response set_assignment(const ClassRequest& asked) {
  store::Assignment assignment{
      .title = plain_name(asked.fields.at("title")),
      .due = read_due(asked.fields.value("due", "")),
      .brief = classes::settle_brief(asked.fields, asked.request.language, asked.stop)};
  // What cannot be made must fail the teacher now, and not a class later.
  classes::deal(classes::read_brief(assignment.brief), {}, 0, asked.stop);
  assignment.id = asked.classes.set(asked.member.of, assignment);
  return respond(classes::assignment_json(assignment, true));
}

Response change_assignment(const ClassRequest& asked) {
  store::Assignment changed = asked.assignment();
  changed.title = plain_name(asked.fields.value("title", changed.title));
  if (asked.fields.contains("due")) changed.due = read_due(asked.fields.at("due"));
  asked.classes.change(changed);
  return respond(classes::assignment_json(changed, true));
}

Response delete_assignment(const ClassRequest& asked) {
  asked.classes.withdraw(asked.assignment());
  return respond(Json::object());
}

Response give_next_task(const ClassRequest& asked) {
  const std::optional<std::string> line =
      classes::next_task(asked.classes.journals(), asked.member, asked.assignment(), asked.stop);
  return respond(line ? Json{{"line", *line}} : Json::object());
}

std::vector<Folder> folders_of(const ClassRequest& asked, std::vector<store::Student> students,
                               std::optional<Stop::Seconds> patience = {}) {
  return classes::marked_folders(asked.classes.journals(), std::move(students), asked.stop,
                                 patience);
}

Response print_worksheets(const ClassRequest& asked) {
  const store::Assignment assignment = asked.assignment();
  std::vector<store::Student> students = asked.classes.students(asked.member.of);
  const std::size_t from = asked.fields.at("from");
  if (from > 0 && from >= students.size()) throw Error("'from' is past the last student");
  students.erase(students.begin(), students.begin() + static_cast<std::ptrdiff_t>(from));
  const std::string note = asked.fields.value("note", "");
  const classes::Handouts handouts = classes::print_handouts(
      asked.classes.journals(), assignment, folders_of(asked, students, kTablePatience),
      {.paper = print::make_paper(asked.fields.at("paper").get<std::string>()),
       .title = assignment.title,
       .author = asked.member.of.name + (note.empty() ? "" : " · " + plain_name(note)),
       .language = asked.request.language},
      kPrintingPatience, asked.stop);
  Json json{{"pdf", print::to_base64(handouts.book.pdf)},
            {"pages", handouts.book.pages},
            {"warnings", handouts.book.warnings}};
  if (handouts.students < students.size()) json["next"] = from + handouts.students;
  return respond(json);
}

Response show_table(const ClassRequest& asked) {
  return respond(
      table_json(folders_of(asked, asked.classes.students(asked.member.of), kTablePatience),
                 asked.classes.assignments(asked.member.of), asked.request.language));
}

Response show_student(const ClassRequest& asked) {
  return respond(folder_json(folders_of(asked, {asked.student()}).front(),
                             asked.classes.assignments(asked.member.of), asked.request.language));
}

Response show_task(const ClassRequest& asked) {
  const std::vector<Folder> folders = folders_of(asked, {asked.student()});
  for (const auto& [task, mark] : folders.front().tasks) {
    if (std::to_string(task.game) != asked.request.parameters.at("task")) continue;
    const std::string line = line_of(asked.classes.journals(), task);
    if (line.empty()) break;
    return respond({{"line", coach::write_game(as_marked(coach::read_game(line), mark))}});
  }
  throw asked.not_found();
}

Response as_download(const std::string& name, const std::string& media_type, std::string body) {
  Response response = respond_with(media_type + "; charset=utf-8", std::move(body));
  response.headers.emplace("Content-Disposition", fmt::format("attachment; filename={}", name));
  return response;
}

Response export_marks(const ClassRequest& asked) {
  return as_download("marks.csv", kCsv,
                     marks_csv(folders_of(asked, asked.classes.students(asked.member.of)),
                               asked.classes.assignments(asked.member.of)));
}

/// A file that is written a student at a time.
struct Export {
  store::Journals& journals;
  std::vector<store::Student> students;
  std::vector<store::Assignment> assignments;
  decltype(classes::moves_csv)* write;
};

Task rest_of(const std::shared_ptr<const Export>& file, std::size_t student) {
  if (student == file->students.size()) return nullptr;
  return [file, student](const Stop& stop) {
    return guarded({}, [&] {
      const std::vector<Folder> folders =
          classes::marked_folders(file->journals, {file->students[student]}, stop);
      return Response{.body = file->write(file->journals, folders.front(), file->assignments),
                      .rest = rest_of(file, student + 1)};
    });
  };
}

/// In the order of the pseudonyms, since that of the names would give them away.
Response under_pseudonyms(const ClassRequest& asked, Response head,
                          decltype(classes::moves_csv)* write) {
  std::vector<store::Student> students = asked.classes.students(asked.member.of);
  sort_lightest_first(students, [](const store::Student& student) { return student.pseudonym; });
  head.rest =
      rest_of(std::make_shared<Export>(Export{asked.classes.journals(), std::move(students),
                                              asked.classes.assignments(asked.member.of), write}),
              0);
  return head;
}

Response export_moves(const ClassRequest& asked) {
  return under_pseudonyms(asked, as_download("moves.csv", kCsv, classes::moves_csv_head()),
                          classes::moves_csv);
}

Response export_journals(const ClassRequest& asked) {
  return under_pseudonyms(asked, as_download("journals.jsonl", kJsonLines, ""),
                          classes::journal_lines);
}

std::vector<ClassRoute> setting_routes() {
  const api::Body assignment{"application/json", classes::assignment_schema()};
  const std::string one = "/assignments/{assignment}";
  const std::vector<Field> setting =
      std::vector{required("title", text(), "For the students"), due_field()} +
      classes::brief_fields();
  const std::vector<Field> changing{optional("title", text(), "The new one"), due_field()};
  const api::Body task =
      json_body({optional("line", text(), "Of the student's journal. Absent once all are over")});
  const std::vector<Field> printing{
      defaulted("paper", choice({"a4", "letter"}), "a4", "Its size"),
      optional("note", text(), "Goes after the class's name, as a due date might"),
      defaulted("from", integer(0, store::kMostStudents), 0, "The `next` of the last answer")};
  const api::Body printed =
      json_body({required("pdf", text(), "The file, in base64"),
                 required("pages", integer(), "How many it has"),
                 required("warnings", list(text()), "About names that could not be printed"),
                 optional("next", integer(), "If time ran short: ask from here for the rest")});
  return {{"POST", "/assignments", Role::Teacher, Queue::Transfer, "assignment-set", "Set work",
           assignment, set_assignment, setting},
          {"POST", one, Role::Teacher, Queue::Sync, "assignment-change",
           "Change an assignment's title or due date", assignment, change_assignment, changing},
          {"DELETE", one, Role::Teacher, Queue::Transfer, "assignment-delete",
           "Delete an assignment and its marks", json_body({}), delete_assignment},
          {"POST", one + "/next", Role::Student, Queue::Engine, "assignment-next",
           "The first task that is not over. Its moves go to POST /journal, as any game's do", task,
           give_next_task},
          {"POST", one + "/worksheets", Role::Teacher, Queue::Transfer, "assignment-worksheets",
           "Print a named sheet for each student, and a key", printed, print_worksheets, printing}};
}

std::vector<ClassRoute> result_routes() {
  return {
      {"GET", "/table", Role::Teacher, Queue::Engine, "class-table",
       "How each student stands, their skills, and the commonest mistakes",
       json_body(classes::table_fields()), show_table},
      {"GET", "/students/{student}", Role::Teacher, Queue::Engine, "student",
       "The marks of a student's tasks", json_body(classes::folder_fields()), show_student},
      {"GET", "/students/{student}/tasks/{task}", Role::Teacher, Queue::Engine, "student-task",
       "The moves of a task", json_body({required("line", text(), "As in a journal")}), show_task},
      {"GET", "/marks.csv", Role::Teacher, Queue::Engine, "class-marks",
       "A row for each student, with their name", api::raw_body(kCsv), export_marks},
      {"GET", "/moves.csv", Role::Teacher, Queue::Transfer, "class-moves",
       "A row for each move, under pseudonyms", api::raw_body(kCsv), export_moves},
      {"GET", "/journals.jsonl", Role::Teacher, Queue::Transfer, "class-journals",
       "All the work under pseudonyms, for `redgrid coach fit`", api::raw_body(kJsonLines),
       export_journals}};
}

}  // namespace

std::vector<Endpoint> work_endpoints(store::Classes& classes) {
  return class_endpoints(classes, setting_routes()) + class_endpoints(classes, result_routes());
}

}  // namespace redgrid::server
