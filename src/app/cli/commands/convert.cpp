#include <algorithm>
#include <memory>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include "app/cli/answers/kept_columns.hpp"
#include "app/cli/commands.hpp"
#include "redgrid/api/data_set.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/formats/fields.hpp"
#include "redgrid/formats/reader.hpp"
#include "redgrid/formats/writer.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::cli {
namespace {

constexpr formats::Format kToLine = formats::format_named("line");
constexpr formats::Format kToCsv = formats::format_named("csv");
constexpr formats::Format kToJson = formats::format_named("json");

struct ConvertArguments {
  InputArguments input;
  BatchArguments batch;
  std::optional<formats::Format> to;
  std::optional<std::string> base_url;
  bool canonical = false;
  bool unique = false;
  bool disguise = false;
  std::optional<std::uint64_t> seed;
  std::optional<api::Splits> splits;
  bool keep_columns = false;

  bool needs_canonical_forms() const { return canonical || unique || splits; }
};

/// "train=8,valid=1,test=1"
api::Splits parse_splits(std::string_view text) {
  api::Splits::Shares shares;
  for (const std::string_view part : split(text, ',')) {
    const std::size_t sign = part.find('=');
    if (sign == kNowhere) throw Error(fmt::format("{} is not like train=9,test=1", quote(text)));
    shares.emplace_back(trim(part.substr(0, sign)), parse_positive(trim(part.substr(sign + 1))));
  }
  return api::Splits(std::move(shares));
}

/// The grids met so far, by 128 bits of hash: their text would take ten times the memory.
class Seen {
 public:
  /// Whether it is new.
  bool insert(const Grid& grid) {
    std::string line = to_line(grid);
    const std::size_t forwards = std::hash<std::string>()(line);
    std::reverse(line.begin(), line.end());
    return fingerprints_.emplace(forwards, std::hash<std::string>()(line)).second;
  }

 private:
  boost::unordered_flat_set<std::pair<std::size_t, std::size_t>> fingerprints_;
};

/// Progress is part of the entry, and is written from there. Statistics have such names too.
bool is_progress(const formats::Column& column) {
  return formats::names_progress(column.name) && !to_number(column.value);
}

/// Nothing unless the column is a grid for the puzzle's board.
std::optional<formats::Entry> grid_in(const formats::Column& column, const Grid& puzzle) {
  if (std::ssize(column.value) < puzzle.shape().cell_count()) return std::nullopt;
  const auto read = [&] { return formats::read_one(column.value); };
  std::optional<formats::Entry> grid = formats::try_reading(0, read).entry;
  if (grid && grid->givens.shape() != puzzle.shape()) grid.reset();
  return grid;
}

/// Puzzles are changed on all threads. The writer and `Seen` take the records in order.
class Conversion {
 public:
  explicit Conversion(const ConvertArguments& arguments)
      : arguments_(arguments),
        writer_(arguments.to.value_or(kToLine),
                arguments.base_url.value_or(std::string(formats::kDefaultBaseUrl))),
        inputs_(arguments.input),
        delivery_(arguments.batch, own_columns(), arguments.input.inputs),
        seed_(arguments.disguise ? seed_or_fresh(arguments.seed) : 0) {}

  Status run() {
    if (arguments_.keep_columns ||
        (arguments_.splits && arguments_.to.value_or(kToLine) != kToLine)) {
      write_objects();
    }
    return delivery_.run([&] {
      ProgressBar progress;
      if (!delivery_.keeps_columns()) delivery_.write(writer_.begin());
      ordered_map(
          arguments_.batch.threads, [&] { return next_job(); },
          [&](Job& job) { return pace_.timed(job.batch.size(), [&] { return changed(job); }); },
          [&](Job& job) {
            deliver(job);
            if (delivery_.to_terminal()) return;
            progress.update(fmt::format("{} puzzles", written_), job.fraction_read);
          });
      delivery_.write(writer_.end());
      if (repeats_ == 0) return;
      report(fmt::format("kept {}, and dropped {}", written_, counted(repeats_, "repeat")));
    });
  }

