#pragma once

// What kind of puzzle to make, as a request or a book's chapter says it.

#include <vector>

#include "redgrid/api/schema.hpp"
#include "redgrid/generate/recipe.hpp"

namespace redgrid::api {

/// All optional. Whoever uses them adds "size", "symmetry" and "minimal", with or without defaults.
std::vector<Field> recipe_fields();

/// From those fields, and no others. Throws an Error if no such puzzle can be made.
Recipe read_recipe(const Json& fields);
/// The same where "size" is never absent but 9 by default, which gives way to "boxes" or "mask".
Recipe read_recipe_with_default_size(Json fields);

}  // namespace redgrid::api
