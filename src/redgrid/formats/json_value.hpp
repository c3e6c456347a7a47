#pragma once

// What the readers of JSON share. Only they include this, as it is slow to compile.

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "redgrid/formats/cells.hpp"

namespace redgrid::formats {

using Json = nlohmann::json;

/// One puzzle. Throws a SyntaxError unless it is JSON, and an Error past a limit. A field that is
/// past the limit by itself, as the steps that Redgrid writes beside a puzzle may be, is not read.
Json parse_json(std::string_view text);

/// Whether the value is anything but null, false or empty.
bool is_set(const Json& value);

/// Empty if the object has no such field. Throws an Error if it is not text.
std::string text_field(const Json& object, const char* name);

/// A number or a text as a cell. Null is a blank.
std::string cell_text(const Json& value);

/// Throws an Error unless the rows are arrays that make a square.
void check_square(const Json& rows);

/// Throws an Error that names the field which adds a rule.
[[noreturn]] void refuse_rule(std::string_view name);

}  // namespace redgrid::formats
