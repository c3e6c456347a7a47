#include "app/cli/answers/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/answers/kept_columns.hpp"
#include "app/cli/console.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/formats/csv.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::cli {
namespace {

std::string in_red_pen(const std::string& board, const std::string& givens) {
  std::string coloured;
  for (std::size_t i = 0; i < board.size(); ++i) {
    coloured +=
        board[i] == givens[i] ? std::string{board[i]} : fmt::format("\x1b[31m{}\x1b[m", board[i]);
  }
  return coloured;
}

}  // namespace

Form BatchArguments::form() const {
  if (json && csv) throw Error("--json and --csv cannot be used together");
  if (csv) return Form::Csv;
  return json ? Form::Json : Form::Lines;
}

std::vector<Option> batch_options(BatchArguments& arguments, bool has_columns) {
  std::vector<Option> options{output_option(arguments.output), json_option(arguments.json)};
  if (has_columns) options.push_back(flag("--csv", arguments.csv, "Write CSV with a header"));
  options.push_back(threads_option(arguments.threads));
  options.push_back(timeout_option(arguments.timeout));
  return options;
}

void Results::add_line(std::string_view line) {
  text += line;
  text += '\n';
}

void Results::add_object(const api::Json& object) {
  if (kept != nullptr) return kept->add(object, *beside, *this);
  if (form == Form::Json) return add_line(api::to_text(object));
  text += formats::csv_row(row_of(object));
}

std::vector<std::string> Results::row_of(const api::Json& object) const {
  std::vector<std::string> fields;
  for (const std::string& column : columns) {
    const api::Json value = object.value(column, api::Json(""));
    if (value.is_array()) {
      fields.push_back(fmt::to_string(fmt::join(value.get<std::vector<std::string>>(), " ")));
    } else {
      fields.push_back(value.is_string() ? value.get<std::string>() : api::to_text(value));
    }
  }
  return fields;
}

void Results::add_grid(const Grid& grid, Alphabet alphabet, const Grid& givens) {
  if (form != Form::Board) {
    add_line(to_line(grid, alphabet));
    return;
  }
  const std::string board = formats::to_boxed_grid(grid, alphabet);
  text += colour_allowed() ? in_red_pen(board, formats::to_boxed_grid(givens, alphabet)) : board;
}

void Results::add_puzzle(const Grid& givens, Alphabet alphabet) {
  givens.shape().is_variant() ? add_line(puzzle_line(givens)) : add_grid(givens, alphabet, givens);
}

Delivery::Delivery(const BatchArguments& arguments, std::vector<std::string> columns,
                   const std::vector<std::string>& inputs)
    : form_(arguments.form()), columns_(std::move(columns)), output_(arguments.output, inputs) {}

void Delivery::keep_columns(Form form, const formats::Columns& first,
                            std::vector<std::string> fields) {
  if (form != Form::Json) fields.clear();
  fields.insert(fields.end(), columns_.begin(), columns_.end());
  kept_ = std::make_shared<KeptColumns>(std::move(fields), first);
  form_ = form;
}

void Delivery::deliver(Results& results) {
  if (status_ != Status::Interrupted) {
    for (const std::string& message : results.messages) report(message);
    for (const std::string& notice : results.notices) {
      constexpr std::size_t kMostNotices = 100;
      if (noticed_.size() < kMostNotices && noticed_.insert(notice).second) report(notice);
    }
    write(results.text);
    status_ = std::max(status_, results.status);
    has_results_ = has_results_ || results.has_results;
  }
  results.messages.clear();
  results.text.clear();
}

void Delivery::write(std::string_view lines) {
  try {
    output_.write(lines);
  } catch (...) {
    cancel_work();  // Or the failure would wait for threads that may never finish.
    throw;
  }
}

Status Delivery::run(const std::function<void()>& pipeline) {
  wind_down_within();
  if (form_ == Form::Csv) {
    std::vector<std::string> names = columns_;
    if (kept_ != nullptr) names.insert(names.end(), kept_->header().begin(), kept_->header().end());
    write(formats::csv_row(names));
  }
  pipeline();
  if (interruption().cancelled()) {
    output_.keep_partial();
    return Status::Interrupted;
  }
  has_results_ ? output_.finish() : output_.finish_without_results();
  return status_;
}

}  // namespace redgrid::cli
