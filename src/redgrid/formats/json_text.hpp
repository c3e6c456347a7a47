#pragma once

// Finds the way through JSON without parsing it, as a parser needs many times the memory of its
// text. Text that is not valid is cut up somehow, and it is the parser that then finds the fault.

#include <optional>
#include <string>
#include <string_view>

namespace redgrid::formats {

/// Finds where an array or object ends, a piece at a time. Throws an Error if it goes too deep.
class JsonScanner {
 public:
  /// How many of these bytes the value takes, if it ends among them. A value in a file of JSON
  /// Lines that was cut short ends where the next begins.
  std::optional<std::size_t> scan(std::string_view bytes);

 private:
  bool begins_next_value(char c) const;

  std::string open_;  ///< The brackets that are not yet closed.
  bool in_string_ = false;
  bool escaped_ = false;
  char previous_ = '\0';
  char last_token_ = '\0';
};

/// Takes the next value, or name, from the inside of an array or object. Empty at its end.
std::string_view take_item(std::string_view& inside);

}  // namespace redgrid::formats
