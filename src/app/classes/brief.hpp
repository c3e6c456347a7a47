#pragma once

// What a teacher asks for in an assignment. Each student's tasks are made from it as needed.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "redgrid/api/schema.hpp"
#include "redgrid/base/language.hpp"
#include "redgrid/coach/policy.hpp"
#include "redgrid/generate/variants/kinds.hpp"

namespace redgrid::classes {

inline constexpr int kMostTasks = 50;

enum class Kind { Search, Puzzles, Drills, Coach };
inline constexpr auto kKindNames = names_of<Kind>("search", "puzzles", "drills", "coach");

struct Brief {
  Kind kind;
  int count;  ///< Of tasks: exercises, puzzles, or rounds of drills.
  std::uint64_t seed;
  bool is_same;  ///< For every student.
  std::vector<std::string> locked;

  std::vector<std::string> own;  ///< A variant's line has its setter's words too.
  Shape shape;
  std::optional<Level> level;
  Kinds rules;
  const Technique* technique = nullptr;  ///< For the coach's choice, the hardest that may be set.
  std::vector<coach::Policy> policies;   ///< The arms of a study.
  api::Json search;                      ///< The recipe of an exercise.

  /// The arm of a study for the student who joined after `number` others. Each run of as many
  /// students as there are arms is shared out among them at random, so the arms stay level.
  std::optional<coach::Policy> policy_for(std::int64_t number) const;
  /// Empty if this is no study.
  std::string policy_name_for(std::int64_t number) const;
};

std::vector<api::Field> brief_fields();

/// The brief in a request that fits those fields, in the form that is stored. Throws an Error if
/// its fields do not go together, or one of the teacher's puzzles is not proper.
std::string settle_brief(const api::Json& request, Language language, const Stop& stop);
Brief read_brief(const std::string& stored);

/// Of a puzzle's line in a brief or a task.
Grid givens_in(std::string_view line);

}  // namespace redgrid::classes
