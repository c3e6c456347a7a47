#include "app/classes/reports.hpp"

#include <ctime>
#include <map>

#include "redgrid/api/json/results.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/coach/standing.hpp"

namespace redgrid::classes {
namespace {

using namespace api::schema;
using api::Field;
using api::Json;
using api::list_of;

constexpr std::size_t kCommonest = 16;
constexpr std::size_t kMostNamed = 30;

/// Of a task's `Mark`, or an assignment's `Standing`.
void add_mark(Json& json, const auto& mark) {
  json["score"] = to_hundredths(mark.score);
  json["hints"] = mark.hints;
  json["wrong"] = mark.wrong;
  json["ms"] = mark.ms;
  if (mark.broke_lock) json["broke_lock"] = true;
}

std::vector<Field> mark_fields() {
  return {required("score", number(), "A point at most for each task"),
          required("hints", integer(), "With revealed cells and other looks at the solution"),
          required("wrong", integer(), "Digits or answers"),
          required("ms", integer(), "Playing time, as the student's device reports it"),
          optional("late", boolean(), "Some move arrived after it was due"),
          optional("broke_lock", boolean(), "Some task scored 0 for using help that was locked")};
}

Json standing_json(const Standing& standing) {
  Json json{{"state", kStateNames[standing.state]}, {"done", standing.done}};
  if (standing.is_late) json["late"] = true;
  add_mark(json, standing);
  return json;
}

std::vector<Field> standing_fields() {
  return std::vector{required("state", choice(kStateNames), "Of the assignment as a whole"),
                     required("done", integer(), "How many of its tasks are over")} +
         mark_fields();
}

/// How often each kind of mistake was made, and by how many.
class Tally {
 public:
  void add(std::int64_t student, std::span<const MarkedTask> tasks) {
    for (const MarkedTask& at : tasks) {
      for (const auto& [kind, times] : at.mark.mistakes) {
        Count& count = counts_[kind];
        count.times += times;
        if (std::exchange(count.last_student, student) == student) continue;
        if (count.who.size() < kMostNamed) count.who.push_back(student);
        ++count.students;
      }
    }
  }

  Json commonest(Language language) const {
    std::vector<std::pair<std::string, Count>> all(counts_.begin(), counts_.end());
    sort_lightest_first(
        all, [](const auto& one) { return std::pair(-one.second.students, -one.second.times); });
    all.resize(std::min(all.size(), kCommonest));
    return list_of(all, [&](const auto& one) {
      return Json{{"kind", one.first},
                  {"label", label_of_mistake(one.first).in(language)},
                  {"students", one.second.students},
                  {"times", one.second.times},
                  {"who", one.second.who}};
    });
  }

  static api::Schema schema() {
    return list(
        object({required("kind", text(), "For programs"), required("label", text(), "For people"),
                required("students", integer(), "How many made it"),
                required("times", integer(), "How often, in all"),
                required("who", list(integer()), "The ids of the first 30 of them")}));
  }

 private:
  struct Count {
    int students = 0;
    int times = 0;
    std::int64_t last_student = 0;
    std::vector<std::int64_t> who;
  };

