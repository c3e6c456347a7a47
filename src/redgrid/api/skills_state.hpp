#pragma once

// What a client of the skills operations carries from one call to the next.

#include "redgrid/api/schema.hpp"
#include "redgrid/neural/skill_set.hpp"

namespace redgrid::api {

/// One network being trained while someone watches.
struct Session {
  /// Untrained. Its course has few samples, as every call must mine them again.
  Session(neural::Skill learning, neural::Model model, neural::Task task, std::uint64_t seed);

  neural::Skill skill;
  neural::Training training;
};

Json session_json(const Session& session);
/// Throws an Error unless it is one that `session_json` could have written.
Session read_session(const Json& state);

/// The object in a skill file, so a client can also save it for `--skills`.
Json skill_file_json(const neural::SkillSet& skills);
neural::SkillSet read_skill_file_json(const Json& file);

}  // namespace redgrid::api
