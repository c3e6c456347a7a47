#include "redgrid/formats/columns.hpp"

#include "redgrid/formats/json.hpp"

namespace redgrid::formats {
namespace {

std::string unescaped(std::string_view quoted) {
  if (!contains(quoted, "\\")) return to_utf8(quoted.substr(1, quoted.size() - 2));
  std::string text = to_utf8(quoted);
  const Json parsed = Json::parse(text, nullptr, false);
  return parsed.is_string() ? parsed.get<std::string>() : text;
}

}  // namespace

const Column* find_column(const Columns& columns, std::string_view name) {
  for (const Column& column : columns) {
    if (column.name.size() == name.size() && lower(column.name) == name) return &column;
  }
  return nullptr;
}

std::string unnamed_column(std::size_t index) { return fmt::format("column_{}", index + 1); }

bool holds_attempt(std::string_view name) { return is_one_of(lower(name), "answer steps"); }

/// A number is never parsed, so it keeps all its digits.
Column json_column(std::string_view key, std::string_view value) {
  if (value.starts_with('"')) return {unescaped(key), unescaped(value)};
  std::string text;
  for (const std::string_view line : words(value, Chars("\r\n"))) text += to_utf8(trim(line));
  const bool is_valid = is_json(text);  // The reader lets a list end in a comma.
  return {unescaped(key), std::move(text), is_valid};
}

}  // namespace redgrid::formats
