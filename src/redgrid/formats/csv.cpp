#include "redgrid/formats/csv.hpp"

#include <string_view>

namespace redgrid::formats {
namespace {

constexpr auto kNowhere = std::string_view::npos;

bool could_be_formula(std::string_view field) {
  if (field.starts_with('\t') || field.starts_with('\r')) return true;
  const std::size_t first = field.find_first_not_of(" \t\r\n");
  if (first == kNowhere || std::string_view("=+-@").find(field[first]) == kNowhere) return false;
  const bool negative_number =
      field.size() > 1 && field[0] == '-' && field.find_first_not_of("0123456789.", 1) == kNowhere;
  return !negative_number;
}

void append_field(std::string& row, std::string_view field) {
  // Semicolons and tabs part fields in many locales, where they could start a cell of their own.
  const bool quoted = field.find_first_of(",;\t\"\r\n") != kNowhere;
  if (quoted) row += '"';
  if (could_be_formula(field)) row += '\'';
  for (const char c : field) row.append(c == '"' ? 2 : 1, c);
  if (quoted) row += '"';
}

}  // namespace

std::string csv_row(const std::vector<std::string>& fields) {
  std::string row;
  for (const std::string& field : fields) {
    if (&field != &fields.front()) row += ',';
    append_field(row, field);
  }
  return row + '\n';
}

}  // namespace redgrid::formats
