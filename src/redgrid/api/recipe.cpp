#include "redgrid/api/recipe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "redgrid/api/mask.hpp"
#include "redgrid/api/operation.hpp"

namespace redgrid::api {
namespace {

template <class Value>
std::optional<Value> value_if_given(const Json& fields, const char* name) {
  return fields.contains(name) ? std::optional(fields.at(name).get<Value>()) : std::nullopt;
}

}  // namespace

std::vector<Field> recipe_fields() {
  using namespace schema;
  return {
      optional("rules", list(choice(kKindNames)), "The kinds of variant to mix"),
      optional("boxes", text(), "The rows and columns of a box, such as 3x2"),
      optional("level", choice(kLevelNames), "One that `levels` lists for this size"),
      optional("needs", text(), "The id of the hardest technique needed"),
      optional("se", list(number(), 1, 2), "The lowest and highest Sudoku Explainer rating"),
      optional("minutes", list(number(), 1, 2), "The fewest and the most, for a typical player"),
      optional("mask", text(), "A grid in which x marks each given. It gives the size too"),
      optional("clues", list(integer(0, kMaxSize * kMaxSize), 1, 2),
               "The fewest and the most givens")};
}

Recipe read_recipe(const Json& fields) {
  Recipe recipe{
      .symmetry = read_choice(fields, "symmetry", kSymmetryNames).value_or(Symmetry::None),
      .level = read_choice(fields, "level", kLevelNames),
      .minimal = fields.value("minimal", false)};
  if (const auto names = fields.value("rules", std::vector<std::string>()); !names.empty()) {
    recipe.kinds = Kinds::named(fmt::to_string(fmt::join(names, ",")));
  }
  if (const auto mask = value_if_given<std::string>(fields, "mask")) recipe.mask = read_mask(*mask);
  recipe.shape = board_for(value_if_given<int>(fields, "size"),
                           value_if_given<std::string>(fields, "boxes"), recipe.kinds, recipe.mask);
  if (const auto id = value_if_given<std::string>(fields, "needs")) recipe.needs = &technique(*id);
  if (const auto ends = value_if_given<std::vector<double>>(fields, "se")) {
    recipe.se = RatingRange{in_tenths(ends->front()), in_tenths(ends->back())};
  }
  if (const auto ends = value_if_given<std::vector<double>>(fields, "minutes")) {
    recipe.minutes = MinutesRange{ends->front(), ends->back()};
  }
  if (const auto ends = value_if_given<std::vector<int>>(fields, "clues")) {
    recipe.given_count = GivenRange{ends->front(), ends->back()};
  }
  validate(recipe);
  return recipe;
}

Recipe read_recipe_with_default_size(Json fields) {
  if (fields.at("size") == Shape().size()) fields.erase("size");
  return read_recipe(fields);
}

}  // namespace redgrid::api
