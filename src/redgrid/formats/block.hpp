#pragma once

// Gathers rows into grids.

#include <functional>
#include <string_view>

#include "redgrid/formats/format.hpp"
#include "redgrid/formats/row.hpp"

namespace redgrid::formats {

/// A record, and how it was written as far as that bears on its neighbours.
struct Found {
  Record record;
  Format format = Format::Line;
  bool starred = false;  ///< In Simple Sudoku's frame.
};

/// An empty line may part bands, grids or even single rows. So rows on both sides of one are joined
/// only if together they make exactly one grid, and a grid never borrows rows from the next.
class BlockParser {
 public:
  BlockParser(const ReadOptions& options, std::function<void(Found)> emit)
      : options_(options), emit_(std::move(emit)) {}

  bool empty() const { return rows_.empty(); }

  /// `among_lines`: it directly follows a puzzle on one line, so it is no title.
  void add_row(Row row, bool among_lines);
  void add_border(std::string_view line);
  void add_empty_line();

  /// Something else has come: the rows so far are grids, or an error.
  void finish();

 private:
  bool is_4x4_puzzle(const Row& row) const;
  bool is_surely_4x4_puzzle(const Row& row) const;
  bool emit_if_whole(std::size_t begin, std::size_t end);
  void emit_grid(const Rows& rows);
  void emit_as_lines(const Rows& rows);
  void emit_left_over(std::size_t count);

  ReadOptions options_;
  std::function<void(Found)> emit_;
  Rows rows_;
  std::size_t paragraph_ = 0;  ///< Where the rows since the last empty line begin.
  bool starred_ = false;
  bool among_lines_ = false;
  bool after_4x4_ = false;
};

}  // namespace redgrid::formats