  std::map<std::string, Count> counts_;
};

Json column_json(const store::Assignment& assignment, const std::vector<Folder>& folders,
                 Language language) {
  const Brief brief = read_brief(assignment.brief);
  const std::int64_t now = std::time(nullptr);
  Tally tally;
  Json standings = list_of(folders, [&](const Folder& folder) {
    const std::span<const MarkedTask> tasks = folder.tasks_of(assignment);
    tally.add(folder.student.id, tasks);
    Json json = standing_json(standing_of(tasks, brief.count, assignment.due, now));
    if (!brief.policies.empty()) json["policy"] = brief.policy_name_for(folder.student.number);
    return json;
  });
  Json column = assignment_json(assignment, true);
  column["standings"] = std::move(standings);
  column["mistakes"] = tally.commonest(language);
  return column;
}

std::vector<Field> assignment_fields() {
  return {required("assignment", integer(), "Its id"),
          required("title", text(), "The teacher's"),
          optional("due", text(), "In UTC"),
          required("kind", choice(kKindNames), "Of work"),
          required("count", integer(), "Of tasks"),
          required("locked", list(text()), "What students may not use"),
          optional("brief", object(brief_fields()), "As it was set. Only for the teacher")};
}

}  // namespace

Json assignment_json(const store::Assignment& assignment, bool is_for_teacher) {
  const Json brief = Json::parse(assignment.brief);
  Json json{{"assignment", assignment.id},
            {"title", assignment.title},
            {"kind", brief.at("kind")},
            {"count", brief.at("count")},
            {"locked", brief.value("locked", Json::array())}};
  if (assignment.due != 0) json["due"] = coach::in_utc(assignment.due);
  if (is_for_teacher) json["brief"] = brief;
  return json;
}

Json assignment_json(const store::Assignment& assignment, const Folder& folder) {
  Json json = assignment_json(assignment, false);
  json["standing"] = standing_json(standing_of(folder.tasks_of(assignment), json.at("count"),
                                               assignment.due, std::time(nullptr)));
  return json;
}

api::Schema assignment_schema() {
  return object(assignment_fields() +
                std::vector{optional("standing", object(standing_fields()), "A student's own")});
}

Json table_json(const std::vector<Folder>& folders,
                const std::vector<store::Assignment>& assignments, Language language) {
  Tally tally;
  std::size_t unmarked = 0;
  Json students = list_of(folders, [&](const Folder& folder) {
    const store::Student& student = folder.student;
    tally.add(student.id, folder.tasks);
    unmarked += count_if(folder.tasks, [](const auto& at) { return at.task.awaits_marking(); });
    return Json{{"student", student.id},
                {"name", student.name},
                {"skills", student.skills.empty() ? Json::array() : Json::parse(student.skills)}};
  });
  Json table = Json::object();
  table["students"] = std::move(students);
  table["assignments"] = list_of(assignments, [&](const store::Assignment& assignment) {
    return column_json(assignment, folders, language);
  });
  table["mistakes"] = tally.commonest(language);
  table["unmarked"] = unmarked;
  return table;
}

std::vector<Field> table_fields() {
  const api::Schema skill =
      object({required("technique", text(), "Its id"), required("mastery", number(), "From 0 to 1"),
              required("standing", choice(coach::kStandingNames), "In a word")});
  const api::Schema student =
      object({required("student", integer(), "Their id"), required("name", text(), "Unique"),
              required("skills", list(skill), "Those that their finished tasks have shown")});
  const api::Schema standing =
      object(standing_fields() + std::vector{optional("policy", text(), "Their arm of a study")});
  const api::Schema column = object(
      assignment_fields() +
      std::vector{required("standings", list(standing), "One for each student, in their order"),
                  required("mistakes", Tally::schema(), "The commonest")});
  return {required("students", list(student), "By name"),
          required("assignments", list(column), "The oldest first"),
          required("mistakes", Tally::schema(), "The commonest in all the work"),
          required("unmarked", integer(), "Tasks whose latest moves the next request will mark")};
}

Json folder_json(const Folder& folder, const std::vector<store::Assignment>& assignments,
                 Language language) {
  Json tasks = Json::array();
  for (const store::Assignment& assignment : assignments) {
    for (const MarkedTask& at : folder.tasks_of(assignment)) {
      Tally tally;
      tally.add(folder.student.id, {&at, 1});
      Json json{{"task", at.task.game},
                {"assignment", at.task.assignment},
                {"number", at.task.number + 1},
                {"over", at.mark.is_over},
                {"mistakes", tally.commonest(language)}};
      if (at.is_late_for(assignment.due)) json["late"] = true;
      add_mark(json, at.mark);
      tasks.push_back(std::move(json));
    }
  }
  return {{"name", folder.student.name}, {"tasks", std::move(tasks)}};
}

std::vector<Field> folder_fields() {
  const api::Schema task =
      object(std::vector{required("task", integer(), "Its id"),
                         required("assignment", integer(), "That one's id"),
                         required("number", integer(), "In the assignment, from 1"),
                         required("over", boolean(), "Whether the mark is final"),
                         required("mistakes", Tally::schema(), "The commonest")} +
             mark_fields());
  return {required("name", text(), "The student's"),
          required("tasks", list(task), "Those that have been dealt to them")};
}

}  // namespace redgrid::classes
