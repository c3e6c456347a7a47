#include "redgrid/generate/example.hpp"

#include "redgrid/api/fields.hpp"
#include "redgrid/api/operations.hpp"
#include "redgrid/api/steps.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

Json handle_example(const Json& request, const Stop& stop) {
  const Technique& wanted = technique(request.at("technique").get<std::string>());
  const std::uint64_t seed = read_seed(request);
  const std::optional<Example> example = example_of(wanted, seed, stop);
  if (!example) throw OutOfTime();
  const Grid& givens = example->puzzle.givens();
  return {{"puzzle", to_line(givens)},
          {"solution", to_line(example->puzzle.solution())},
          {"position", position_json(givens, example->position)},
          {"step", step_json(example->step, givens.shape())},
          {"practice", example->needed},
          {"seed", seed}};
}

}  // namespace

Operation example_operation() {
  return {"example",
          "Make a 9x9 position that shows a technique, however rare, at once",
          {required("technique", text(), "An id that `techniques` lists"), seed_field()},
          {required("puzzle", text(), "The givens"), required("solution", text(), "Their solution"),
           required("position", object(position_fields()), "As `hint` takes it"),
           required("step", step_schema(), "The technique's step in that position"),
           required("practice", boolean(),
                    "Whether the puzzle needs the technique. It does, except for trial"),
           required("seed", integer(), "The seed that was used")},
          handle_example};
}

}  // namespace redgrid::api
