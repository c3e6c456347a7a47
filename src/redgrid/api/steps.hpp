#pragma once

// The JSON of steps and what is made of them, for `--json` and the API alike.

#include "redgrid/api/results.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::api {

Json step_json(const Step& step, Shape shape);
Json deduction_json(const Deduction& deduction, Alphabet alphabet = {});
/// In place of a deduction, for a puzzle that is not known to be proper.
Json no_deduction_json(Verdict verdict);

}  // namespace redgrid::api
