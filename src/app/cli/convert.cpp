#include <memory>

#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/input.hpp"
#include "app/cli/output.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::cli {
namespace {

struct Arguments {
  InputArguments input;
  std::optional<std::string> output;
  formats::Format to = formats::Format::Line;
  std::optional<std::string> base_url;
};

class Conversion {
 public:
  explicit Conversion(const Arguments& arguments)
      : writer_(arguments.to, arguments.base_url.value_or(std::string(formats::kDefaultBaseUrl))),
        inputs_(arguments.input),
        output_(arguments.output, arguments.input.inputs) {}

  Status run() {
    constexpr std::size_t kBatchSize = 1024;
    const Stop stop = interruption();
    ProgressBar progress;
    output_.write(writer_.begin());
    while (const std::optional<Batch> batch = inputs_.next(kBatchSize)) {
      std::string text;
      for (std::uint64_t line = batch->first_plain_line; const PackedGrid& grid : batch->plain) {
        text += convert({line++, formats::Entry{Grid(grid)}}, batch->source);
      }
      for (const formats::Record& record : batch->records) text += convert(record, batch->source);
      output_.write(text);
      if (!output_.is_terminal())
        progress.update(fmt::format("{} puzzles", written_), inputs_.fraction_read());
    }
    output_.write(writer_.end());

    if (stop.cancelled()) {
      output_.keep_partial();
      return Status::Interrupted;
    }
    if (failed_ && written_ == 0) {
      output_.finish_without_results();
    } else {
      output_.finish();
    }
    return failed_ ? Status::Failed : Status::Ok;
  }

 private:
  std::string convert(const formats::Record& record, const std::string& source) {
    const auto gap = [&](std::string_view word, std::string_view cause) {
      report(fmt::format("{}:{}: {}", source, record.line, cause));
      failed_ = true;
      return writer_.write_gap(word);
    };
    if (!record.entry) return gap("unreadable", record.problem);
    try {
      std::string text = writer_.write(*record.entry);
      ++written_;
      return text;
    } catch (const Error& error) {
      return gap("unsupported", error.what());
    }
  }

  formats::Writer writer_;
  Inputs inputs_;
  Output output_;
  std::uint64_t written_ = 0;
  bool failed_ = false;
};

Status run(const Arguments& arguments) {
  if (arguments.base_url && arguments.to != formats::Format::RedgridLink) {
    throw Error("--base-url goes with --to link");
  }
  return Conversion(arguments).run();
}

}  // namespace

Command convert_command() {
  auto arguments = std::make_shared<Arguments>();
  const std::vector<Option> options{
      required(choice("--to", arguments->to, formats::kWritableFormatNames, "The format to write")),
      text("--base-url", "URL", arguments->base_url,
           fmt::format("Where a link leads (default: {})", formats::kDefaultBaseUrl)),
      output_option(arguments->output),
  };
  return {.name = "convert",
          .summary = "Write puzzles in another format, or as links",
          .options = options + input_options(arguments->input),
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
