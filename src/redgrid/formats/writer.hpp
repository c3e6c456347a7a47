#pragma once

#include <functional>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// Where `redgrid serve` listens unless told otherwise.
inline constexpr std::string_view kDefaultBaseUrl = "http://127.0.0.1:8199/";

/// What goes before the route of a link. Throws an Error unless it is an http or https address.
std::string as_address(std::string_view base_url);

/// The pieces of one file of puzzles: `begin`, any number of the others, and `end`. Each is whole
/// lines, or empty.
class Writer {
 public:
  /// Throws an Error if the format cannot be written, or the address is none.
  explicit Writer(Format format, std::string_view base_url = kDefaultBaseUrl);

  std::string begin() const;

  /// Throws an Error if the format has no such board. Progress is kept as far as the format can.
  std::string write(const Entry& entry);

  /// Holds the place of a puzzle with a word such as "unreadable".
  std::string write_gap(std::string_view word);

  std::string end() const;

 private:
  std::string as_next_record(std::string text);

  NamedCodec row_;
  std::string address_;  ///< Before the route of a link.
  bool is_first_ = true;
};

/// The puzzle alone on one line, with its rules and what the setter has noted beside them.
std::string entry_line(const Entry& entry);

/// The grid in rows, with bars and borders around its boxes. Every line ends in a newline.
std::string to_boxed_grid(const Grid& grid, Alphabet alphabet = {});

/// The same with any text for each cell. A column is as wide as its widest.
std::string draw_boxes(const Shape& shape, const std::function<std::string(Cell)>& text_of);

}  // namespace redgrid::formats
