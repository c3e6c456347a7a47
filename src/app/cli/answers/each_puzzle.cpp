#include "app/cli/answers/each_puzzle.hpp"

#include <deque>

#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/answers/kept_columns.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/batch/ordered_map.hpp"

namespace redgrid::cli {
namespace {

/// A puzzle that a command is not for fails alone, as an unreadable one does.
void answer_unsupported(const Error& error, const Question& question) {
  Results& results = question.results;
  results.note(Status::Failed);
  results.messages.emplace_back(error.message().in(question.language));
  if (results.is_structured()) {
    question.answer(api::Json{{"verdict", "unsupported"}, {"error", results.messages.back()}});
  } else {
    results.add_line("unsupported");
  }
}

class Pipeline {
 public:
  Pipeline(const PuzzleArguments& arguments, const Answerer& answerer)
      : arguments_(arguments),
        answerer_(answerer),
        inputs_(arguments.input),
        delivery_(arguments.batch, answerer.columns, arguments.files_read()) {}

  Status run() {
    if (answerer_.prepare) answerer_.prepare();
    if (arguments_.keep_columns) keep_columns();
    return delivery_.run([&] {
      draws_boards_ = arguments_.is_interactive() && (is_being_typed() || has_only_one());
      ProgressBar progress;
      if (!is_being_typed()) progress.update("working", std::nullopt);
      std::uint64_t done = 0;
      ordered_map(
          is_endless_ ? 1 : arguments_.batch.threads, [&] { return next_job(); },
          [&](Job& job) { return pace_.timed(job.batch.size(), [&] { return answer(job); }); },
          [&](Answers& answers) {
            delivery_.deliver(answers.results);
            if (is_being_typed()) return;
            progress.update(fmt::format("{} puzzles", done += answers.count), answers.fraction);
          });
    });
  }

 private:
  struct Job {
    Batch batch;
    bool is_first;
    std::optional<double> fraction;
  };

  struct Answers {
    Results results;
    std::size_t count;
    std::optional<double> fraction;
  };

  void keep_columns() {
    const formats::Record* first = inputs_.first_record();
    Form form = arguments_.batch.form();
    if (form == Form::Lines) form = KeptColumns::form_for(first, !answerer_.columns.empty());
    std::vector<std::string> fields = answerer_.fields;
    fields.insert(fields.end(), {"puzzle", "verdict", "error"});
    delivery_.keep_columns(form, first ? first->columns : kNoColumns, std::move(fields));
  }

  bool is_being_typed() const { return stdin_is_terminal_ && arguments_.input.inputs.empty(); }

  bool has_only_one() {
    while (read_ahead_.size() < 2) {
      std::optional<Batch> batch = inputs_.next(1);
      if (!batch) break;
      read_ahead_.push_back(std::move(*batch));
    }
    return read_ahead_.size() == 1;
  }

  std::optional<Job> next_job() {
    std::optional<Batch> batch;
    if (read_ahead_.empty()) {
      batch = inputs_.next(pace_.job_size());
    } else {
      batch = std::move(read_ahead_.front());
      read_ahead_.pop_front();
    }
    if (!batch) return std::nullopt;
    return Job{std::move(*batch), std::exchange(at_start_, false), inputs_.fraction_read()};
  }

  Answers answer(Job& job) {
    Batch& batch = job.batch;
    Answers answers{delivery_.new_results(), batch.size(), job.fraction};
    Results& results = answers.results;
    if (draws_boards_) results.form = Form::Board;

    if (!batch.plain.empty() && answerer_.many && results.form != Form::Board) {
      unless_interrupted(results, [&] { answerer_.many(batch.plain, interruption(), results); });
      return answers;
    }
    for (bool first = job.is_first; const formats::Record& record : batch.unpack()) {
      const bool parted = !std::exchange(first, false) && answerer_.length != Length::Line;
      unless_interrupted(results, [&] {
        if (parted && !results.is_structured()) results.add_line("");
        answer(record, batch.source, results);
      });
    }
    results.has_results =
        std::any_of(batch.records.begin(), batch.records.end(),
                    [](const formats::Record& record) { return record.entry.has_value(); });
    return answers;
  }

