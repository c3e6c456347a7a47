#pragma once

// The JSON of the solver's, the generator's and the ladder's results, for `--json` and the API
// alike.

#include "redgrid/api/json.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/generate/minimize.hpp"
#include "redgrid/logic/deduce.hpp"
#include "redgrid/search/diagnosis.hpp"

namespace redgrid::api {

Json verdict_json(Verdict verdict);
Json solution_json(const Solution& solution, Alphabet alphabet = {});
Json count_json(Count count);
Json diagnosis_json(const Diagnosis& diagnosis, const Grid& puzzle, Alphabet alphabet = {});
Json minimal_json(const Minimized& minimized, Alphabet alphabet = {});
Json puzzle_json(const ProperPuzzle& puzzle);
Json step_json(const Step& step, Shape shape);
Json deduction_json(const Deduction& deduction, Alphabet alphabet = {});
/// In place of a deduction, for a puzzle that is not known to be proper.
Json no_deduction_json(Verdict verdict);

}  // namespace redgrid::api
