#pragma once

// JSON from outside. Only its readers include this, as it is slow to compile.

#include <nlohmann/json.hpp>

#include "redgrid/formats/codec.hpp"

namespace redgrid::formats {

using Json = nlohmann::json;

inline constexpr std::string_view kJsonGap = R"({{"verdict":"{}"}})";

/// For all who parse JSON, as copying a value recurses through its depth, and an object that keeps
/// its order takes time quadratic in its fields. Throws a LimitError on depth, and an Error on
/// fields. Builds nothing, so it is safe on any text.
void check_json(std::string_view text, std::size_t most_fields = kNowhere);

/// Whether all of it is. The parser alone would take a zero byte for the end.
bool is_json(std::string_view text);

/// One puzzle. Throws an Error unless it is JSON within the limits.
Json parse_json(std::string_view text);

/// Absent, false, null or an empty list or text.
bool is_off(const Json& value);

/// A member that may be missing, of what may be no object.
const Json& member(const Json& object, std::string_view name);

/// The items of a list, or none if it `is_off`. Throws an Error if it is something else.
const Json::array_t& items(const Json& list, std::string_view name);

/// A whole number, also as text. Nothing for anything else.
std::optional<int> to_integer(const Json& value);

/// Empty if the object has no such field. Throws an Error if it is not text.
std::string text_field(const Json& object, const char* name);

/// A number or a text as a cell. Null is a blank.
std::string cell_text(const Json& value);

/// Throws an Error unless the rows are arrays that make a square.
void check_square(const Json& rows);

/// Of each object around a puzzle, the fields that bear on it. Their values are JSON.
using Surroundings = std::vector<std::shared_ptr<const Fields>>;

/// Reads a grid, an ipuz document, or whatever else stands where a puzzle should.
Entry read_json(std::string_view text, const Surroundings& objects, const ReadOptions& options);

/// The fields of one object as the text that other formats would have.
Fields as_text(const Fields& fields, const Shape& shape);

// Documents that state their own rules. Each throws an Error that names any rule that it cannot
// read.

Entry read_ipuz(const Json& document, const ReadOptions& options);
Shape ipuz_shape(const Json& document);
Entry read_fpuzzles(const Json& document, const ReadOptions& options);
std::string to_fpuzzles(const Entry& entry);
/// Version 2 of Redgrid's. It is written without progress.
Entry read_own_variant(const Json& document, const ReadOptions& options);
std::string own_json(const Entry& entry);

/// Takes a document from the input, if its next line begins one.
bool open_json(Input& input);

}  // namespace redgrid::formats