  void answer(const formats::Record& record, const std::string& source, Results& results) {
    results.beside = &record.columns;
    if (record.entry) {
      const Question question{*record.entry,
                              interruption().within(arguments_.batch.timeout),
                              results,
                              [this](Results& so_far) { delivery_.deliver(so_far); },
                              arguments_.language,
                              source,
                              record.line,
                              record.columns};
      try {
        answerer_.one(question);
      } catch (const Unsupported& error) {
        answer_unsupported(error, question);
      }
      return;
    }
    results.note(Status::Failed);
    results.messages.push_back(
        fmt::format("{}:{}: {}", source, record.line, record.problem.in(arguments_.language)));
    if (results.is_structured()) {
      results.add_object({{"verdict", "unreadable"}, {"error", results.messages.back()}});
    } else {
      results.add_line("unreadable");
    }
  }

  /// Work that Ctrl-C cut short would pass for a timeout, so its answer is taken back.
  template <class Work>
  void unless_interrupted(Results& results, Work work) const {
    const std::size_t length = results.text.size();
    if (!interruption().cancelled()) work();
    if (!interruption().cancelled()) return;
    results.text.resize(is_endless_ ? 0 : length);
    results.note(Status::Interrupted);
  }

  const PuzzleArguments& arguments_;
  const Answerer& answerer_;
  const bool is_endless_ = answerer_.length == Length::Endless;
  const bool stdin_is_terminal_ = isatty(STDIN_FILENO) != 0;
  Inputs inputs_;
  Delivery delivery_;
  Pace pace_{is_endless_ ? 1 : Pace::kLargestJob};
  std::deque<Batch> read_ahead_;
  bool draws_boards_ = false;
  bool at_start_ = true;
};

}  // namespace

void Question::answer(const api::Json& fields) const {
  api::Json object;
  object["puzzle"] = puzzle_line(entry.givens, entry.alphabet);
  object.update(fields);
  results.add_object(object);
}

void Question::answer(Verdict verdict) const {
  results.note(status_of(verdict));
  if (results.is_structured()) {
    answer(api::verdict_json(verdict));
  } else {
    results.add_line(kVerdictNames[verdict]);
  }
}

void Question::answer(const Diagnosis& diagnosis) const {
  results.note(status_of(diagnosis.verdict));
  if (results.is_structured()) {
    answer(api::diagnosis_json(diagnosis, entry.givens, words()));
    return;
  }
  const std::string why = describe(diagnosis, entry.givens, entry.alphabet).in(language);
  results.add_line(std::string(kVerdictNames[diagnosis.verdict]) + (why.empty() ? "" : "\t" + why));
}

void Question::warn_of(const Solution& found) const {
  const Message warning = api::warning_of(entry, found);
  if (warning.empty()) return;
  results.messages.push_back(fmt::format("{}:{}: {}", source, line, warning.in(language)));
}

void Question::answer_and_say_why(Verdict verdict) const {
  if (verdict == Verdict::Multiple || verdict == Verdict::None || verdict == Verdict::Invalid) {
    const Diagnosis diagnosis = diagnose(entry.givens, stop.within(Stop::Seconds(2)));
    if (diagnosis.verdict == verdict) {
      answer(diagnosis);
      return;
    }
  }
  answer(verdict);
}

void for_each_question(std::span<const PackedGrid> puzzles, Results& results,
                       const std::function<void(std::size_t, const Question&)>& write) {
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    write(i, {.entry = formats::Entry{Grid(puzzles[i])}, .results = results});
  }
}

bool PuzzleArguments::is_interactive() const {
  return batch.form() == Form::Lines && !keep_columns && !batch.output &&
         isatty(STDOUT_FILENO) != 0;
}

std::vector<std::string> PuzzleArguments::files_read() const {
  std::vector<std::string> files = input.inputs;
  if (skills) files.push_back(*skills);
  if (journal) files.push_back(*journal);
  return files;
}

std::vector<Option> puzzle_options(PuzzleArguments& arguments, bool has_columns) {
  return input_options(arguments.input) + batch_options(arguments.batch, has_columns) +
         std::vector{keep_columns_option(arguments.keep_columns, arguments.input)};
}

std::vector<std::string> fields_of(const api::Operation& operation) {
  std::vector<std::string> names;
  names.reserve(operation.response.size());
  for (const api::Field& field : operation.response) names.push_back(field.name);
  return names;
}

Status answer_each(const PuzzleArguments& arguments, const Answerer& answerer) {
  return Pipeline(arguments, answerer).run();
}

}  // namespace redgrid::cli
