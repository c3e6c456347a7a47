#include "redgrid/api/fields.hpp"
#include "redgrid/api/operations.hpp"
#include "redgrid/api/steps.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_explain(const Json& request, const Stop& stop) {
  const Grid puzzle = read_puzzle(request);
  const Verdict verdict = solve(puzzle, Proof::Uniqueness, stop).verdict;
  return verdict == Verdict::Unique ? deduction_json(deduce(Position(puzzle)))
                                    : no_deduction_json(verdict);
}

}  // namespace

Operation explain_operation() {
  return {"explain",
          "Solve a proper puzzle step by step, as a person would",
          {puzzle_field()},
          {required("verdict", choice(kVerdictNames), "What the puzzle is"),
           optional("solution", text(), "Where the steps lead"),
           required("steps", list(any_object()),
                    "Each has technique, family, place, eliminate and text, and as its evidence "
                    "pattern (candidates), base and cover (houses)")},
          handle_explain};
}

}  // namespace redgrid::api
