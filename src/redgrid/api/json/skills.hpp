#pragma once

// The JSON of the neural skills' results, for `--json` and the API alike.

#include "redgrid/api/json/json.hpp"
#include "redgrid/api/schema.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/experiments/paper.hpp"
#include "redgrid/experiments/skill_scores.hpp"
#include "redgrid/neural/skill_set.hpp"
#include "redgrid/neural/solver.hpp"

namespace redgrid::api {

/// The solution, how often each of the solver's skills was used, and the degrees of freedom left.
Json outcome_json(const neural::Outcome& outcome, const neural::Solver& solver,
                  Alphabet alphabet = {});
Json accuracy_json(const neural::Accuracy& accuracy, neural::Task task);
Json skill_score_json(const experiments::SkillScore& score);
Json solver_score_json(const experiments::SolverScore& score);
Json paper_json(const experiments::PaperResult& result);

// What a client of the skills operations carries from one call to the next.

/// One network being trained while someone watches.
struct Session {
  /// Untrained. It trains on few samples, as every call must mine them again.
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
