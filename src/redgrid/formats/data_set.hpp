#pragma once

// CSV with a puzzle in each row, and a header that names its column.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/plain.hpp"
#include "redgrid/formats/record.hpp"

namespace redgrid::formats {

/// How surely a column or field of this name, in small letters, holds the puzzle: 0 is the surest,
/// and kNowhere not at all.
std::size_t puzzle_name_rank(std::string_view name);

/// A title such as "Sudoku, easy" looks like a header too, so only a row can confirm a data set.
class DataSet {
 public:
  static std::optional<DataSet> with_header(std::string_view line);

  /// Whether the line is one of its rows. The first with a puzzle settles the column.
  bool accepts(std::string_view line);
  bool is_confirmed() const { return confirmed_; }

  /// Whether a row has a grid in the puzzle's column, whatever else it has.
  bool has_puzzle(std::string_view row) const;
  /// Whether the row goes on in the next line.
  bool is_unfinished(std::string_view row) const;
  Entry read(std::string_view row, const ReadOptions& options) const;

  /// Nothing if a row may hold more than givens.
  std::optional<PlainColumn> plain_column() const;

 private:
  DataSet(std::vector<std::string> names, char delimiter, std::vector<std::size_t> columns);

  std::size_t column_named(std::string_view name) const;

  std::vector<std::string> names_;
  char delimiter_;
  std::vector<std::size_t> columns_;  ///< Those that may hold the puzzle, the surest first.
  bool confirmed_ = false;
};

/// The header of what `to_csv_row` writes.
std::string csv_header();
std::string to_csv_row(const Entry& entry);

}  // namespace redgrid::formats
