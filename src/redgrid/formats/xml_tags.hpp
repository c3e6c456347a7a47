#pragma once

// Finds the way through XML without building its tree, which needs many times the memory of its
// text.

#include <optional>
#include <string_view>
#include <vector>

namespace redgrid::formats {

/// The beginning of an element.
struct Tag {
  std::string_view name;
  std::string_view text;  ///< From its "<" to its ">".
};

class TagScanner {
 public:
  explicit TagScanner(std::string_view xml) : xml_(xml) {}

  /// Nothing at the end. Throws a SyntaxError if the tags do not nest, or nest too deep.
  std::optional<Tag> next();

 private:
  std::string_view take_markup();
  [[noreturn]] void fail(std::string_view cause) const;

  std::string_view xml_;
  std::size_t begin_ = 0;  ///< Of the last piece of markup.
  std::size_t end_ = 0;
  std::vector<std::string_view> open_;  ///< The elements that are not yet closed.
};

}  // namespace redgrid::formats