 private:
  /// What has become of a record, besides its new entry.
  struct Change {
    std::optional<Grid> canonical;  ///< If it is needed.
    std::string refusal;
  };

  struct Job {
    Batch batch;
    std::uint64_t first;  ///< The number of its first record among all, counted from 0.
    std::optional<double> fraction_read;
    std::vector<Change> changes;
    std::set<std::string> notices;
  };

  std::vector<std::string> own_columns() const {
    std::vector<std::string> names{"puzzle", "placed", "candidates"};
    if (arguments_.splits) names.emplace_back("split");
    return names;
  }

  /// Makes room in the CSV or JSON for more than the puzzle.
  void write_objects() {
    const formats::Record* first = arguments_.keep_columns ? inputs_.first_record() : nullptr;
    const Form form = !arguments_.to            ? KeptColumns::form_for(first, /*has_columns=*/true)
                      : arguments_.to == kToCsv ? Form::Csv
                                                : Form::Json;

    formats::Columns columns = first != nullptr ? first->columns : formats::Columns();
    std::erase_if(columns, is_progress);
    delivery_.keep_columns(form, columns, {"format", "version"});
    writer_ = formats::Writer(kToJson);
  }

  std::optional<Job> next_job() {
    std::optional<Batch> batch = inputs_.next(pace_.job_size());
    if (!batch) return std::nullopt;
    const std::uint64_t first = std::exchange(read_, read_ + batch->size());
    return Job{std::move(*batch), first, inputs_.fraction_read()};
  }

  Job changed(Job& job) const {
    std::vector<formats::Record>& records = job.batch.unpack();
    job.changes.resize(records.size());
    for (std::size_t i = 0; i < records.size(); ++i) {
      std::erase_if(records[i].columns, is_progress);
      if (!records[i].entry) continue;
      try {
        if (arguments_.needs_canonical_forms()) {
          job.changes[i].canonical = api::canonical_form(records[i].entry->givens);
        }
        if (arguments_.canonical || arguments_.disguise) rearrange(job, i);
      } catch (const Unsupported& error) {
        job.changes[i].refusal = error.what();
      }
    }
    return std::move(job);
  }

  void rearrange(Job& job, std::size_t index) const {
    formats::Record& record = job.batch.records[index];
    formats::Entry& entry = *record.entry;
    const Random random(seed_, job.first + index);
    for (formats::Column& column : record.columns) {
      if (column.value.size() < kMinSize * kMinSize) continue;  // A count, or nothing.
      const std::optional<formats::Entry> grid = grid_in(column, entry.givens);
      const bool is_solution =
          formats::Meaning(column.name).is_solution || (grid && solves(grid->givens, entry.givens));
      if (is_solution && grid && arguments_.disguise) {
        column = {column.name, to_line(api::disguised(*grid, random).givens, grid->alphabet)};
      } else if (is_solution || grid || formats::holds_attempt(column.name)) {
        job.notices.insert(fmt::format("{} is kept as it was, so it no longer fits its puzzle",
                                       quote(column.name)));
      }
    }
    entry = arguments_.canonical ? formats::Entry{*job.changes[index].canonical, entry.alphabet}
                                 : api::disguised(entry, random);
  }

  void deliver(Job& job) {
    Results results = delivery_.new_results();
    results.notices = std::move(job.notices);
    for (auto change = job.changes.begin(); formats::Record & record : job.batch.records) {
      results.beside = &record.columns;
      try {
        convert(record, *change++, results);
      } catch (const Error& error) {
        results.note(Status::Failed);
        results.messages.push_back(
            fmt::format("{}:{}: {}", job.batch.source, record.line, error.what()));
        const std::string_view word = record.entry ? "unsupported" : "unreadable";
        if (delivery_.keeps_columns()) {
          results.add_object({{results.form == Form::Csv ? "puzzle" : "verdict", word}});
        } else {
          results.text += writer_.write_gap(word);
        }
      }
    }
    results.has_results = written_ > 0;
    delivery_.deliver(results);
  }

