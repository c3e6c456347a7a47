#pragma once

// The JSON of the neural skills' results, for `--json` and the API alike.

#include "redgrid/api/json.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/experiments/paper.hpp"
#include "redgrid/experiments/skill_scores.hpp"
#include "redgrid/neural/solver.hpp"

namespace redgrid::api {

/// The solution, how often each of the solver's skills was used, and the degrees of freedom left.
Json outcome_json(const neural::Outcome& outcome, const neural::Solver& solver,
                  Alphabet alphabet = {});
Json accuracy_json(const neural::Accuracy& accuracy, neural::Task task);
Json skill_score_json(const experiments::SkillScore& score);
Json solver_score_json(const experiments::SolverScore& score);
Json paper_json(const experiments::PaperResult& result);

}  // namespace redgrid::api
