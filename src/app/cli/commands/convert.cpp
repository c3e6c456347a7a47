#include <memory>
#include <unordered_set>

#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/io/input.hpp"
#include "app/cli/io/output.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/board/canonical.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::cli {
namespace {

struct Arguments {
  InputArguments input;
  std::optional<std::string> output;
  formats::Format to = formats::Format::Line;
  std::optional<std::string> base_url;
  bool canonical = false;
  bool unique = false;
  int threads = 1;
};

class Conversion {
 public:
  explicit Conversion(const Arguments& arguments)
      : arguments_(arguments),
        writer_(arguments.to, arguments.base_url.value_or(std::string(formats::kDefaultBaseUrl))),
        inputs_(arguments.input),
        output_(arguments.output, arguments.input.inputs) {}

  Status run() {
    const Stop stop = interruption();
    ProgressBar progress;
    output_.write(writer_.begin());
    ordered_map(
        arguments_.threads, [&] { return next_job(); }, [&](Job& job) { return prepare(job); },
        [&](const Job& job) {
          output_.write(convert(job));
          if (output_.is_terminal()) return;
          progress.update(fmt::format("{} puzzles", written_), job.fraction_read);
        });
    output_.write(writer_.end());
    if (repeats_ > 0) report(fmt::format("kept {}, dropped {} as repeats", written_, repeats_));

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
  struct Job {
    Batch batch;
    std::optional<double> fraction_read;
    std::vector<std::optional<Grid>> forms;  ///< Of each record, if they are wanted.
  };

  std::optional<Job> next_job() {
    constexpr std::size_t kBatchSize = 1024;
    std::optional<Batch> batch = inputs_.next(kBatchSize);
    if (!batch) return std::nullopt;
    return Job{std::move(*batch), inputs_.fraction_read()};
  }

  bool wants_forms() const { return arguments_.canonical || arguments_.unique; }

  Job prepare(Job& job) const {
    std::vector<formats::Record>& records = job.batch.records;
    for (std::uint64_t line = job.batch.first_plain_line;
         const PackedGrid& grid : job.batch.plain) {
      records.push_back({line++, formats::Entry{Grid(grid)}});
    }
    job.forms.resize(records.size());
    for (std::size_t i = 0; i < records.size() && wants_forms(); ++i) {
      if (records[i].entry) job.forms[i] = canonical(records[i].entry->givens);
    }
    return std::move(job);
  }

  std::string convert(const Job& job) {
    std::string text;
    for (auto form = job.forms.begin(); const formats::Record& record : job.batch.records) {
      text += convert(record, *form++, job.batch.source);
    }
    return text;
  }

  std::string convert(const formats::Record& record, const std::optional<Grid>& form,
                      const std::string& source) {
    const auto gap = [&](std::string_view word, std::string_view cause) {
      report(fmt::format("{}:{}: {}", source, record.line, cause));
      failed_ = true;
      return writer_.write_gap(word);
    };
    if (!record.entry) return gap("unreadable", record.problem);
    if (wants_forms() && !form) {
      return gap("unsupported",
                 "too many equivalents of this grid begin alike to find its canonical form");
    }
    if (arguments_.unique && !seen_.insert(to_line(*form)).second) {
      ++repeats_;
      return {};
    }
    try {
      std::string text = arguments_.canonical ? writer_.write({*form, record.entry->alphabet})
                                              : writer_.write(*record.entry);
      ++written_;
      return text;
    } catch (const Error& error) {
      return gap("unsupported", error.what());
    }
  }

  const Arguments& arguments_;
  formats::Writer writer_;
  Inputs inputs_;
  Output output_;
  std::unordered_set<std::string> seen_;
  std::uint64_t written_ = 0;
  std::uint64_t repeats_ = 0;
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
      choice("--to", arguments->to, formats::kWritableFormatNames,
             "The format to write (default: line)"),
      flag("--canonical", arguments->canonical,
           "Write the givens in the one form that all their equivalents share"),
      flag("--unique", arguments->unique, "Drop each puzzle that is equivalent to an earlier one"),
      text("--base-url", "URL", arguments->base_url,
           fmt::format("Where a link leads (default: {})", formats::kDefaultBaseUrl)),
      output_option(arguments->output),
      threads_option(arguments->threads),
  };
  return {.name = "convert",
          .summary = "Write puzzles in another format, or as links",
          .options = options + input_options(arguments->input),
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
