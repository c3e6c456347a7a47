#include "app/classes/markbook.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/format.h>

#include "app/store/secret.hpp"
#include "redgrid/api/json/coach.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/coach/standing.hpp"

namespace redgrid::classes {
namespace {

using api::Json;

// A student is stuck after this long without getting further, or this many mistakes in a row.
constexpr std::int64_t kStuckSeconds = 180;
constexpr int kStuckMistakes = 3;
/// After a longer silence they have put the work aside.
constexpr std::int64_t kSilentSeconds = 20 * 60;

coach::Profile stored_profile(store::Journals& journals, const store::Student& student) {
  const std::string text = profile_of(journals, student);
  return text.empty() ? coach::Profile() : api::read_profile(Json::parse(text));
}

/// What the map of skills needs of a profile.
std::string gist_of(const coach::Profile& profile) {
  Json skills = Json::array();
  for (const coach::Rung rung : coach::all_rungs()) {
    if (profile.skills[rung].seen + profile.skills[rung].missed == 0) continue;
    skills.push_back({{"technique", coach::technique_at(rung).id},
                      {"mastery", to_hundredths(profile.mastery(rung))},
                      {"standing", coach::kStandingNames[coach::standing_of(rung, profile)]}});
  }
  return api::to_text(skills);
}

/// Marks in place. If it throws, nothing may be kept of the folder.
store::Marking mark_folder(store::Journals& journals, Folder& folder, std::int64_t markings,
                           const Stop& stop) {
  store::Marking marking{{folder.student.id, markings}};
  std::optional<coach::Profile> profile;
  for (auto& [task, mark] : folder.tasks) {
    const std::string line = task.awaits_marking() ? line_of(journals, task) : "";
    if (line.empty()) continue;
    const coach::Game game = coach::read_game(line);
    mark = mark_of(game, mark, stop);
    task.marked = task.length = std::ssize(game.moves);
    task.is_over = mark.is_over;
    task.mark = write_mark(mark);
    marking.work.tasks.push_back(task);
    if (!mark.is_over) continue;
    if (!profile) profile = stored_profile(journals, folder.student);
    profile->take_in(as_marked(game, mark), stop);
  }
  if (stop.requested()) throw api::OutOfTime();
  if (profile) {
    folder.student.skills = marking.skills = gist_of(*profile);
    marking.profile = api::to_text(api::profile_json(*profile));
  }
  return marking;
}

std::int64_t unmarked_moves(const Folder& folder) {
  std::int64_t moves = 0;
  for (const auto& [task, mark] : folder.tasks) {
    if (task.awaits_marking()) moves += task.length - task.marked;
  }
  return moves;
}

bool is_stuck(std::span<const MarkedTask> tasks, std::int64_t now) {
  int mistakes = 0;
  for (const MarkedTask& one : tasks) {
    mistakes = (one.mark.score > 0 ? 0 : mistakes) + one.mark.wrong_in_a_row;
  }
  if (mistakes >= kStuckMistakes) return true;
  const auto& [task, mark] = tasks.back();
  if (mark.is_over || task.length == 0) return false;
  const std::int64_t silence = now - task.moved_at;
  return mark.stalled_ms / 1000 + (silence < kSilentSeconds ? silence : 0) >= kStuckSeconds;
}

}  // namespace

std::span<const MarkedTask> Folder::tasks_of(const store::Assignment& assignment) const {
  const auto until = [&](std::int64_t id) {
    return std::partition_point(tasks.begin(), tasks.end(),
                                [&](const MarkedTask& at) { return at.task.assignment < id; });
  };
  return {until(assignment.id), until(assignment.id + 1)};
}

std::vector<Folder> marked_folders(store::Journals& journals, std::vector<store::Student> students,
                                   const Stop& stop, std::optional<Stop::Seconds> patience) {
  struct Backlog {
    std::size_t folder;
    std::int64_t markings;
    std::int64_t moves;
  };
  std::vector<Folder> folders;
  std::vector<Backlog> backlogs;
  for (store::Student& student : students) {
    store::Work work = work_of(journals, student);
    Folder& folder = folders.emplace_back(Folder{std::move(student)});
    for (store::Task& task : work.tasks) {
      Mark mark = read_mark(task.mark);
      folder.tasks.push_back({std::move(task), std::move(mark)});
    }
    if (const std::int64_t moves = unmarked_moves(folder); moves > 0) {
      backlogs.push_back({folders.size() - 1, work.markings, moves});
    }
  }
  sort_lightest_first(backlogs, [](const Backlog& backlog) { return -backlog.moves; });

  const Stop enough = Stop().within(patience);
  std::vector<store::Marking> markings;
  try {
    for (const Backlog& backlog : backlogs) {
      markings.push_back(mark_folder(journals, folders[backlog.folder], backlog.markings, stop));
      if (enough.requested()) break;
    }
  } catch (const api::OutOfTime&) {
    save_markings(journals, markings);  // The next request goes on from here.
    throw;
  }
  save_markings(journals, markings);
  return folders;
}

Learner learner_of(store::Journals& journals, const Folder& folder,
                   const store::Assignment& assignment) {
  Learner learner{folder.student.number, stored_profile(journals, folder.student)};
  for (const MarkedTask& at : folder.tasks_of(assignment)) {
    if (at.mark.is_over) learner.done.push_back(at.mark);
  }
  return learner;
}

std::optional<std::string> next_task(store::Journals& journals, const store::Membership& member,
                                     const store::Assignment& assignment, const Stop& stop) {
  const Brief brief = read_brief(assignment.brief);
  for (;;) {
    const Folder folder = marked_folders(journals, {*member.student}, stop).front();
    const std::span<const MarkedTask> tasks = folder.tasks_of(assignment);
    if (!tasks.empty() && !tasks.back().mark.is_over) return line_of(journals, tasks.back().task);
    const int number = static_cast<int>(tasks.size());
    if (number == brief.count) return std::nullopt;

    Json line{{"version", 1},
              {"id", store::fresh_secret().substr(0, 24)},
              {"started", coach::in_utc(std::time(nullptr))},
              {"assignment", fmt::format("{}.{}", member.of.id, assignment.id)},
              {"moves", Json::array()}};
    line.update(deal(brief, learner_of(journals, folder, assignment), number, stop));
    if (line.value("puzzle", "").starts_with('{')) line["version"] = 2;
    deal_task(journals, folder.student, assignment, number, coach::read_game(api::to_text(line)));
  }
}

Standing standing_of(std::span<const MarkedTask> tasks, int count, std::int64_t due,
                     std::int64_t now) {
  if (tasks.empty()) return {};
  Standing standing;
  for (const MarkedTask& at : tasks) {
    const Mark& mark = at.mark;
    standing.done += mark.is_over ? 1 : 0;
    standing.score += mark.score;
    standing.hints += mark.hints;
    standing.wrong += mark.wrong;
    standing.ms += mark.ms;
    standing.is_late = standing.is_late || at.is_late_for(due);
    standing.broke_lock = standing.broke_lock || mark.broke_lock;
  }
  standing.score = to_hundredths(standing.score);
  standing.state = standing.done == count ? State::Finished
                   : is_stuck(tasks, now) ? State::Stuck
                                          : State::Started;
  return standing;
}

}  // namespace redgrid::classes
