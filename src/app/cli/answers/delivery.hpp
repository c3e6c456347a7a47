#pragma once

#include <functional>

#include "app/cli/answers/sheet.hpp"
#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/io/output.hpp"

namespace redgrid::cli {

/// The end of a batch command's pipeline: takes sheets in order and writes them out.
class Delivery {
 public:
  /// `inputs` are the files that the output must not overwrite.
  Delivery(const BatchArguments& arguments, std::vector<std::string> columns,
           const std::vector<std::string>& inputs = {});

  bool to_terminal() const { return output_.is_terminal(); }

  /// An empty sheet in the form that the options ask for. Any thread may call this.
  Sheet new_sheet() const { return {.form = form_, .columns = columns_}; }

  /// Writes the sheet out and empties it. After one that was interrupted it drops the others, so
  /// that the output has no gap.
  void deliver(Sheet& sheet);

  /// Lines that are no puzzle's result, such as a header.
  void write(std::string_view lines);

  /// Runs the pipeline and closes the output. What was delivered is kept even after Ctrl-C.
  Status run(const std::function<void()>& pipeline);

 private:
  Form form_;
  std::vector<std::string> columns_;
  Output output_;
  Status status_ = Status::Ok;
  bool has_results_ = false;
};

}  // namespace redgrid::cli
