#pragma once

// An exercise and its answers as a journal holds them.

#include <optional>
#include <vector>

#include "redgrid/api/schema.hpp"
#include "redgrid/exercise/answer.hpp"

namespace redgrid::api {

/// Checks these fields of an object, fills in their defaults, and drops any others.
Json known_fields(const Json& object, const std::vector<Field>& fields);

Field exercise_kind_field();

/// The `search` in the head of a line.
Json exercise_search_json(const exercise::Exercise& exercise);
/// Throws an Error that says what is wrong with `search`.
exercise::Exercise read_exercise(const Grid& puzzle, const Json& search);

/// Nothing unless the move is an answer. A field that does not fit the board counts as absent.
std::optional<exercise::Answer> read_exercise_answer(const Json& move, const Shape& shape);

/// The exercise with the size of its tree, its task and, if asked for, its key.
Json exercise_json(const exercise::Exercise& exercise, bool with_key, Language language);
std::vector<Field> exercise_json_fields();

}  // namespace redgrid::api
