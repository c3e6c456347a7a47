#include "redgrid/formats/json.hpp"

namespace redgrid::formats {

void check_json(std::string_view text, std::size_t most_fields) {
  std::array<std::size_t, kMaxDepth + 1> fields{};
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char sign = text[i];
    if (sign == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (sign == '\\') ++i;
    } else if (sign == '[' || sign == '{') {
      check_depth(++depth);
      fields[depth] = 0;
    } else if (sign == ']' || sign == '}') {
      if (depth > 0) --depth;
    } else if (sign == ':' && ++fields[depth] > most_fields) {
      throw Error(fmt::format("an object has more than {} fields", most_fields));
    }
  }
}

bool is_json(std::string_view text) { return text.find('\0') == kNowhere && Json::accept(text); }

Json parse_json(std::string_view text) {
  check_puzzle_size(text);
  check_json(text);
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded()) {  // A title may be in any encoding.
    std::string ascii(text);
    std::replace_if(ascii.begin(), ascii.end(), [](char c) { return (c & 0x80) != 0; }, '?');
    value = Json::parse(ascii, nullptr, false);
  }
  if (value.is_discarded()) throw Error(msg("not valid JSON"));
  return value;
}

std::string text_field(const Json& object, const char* name) {
  const Json field = object.value(name, Json());
  if (field.is_null()) return "";
  if (!field.is_string()) throw Error(msg("'{field}' must be text", std::string(name)));
  return field.get<std::string>();
}

std::string cell_text(const Json& value) {
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  return value.is_string() ? std::string(trim(to_ascii(value.get<std::string>()))) : value.dump();
}

void check_square(const Json& rows) {
  if (!rows.is_array() || rows.empty()) throw Error(msg("the grid is not a list of rows"));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::size_t width = rows[row].is_array() ? rows[row].size() : 0;
    if (width == rows.size()) continue;
    throw Error(plural("row {row} has {count} cell, but the grid has {rows} rows",
                       "row {row} has {count} cells, but the grid has {rows} rows", width, row + 1,
                       rows.size()));
  }
}

bool is_off(const Json& value) {
  return value.empty() || value == false || (value.is_string() && cell_text(value).empty());
}

const Json& member(const Json& object, std::string_view name) {
  static const Json missing;
  const auto found = object.find(name);
  return found == object.end() ? missing : *found;
}

const Json::array_t& items(const Json& list, std::string_view name) {
  static const Json::array_t none;
  if (list.is_array()) return list.get_ref<const Json::array_t&>();
  if (is_off(list)) return none;
  throw Error(msg("'{field}' must be a list", name));
}

std::optional<int> to_integer(const Json& value) {
  constexpr std::uint32_t kLargest = 1'000'000;
  if (value.is_structured() || value.is_null()) return std::nullopt;
  std::string text = cell_text(value);
  if (value.is_number_float() && text.ends_with(".0")) text.resize(text.size() - 2);
  const std::optional<std::uint32_t> number = to_number(text);
  return number ? std::optional(static_cast<int>(std::min(*number, kLargest))) : std::nullopt;
}

}  // namespace redgrid::formats
