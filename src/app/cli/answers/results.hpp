#pragma once

// How results are written down: as text, JSON Lines or CSV.

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/io/output.hpp"
#include "redgrid/api/json/json.hpp"
#include "redgrid/batch/stop.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/formats/columns.hpp"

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

class KeptColumns;

/// The results of consecutive puzzles, on their way to the output.
struct Results {
  Form form;
  std::span<const std::string> columns;  ///< The JSON fields that make up a row of CSV.
  std::string text;
  std::vector<std::string> messages;  ///< For standard error.
  std::set<std::string> notices;      ///< The same, but each only once in a run.
  Status status = Status::Ok;
  bool has_results = true;  ///< False if each of its records was unreadable.
  const KeptColumns* kept = nullptr;
  const formats::Columns* beside = nullptr;  ///< With `kept`: of the record that is being answered.

  /// Whether it takes objects, not lines.
  bool is_structured() const { return form == Form::Json || form == Form::Csv; }

  void add_line(std::string_view line);
  void add_object(const api::Json& object);
  /// A list of texts becomes one field, with spaces between them.
  std::vector<std::string> row_of(const api::Json& object) const;
  /// A line, or a board if that is the form. There the digits that `givens` lacks are coloured.
  void add_grid(const Grid& grid, Alphabet alphabet, const Grid& givens);

  /// The same for givens. Those of a variant are always a line, with its rules.
  void add_puzzle(const Grid& givens, Alphabet alphabet = {});

  void note(Status outcome) { status = std::max(status, outcome); }
};

/// The end of a batch command's pipeline: takes results in order and writes them out.
class Delivery {
 public:
  /// `inputs` are the files that the output must not overwrite.
  Delivery(const BatchArguments& arguments, std::vector<std::string> columns,
           const std::vector<std::string>& inputs = {});

  bool to_terminal() const { return output_.is_terminal(); }

  /// Empty results in the form that the options ask for. Any thread may call this.
  Results new_results() const { return {.form = form_, .columns = columns_, .kept = kept_.get()}; }

  /// Puts each record's other columns after its result, in CSV or JSON. The `first` record has
  /// those of CSV. `fields` are the names that JSON may have besides the columns. Call it before
  /// `run`.
  void keep_columns(Form form, const formats::Columns& first, std::vector<std::string> fields);
  bool keeps_columns() const { return kept_ != nullptr; }

  /// Writes the results out and empties them. After any that were interrupted it drops the rest, so
  /// that the output has no gap.
  void deliver(Results& results);

  /// Lines that are no puzzle's result, such as a header.
  void write(std::string_view lines);

  /// Runs the pipeline and closes the output. What was delivered is kept even after Ctrl-C.
  Status run(const std::function<void()>& pipeline);

 private:
  Form form_;
  std::vector<std::string> columns_;
  std::shared_ptr<const KeptColumns> kept_;
  std::set<std::string> noticed_;
  Output output_;
  Status status_ = Status::Ok;
  bool has_results_ = false;
};

}  // namespace redgrid::cli
