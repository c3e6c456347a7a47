#include "redgrid/formats/json_value.hpp"

#include <fmt/core.h>

#include "redgrid/formats/document.hpp"
#include "redgrid/formats/encoding.hpp"

namespace redgrid::formats {
namespace {

Json parse(std::string_view text, const Json::parser_callback_t& keep) {
  try {
    return Json::parse(text, keep);
  } catch (const Json::parse_error& error) {
    // "[json.exception...] ...: syntax error while parsing value - CAUSE; last read: ..."
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != kNowhere) cause.remove_prefix(dash + 3);
    throw SyntaxError(fmt::format("not valid JSON: {}", cause), error.byte - 1);
  } catch (const Json::out_of_range&) {
    throw Error("the JSON holds a number that is too large");
  }
}

}  // namespace

void check_json(std::string_view text) {
  if (!Json::accept(text)) parse(text, [](auto&&...) { return false; });
}

Json parse_json(std::string_view text) {
  constexpr int kMostValues = 20'000;  // 25x25 cells with all their candidates
  int values = 0;
  bool skipping = false;
  return parse(text, [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > kMaxDepth) throw too_deep();
    if (depth == 1 && event == Json::parse_event_t::key)
      skipping = value == "steps" || value == "moves";
    if (depth > 0 && skipping) return false;
    if (++values > kMostValues) throw Error("the JSON value is too large to be one puzzle");
    return true;
  });
}

bool is_set(const Json& value) {
  if (value.is_string()) return !value.get_ref<const std::string&>().empty();
  return !value.empty() && value != false;
}

std::string text_field(const Json& object, const char* name) {
  const auto field = object.find(name);
  if (field == object.end() || field->is_null()) return "";
  if (!field->is_string()) throw Error(fmt::format("the field '{}' is not text", name));
  return field->get<std::string>();
}

std::string cell_text(const Json& value) {
  return value.is_string() ? std::string(trim(to_ascii(value.get<std::string>()))) : value.dump();
}

void check_square(const Json& rows) {
  if (!rows.is_array() || rows.empty()) throw Error("the grid is not a list of rows");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::size_t width = rows[row].is_array() ? rows[row].size() : 0;
    if (width == rows.size()) continue;
    throw Error(fmt::format("row {} has {}, but the grid has {}", row + 1, counted(width, "cell"),
                            counted(rows.size(), "row")));
  }
}

void refuse_rule(std::string_view name) {
  throw Error(fmt::format("the puzzle has {}, but only classic Sudoku is supported", quote(name)));
}

}  // namespace redgrid::formats
