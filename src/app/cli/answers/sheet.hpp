#pragma once

// How results are written down: as text, JSON Lines or CSV.

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "redgrid/api/json.hpp"
#include "redgrid/batch/stop.hpp"
#include "redgrid/board/notation.hpp"

namespace redgrid::cli {

enum class Form {
  Lines,
  Board,  ///< For a person who is looking at a single puzzle.
  Json,
  Csv,
};

/// The options of every command that writes a result for each of many puzzles.
struct BatchArguments {
  std::optional<std::string> output;
  bool json = false;
  bool csv = false;
  int threads = 1;
  std::optional<Stop::Seconds> timeout;

  /// Never Board, which the options do not decide.
  Form form() const;
};

/// `--csv` is offered only to a command that has columns.
std::vector<Option> batch_options(BatchArguments& arguments, bool has_columns);

/// The results of consecutive puzzles, on their way to the output.
struct Sheet {
  Form form;
  std::span<const std::string> columns;  ///< The JSON fields that make up a row of CSV.
  std::string text;
  std::vector<std::string> messages;  ///< For standard error.
  Status status = Status::Ok;
  bool has_results = true;  ///< False if each of its records was unreadable.

  /// Whether it takes objects, not lines.
  bool is_structured() const { return form == Form::Json || form == Form::Csv; }

  void add_line(std::string_view line);
  void add_object(const api::Json& object);
  /// A line, or a board if that is the form. There the digits that `givens` lacks are coloured.
  void add_grid(const Grid& grid, Alphabet alphabet, const Grid& givens);

  void note(Status outcome) { status = std::max(status, outcome); }
};

}  // namespace redgrid::cli
