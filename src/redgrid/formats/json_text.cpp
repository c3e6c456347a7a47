#include "redgrid/formats/json_text.hpp"

#include <algorithm>

#include "redgrid/formats/document.hpp"
#include "redgrid/formats/text.hpp"

namespace redgrid::formats {

bool JsonScanner::begins_next_value(char c) const {
  if (open_.empty() || (previous_ != '\n' && previous_ != '\r') || c != open_.front()) return false;
  const bool value_expected =
      last_token_ == '[' || last_token_ == ':' || (last_token_ == ',' && open_.back() == '[');
  return !value_expected;
}

std::optional<std::size_t> JsonScanner::scan(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size(); previous_ = bytes[at++]) {
    const char c = bytes[at];
    if (in_string_) {
      in_string_ = c != '\n' && c != '\r' && (escaped_ || c != '"');
      escaped_ = !escaped_ && c == '\\';
    } else if (c == '{' || c == '[') {
      if (begins_next_value(c)) return at;
      open_ += c;
      if (open_.size() > kMaxDepth) throw too_deep(at);
    } else if ((c == '}' || c == ']') && !open_.empty()) {
      open_.pop_back();
      if (open_.empty()) return at + 1;
    } else {
      in_string_ = c == '"';
    }
    if (!kSpaces.has(c)) last_token_ = in_string_ ? '"' : c;
  }
  return std::nullopt;
}

std::string_view take_item(std::string_view& inside) {
  inside.remove_prefix(std::min(inside.find_first_not_of(" \t\r\n,:"), inside.size()));
  std::size_t length = 0;
  if (inside.starts_with('{') || inside.starts_with('[')) {
    length = JsonScanner().scan(inside).value_or(inside.size());
  } else if (inside.starts_with('"')) {
    for (length = 1; length < inside.size() && inside[length] != '"';) {
      length += inside[length] == '\\' ? 2 : 1;
    }
    ++length;
  } else {
    length = inside.find_first_of(" \t\r\n,]}");
  }
  const std::string_view item = inside.substr(0, length);
  inside.remove_prefix(item.size());
  return item;
}

}  // namespace redgrid::formats