  /// Throws an Error that says why a record cannot be written.
  void convert(formats::Record& record, const Change& change, Results& results) {
    if (!record.entry) throw Error(record.problem);
    if (!change.refusal.empty()) throw Error(change.refusal);
    if (arguments_.unique && !seen_.insert(*change.canonical)) {
      ++repeats_;
      return;
    }
    if (delivery_.keeps_columns()) {
      api::Json object = object_of(record, results.form);
      if (arguments_.splits) object["split"] = arguments_.splits->of(*change.canonical);
      results.add_object(object);
    } else {
      results.text += writer_.write(*record.entry);
      if (arguments_.splits) {
        results.text.insert(results.text.size() - 1,
                            '\t' + arguments_.splits->of(*change.canonical));
      }
    }
    ++written_;
  }

  /// Takes from the record's columns those that the puzzle's own JSON has, such as its title.
  api::Json object_of(formats::Record& record, Form form) {
    const formats::Entry& entry = *record.entry;
    if (form == Form::Csv) {
      const formats::ProgressFields progress = formats::to_fields(entry);
      return {{"puzzle", formats::entry_line(entry)},
              {"placed", progress.placed},
              {"candidates", progress.candidates}};
    }
    api::Json object = api::Json::parse(writer_.write(entry));
    std::erase_if(record.columns, [&](const formats::Column& column) {
      return is_one_of(column.name, "title author text solution drawings") &&
             object.contains(column.name);
    });
    return object;
  }

  const ConvertArguments& arguments_;
  formats::Writer writer_;
  Inputs inputs_;
  Delivery delivery_;
  const std::uint64_t seed_;
  Pace pace_;
  Seen seen_;
  std::uint64_t read_ = 0;
  std::uint64_t written_ = 0;
  std::uint64_t repeats_ = 0;
};

Status run(const ConvertArguments& arguments) {
  if (arguments.base_url && arguments.to != formats::format_named("link")) {
    throw Error("--base-url goes with --to link");
  }
  if (arguments.seed && !arguments.disguise) {
    throw Error("--seed goes with --disguise: a split depends on nothing but the puzzle");
  }
  if (arguments.disguise && arguments.canonical) {
    throw Error("--disguise cannot be used with --canonical");
  }
  const bool has_columns = !arguments.to || arguments.to == kToCsv || arguments.to == kToJson;
  if (arguments.keep_columns && !has_columns) {
    throw Error("--keep-columns goes with --to csv or --to json");
  }
  if (arguments.splits && !has_columns && arguments.to != kToLine) {
    throw Error("--split goes with --to line, --to csv or --to json");
  }
  return Conversion(arguments).run();
}

}  // namespace

Command convert_command() {
  auto arguments = std::make_shared<ConvertArguments>();
  const std::vector<Option> options{
      choice("--to", arguments->to, formats::kWritableFormatNames,
             "The format to write (default: line)"),
      flag("--canonical", arguments->canonical,
           "Write the givens in the one form that all their equivalents share"),
      flag("--unique", arguments->unique, "Drop each puzzle that is equivalent to an earlier one"),
      flag("--disguise", arguments->disguise,
           "Write a random equivalent of each puzzle, with its progress and solution"),
      seed_option(arguments->seed),
      parsed("--split", "SHARES", arguments->splits, parse_splits,
             "Name a part for each puzzle, the same for all its equivalents: train=9,test=1"),
      keep_columns_option(arguments->keep_columns, arguments->input),
      text("--base-url", "URL", arguments->base_url,
           fmt::format("Where a link leads (default: {})", formats::kDefaultBaseUrl)),
      output_option(arguments->batch.output),
      threads_option(arguments->batch.threads),
  };
  return {.name = "convert",
          .summary = "Write puzzles in another format, or sift, disguise or split them",
          .options = options + input_options(arguments->input),
          .examples = {"redgrid convert --to grid puzzles.txt",
                       "redgrid convert --unique easy.txt hard.txt -o distinct.txt",
                       "redgrid convert --disguise --split train=9,test=1 --keep-columns set.csv"},
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
