#pragma once

// `--keep-columns`: what a data set has beside each puzzle goes after the puzzle's result.

#include <string>
#include <vector>

#include "app/cli/answers/results.hpp"
#include "app/cli/io/input.hpp"

namespace redgrid::cli {

/// Also has the input read them.
Option keep_columns_option(bool& keep_columns, InputArguments& input);

class KeptColumns {
 public:
  /// `own` are the names that the command writes, in any record. CSV gets the columns of the
  /// `first`.
  KeptColumns(std::vector<std::string> own, const formats::Columns& first);

  /// For a run that names no form: CSV stays CSV, where the command can write that.
  static Form form_for(const formats::Record* first, bool has_columns);

  const std::vector<std::string>& header() const { return header_; }

  /// Adds a line with the result and the columns. Any thread may call this.
  void add(const api::Json& result, const formats::Columns& columns, Results& results) const;

 private:
  /// A name that is taken gets `input_` before it.
  std::vector<std::string> names_for(const formats::Columns& columns, const api::Json& result,
                                     Results& results) const;

  std::vector<std::string> own_;
  std::vector<std::string> header_;  ///< After the command's own.
};

}  // namespace redgrid::cli
