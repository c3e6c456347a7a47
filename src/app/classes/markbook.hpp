#pragma once

// A class's marks. Work is marked when somebody next looks at it, and the marks are kept, so that
// each finished task is replayed only once.

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "app/classes/dealing.hpp"
#include "app/classes/marking.hpp"
#include "app/store/tasks.hpp"

namespace redgrid::classes {

inline double to_hundredths(double value) { return std::round(100 * value) / 100; }

struct MarkedTask {
  store::Task task;
  Mark mark;

  /// Whether some move reached the server after that time. 0 is no time at all.
  bool is_late_for(std::int64_t due) const { return due != 0 && task.moved_at > due; }
};

/// All of one student's work for a class.
struct Folder {
  store::Student student;
  std::vector<MarkedTask> tasks;  ///< By assignment and number.

  std::span<const MarkedTask> tasks_of(const store::Assignment& assignment) const;
};

/// Marks what awaits it, and throws OutOfTime if stopped. Once it has taken `patience` it marks no
/// more, and leaves the students who are least behind with their earlier marks.
std::vector<Folder> marked_folders(store::Journals& journals, std::vector<store::Student> students,
                                   const Stop& stop, std::optional<Stop::Seconds> patience = {});

Learner learner_of(store::Journals& journals, const Folder& folder,
                   const store::Assignment& assignment);

/// The line of the student's first unfinished task, which is dealt if need be. Nothing once all are
/// finished.
std::optional<std::string> next_task(store::Journals& journals, const store::Membership& member,
                                     const store::Assignment& assignment, const Stop& stop);

enum class State { NotStarted, Started, Stuck, Finished };
inline constexpr auto kStateNames = names_of<State>("not-started", "started", "stuck", "finished");

/// How one student stands with one assignment.
struct Standing {
  State state = State::NotStarted;
  int done = 0;
  double score = 0;  ///< A point at most for each task.
  int hints = 0;
  int wrong = 0;
  std::int64_t ms = 0;
  bool is_late = false;  ///< Some move reached the server after it was due.
  bool broke_lock = false;
};

/// `now` is in seconds since 1970.
Standing standing_of(std::span<const MarkedTask> tasks, int count, std::int64_t due,
                     std::int64_t now);

}  // namespace redgrid::classes
