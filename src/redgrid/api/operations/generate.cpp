#include "redgrid/generate/generate.hpp"

#include "redgrid/api/json/results.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/api/recipe.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

constexpr int kMostPuzzles = 1000;

std::vector<int> sizes_to_generate() {
  std::vector<int> sizes;
  for (int size = kMinSize; size <= kMaxSize; ++size) {
    if (size <= kRulesSize || Shape::find(size)) sizes.push_back(size);
  }
  return sizes;
}

Json handle_generate(const Json& request, const Stop& stop) {
  const Recipe recipe = read_recipe_with_default_size(request);
  const std::uint64_t seed = read_seed(request);
  const std::size_t count = request.at("count");

  Json puzzles = Json::array();
  for (const ProperPuzzle& puzzle : generate(recipe, seed, 0, count, stop)) {
    puzzles.push_back(puzzle_json(puzzle));
  }
  if (puzzles.size() < count) throw OutOfTime();
  return {{"puzzles", puzzles}, {"seed", seed}};
}

Json handle_levels(const Json& /*request*/, const Stop& /*stop*/) {
  Json sizes = Json::array();
  for (int size : kUsualSizes) {
    const Shape shape = Shape::of(size);
    Json levels = Json::array();
    for (Level level : levels_for(shape)) levels.push_back(kLevelNames[level]);
    sizes.push_back({{"size", size},
                     {"box_height", shape.box_height()},
                     {"box_width", shape.box_width()},
                     {"levels", levels}});
  }
  return {{"sizes", sizes}};
}

}  // namespace

Operation generate_operation() {
  const Schema puzzle = object({required("puzzle", text(), "The givens, or a variant's JSON"),
                                required("solution", text(), "Their one solution"),
                                required("clues", integer(), "The number of givens")});
  const std::vector<Field> own{
      defaulted("count", integer(1, kMostPuzzles), 1, "How many"),
      defaulted("size", integer_among(sizes_to_generate()), 9,
                "The number of cells in a row, unless `boxes` gives it. Prime only for a jigsaw"),
      defaulted("symmetry", choice(kSymmetryNames), "none", "Of the pattern of givens"),
      defaulted("minimal", boolean(), false, "No given may be spare, whatever else is asked"),
      seed_field()};
  return {"generate",
          "Make proper puzzles; minimal ones unless a difficulty or a clue range is given",
          own + recipe_fields(),
          {required("puzzles", list(puzzle), "The same as the command makes from this seed"),
           required("seed", integer(), "The seed that was used")},
          handle_generate};
}

Operation levels_operation() {
  const Schema size = object({required("size", integer(), "Cells along one side"),
                              required("box_height", integer(), "Rows in a box"),
                              required("box_width", integer(), "Columns in a box"),
                              required("levels", list(choice(kLevelNames)), "Easiest first")});
  return {"levels",
          "List the usual board sizes and the levels that can be made at each",
          {},
          {required("sizes", list(size), "Smallest first")},
          handle_levels};
}

}  // namespace redgrid::api
