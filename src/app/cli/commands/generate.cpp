#include "redgrid/generate/generate.hpp"

#include <atomic>
#include <chrono>
#include <filesystem>
#include <memory>

#include <fmt/format.h>

#include "app/cli/answers/results.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io/input.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/api/mask.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/board/equivalence.hpp"
#include "redgrid/generate/near.hpp"

namespace redgrid::cli {
namespace {

constexpr std::uint64_t kMostPuzzles = 1'000'000'000'000;
constexpr std::uint64_t kMostShards = 1'000'000;

struct GenerateArguments {
  BatchArguments batch;
  Recipe recipe;
  std::optional<int> size;
  std::optional<std::string> boxes;
  std::vector<std::string> exclude;
  std::vector<std::string> near;
  std::optional<std::string> mask;
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::uint64_t shard = 1;
  std::uint64_t shards = 1;
};

/// Puzzles by their numbers within the seed.
struct Span {
  std::uint64_t first;
  std::uint64_t count;
};

/// Shards are consecutive, so that their outputs, joined in order, are the whole run's.
Span span_of_shard(const GenerateArguments& arguments) {
  const auto start_of = [&](std::uint64_t shard) {
    return arguments.count * shard / arguments.shards;
  };
  const std::uint64_t first = start_of(arguments.shard - 1);
  return {first, start_of(arguments.shard) - first};
}

/// Says now and then that a search is fruitless, which would otherwise look like a hang.
class FruitlessWarning {
 public:
  /// For one job, on any thread.
  Progress watcher() {
    return [this, since = Clock::now(), found = std::uint64_t{0}](std::uint64_t done,
                                                                  std::uint64_t) mutable {
      if (std::exchange(found, done) < done) since = Clock::now();
      warn_if_due((Clock::now() - since) / std::chrono::seconds(1));
    };
  }

 private:
  using Clock = std::chrono::steady_clock;

  void warn_if_due(std::int64_t seconds) {
    std::int64_t due = due_;
    if (seconds < due || !due_.compare_exchange_strong(due, 6 * seconds)) return;
    report(
        fmt::format("a puzzle has been sought for {} s without success; such puzzles are rare, or "
                    "there are none",
                    seconds));
  }

  std::atomic<std::int64_t> due_ = 5;  ///< In seconds.
};

Results results_for(const GenerateArguments& arguments, const Delivery& delivery) {
  Results results = delivery.new_results();
  const bool draws_board = arguments.count == 1 && delivery.to_terminal();
  if (draws_board && !results.is_structured()) results.form = Form::Board;
  return results;
}

void add_made(const ProperPuzzle& puzzle, Results& results) {
  if (results.is_structured()) {
    results.add_object(api::puzzle_json(puzzle));
  } else {
    results.add_puzzle(puzzle.givens());
  }
}

/// In place of a puzzle that Ctrl-C or a timeout cut short.
void add_unmade(Results& results) {
  if (interruption().cancelled()) return results.note(Status::Interrupted);
  results.note(Status::Unsolved);
  if (results.is_structured()) {
    results.add_object(api::verdict_json(Verdict::Timeout));
  } else {
    results.add_line(kVerdictNames[Verdict::Timeout]);
  }
}

void show_made(ProgressBar& progress, std::uint64_t done, std::uint64_t total) {
  progress.update(fmt::format("{} of {} puzzles", done, total),
                  static_cast<double>(done) / static_cast<double>(total));
}

/// Throws an Error, with its place, for any that cannot be read or that `take` refuses.
void for_each_puzzle_in(const std::vector<std::string>& files,
                        const std::function<void(const Grid&)>& take) {
  Inputs inputs({files});
  while (std::optional<Batch> batch = inputs.next(Pace::kLargestJob)) {
    for (const formats::Record& record : batch->unpack()) {
      try {
        if (!record.entry) throw Error(record.problem);
        take(record.entry->givens);
      } catch (const Error& error) {
        throw Error(fmt::format("{}:{}: {}", batch->source, record.line, error.what()));
      }
    }
  }
}

/// From the mask itself, even a mistyped one, or else from the file of that name.
Mask mask_from(const std::string& text) {
  constexpr std::size_t kLargestMask = 1 << 20;
  constexpr std::size_t kShortestMask = 16;
  std::error_code ignored;
  const std::size_t letters = kLetters.count_in(text) - Chars("xXoO").count_in(text);
  const bool is_inline = text.size() >= kShortestMask && 4 * letters < text.size() &&
                         !std::filesystem::exists(text, ignored);
  return api::read_mask(is_inline ? text : read_whole(text, kLargestMask, "a mask"));
}

void make_all(const GenerateArguments& arguments, std::uint64_t seed, Delivery& delivery) {
  const Span all = span_of_shard(arguments);
  const std::optional<Stop::Seconds> timeout = arguments.batch.timeout;
  Pace pace(timeout || arguments.mask ? 1 : Pace::kLargestJob);  // Time is for each puzzle.
  FruitlessWarning warning;
  std::atomic<bool> gave_up = false;
  std::uint64_t started = 0;
  const auto next_job = [&]() -> std::optional<Span> {
    if (started == all.count || gave_up || interruption().cancelled()) return std::nullopt;
    const Span job{all.first + started,
                   std::min<std::uint64_t>(pace.job_size(), all.count - started)};
    started += job.count;
    return job;
  };
  const auto work = [&](Span job) {
    return pace.timed(job.count, [&] {
      Results results = results_for(arguments, delivery);
      const std::vector<ProperPuzzle> puzzles =
          generate(arguments.recipe, seed, job.first, job.count, interruption().within(timeout),
                   warning.watcher());
      for (const ProperPuzzle& puzzle : puzzles) add_made(puzzle, results);
      if (puzzles.size() < job.count) add_unmade(results);
      if (results.status == Status::Unsolved && !timeout && !gave_up.exchange(true)) {
        results.messages.emplace_back(
            "no such puzzle was found on the mask in a minute; --timeout allows longer");
      }
      return std::pair(std::move(results), job.first + job.count - all.first);
    });
  };
  ProgressBar progress;
  show_made(progress, 0, all.count);
  ordered_map(arguments.batch.threads, next_job, work, [&](auto& result) {
    delivery.deliver(result.first);
    show_made(progress, result.second, all.count);
  });
}

std::vector<PackedGrid> read_starts(const GenerateArguments& arguments) {
  if (arguments.shards > 1) throw Error("--near has no shards; give each run a seed of its own");
  validate_near(arguments.recipe);
  std::vector<PackedGrid> starts;
  for_each_puzzle_in(arguments.near,
                     [&](const Grid& givens) { starts.push_back(start_of_search(givens)); });
  if (starts.empty()) throw Error("--near was given no puzzle to start from");
  return starts;
}

void find_near(const GenerateArguments& arguments, std::vector<PackedGrid> starts,
               std::uint64_t seed, Delivery& delivery) {
  ProgressBar progress;
  show_made(progress, 0, arguments.count);
  Results results = results_for(arguments, delivery);
  std::uint64_t found = 0;
  const NearSearch search{.recipe = arguments.recipe,
                          .starts = std::move(starts),
                          .seed = seed,
                          .threads = arguments.batch.threads,
                          .stop = interruption().within(arguments.batch.timeout)};
  const std::optional<Grid> closest = search_near(search, [&](const ProperPuzzle& puzzle) {
    add_made(puzzle, results);
    delivery.deliver(results);
    show_made(progress, ++found, arguments.count);
    return found == arguments.count ? Visit::Stop : Visit::Continue;
  });
  if (found == arguments.count) return;
  results.note(interruption().cancelled() ? Status::Interrupted : Status::Unsolved);
  results.messages.push_back(
      fmt::format("the search was stopped with {} of {} puzzles found", found, arguments.count));
  if (found == 0 && closest) results.messages.push_back("the closest was " + to_line(*closest));
  delivery.deliver(results);
}

Status run(GenerateArguments arguments) {
  Recipe& recipe = arguments.recipe;
  if (arguments.mask) recipe.mask = mask_from(*arguments.mask);
  if (arguments.batch.timeout) recipe.patience.reset();
  recipe.shape = board_for(arguments.size, arguments.boxes, recipe.kinds, recipe.mask);
  validate(recipe);
  std::vector<PackedGrid> starts;
  if (!arguments.near.empty()) starts = read_starts(arguments);
  if (!arguments.exclude.empty()) {
    auto excluded = std::make_shared<std::unordered_set<std::string>>();
    for_each_puzzle_in(arguments.exclude,
                       [&](const Grid& givens) { excluded->insert(identity(givens)); });
    recipe.excluded = std::move(excluded);
  }
  if (arguments.shards > 1 && !arguments.seed) {
    report("shards make up one run only if each is given the same --seed");
  }
  if (!arguments.batch.timeout && starts.empty() && is_very_rare(recipe)) {
    report("such puzzles are very rare, and may not come at all; --timeout limits the wait");
  }
  std::vector<std::string> inputs = arguments.exclude;
  inputs.insert(inputs.end(), arguments.near.begin(), arguments.near.end());
  if (arguments.mask) inputs.push_back(*arguments.mask);
  Delivery delivery(arguments.batch, {"puzzle", "solution", "clues"}, inputs);
  const std::uint64_t seed = seed_or_fresh(arguments.seed);
  return delivery.run([&] {
    if (span_of_shard(arguments).count == 0) {
      // As a shard may be. That is a result, and replaces an earlier run's.
      Results nothing = delivery.new_results();
      delivery.deliver(nothing);
    } else if (starts.empty()) {
      make_all(arguments, seed, delivery);
    } else {
      find_near(arguments, std::move(starts), seed, delivery);
    }
  });
}

/// Takes "A-B", or one number for both ends.
template <class Range, class Number>
Option range_option(const char* names, std::optional<Range>& range,
                    Number (*parse)(std::string_view), const std::string& what) {
  return {.names = names,
          .value_name = "A-B",
          .help = what + ": a range, or one number",
          .set = [&range, parse](std::string_view text) {
            const std::size_t dash = text.find('-');  // Without one, both parts are the whole.
            range = Range{parse(text.substr(0, dash)), parse(text.substr(dash + 1))};
          }};
}

int parse_clues(std::string_view text) {
  return static_cast<int>(parse_integer(text, 0, kMaxSize * kMaxSize));
}

const Technique* parse_technique(std::string_view id) { return &technique(id); }

int parse_rating(std::string_view text) { return in_tenths(parse_positive(text)); }

Option shard_option(GenerateArguments& arguments) {
  return {.names = "--shard",
          .value_name = "I/K",
          .help = "Make only the I-th of K parts of a seed's run, counted from 1",
          .set = [&](std::string_view text) {
            const std::size_t slash = text.find('/');
            if (slash == std::string_view::npos) throw Error("write it as I/K, such as 2/8");
            arguments.shards = parse_integer(text.substr(slash + 1), 1, kMostShards);
            arguments.shard = parse_integer(text.substr(0, slash), 1, arguments.shards);
          }};
}

}  // namespace

Command generate_command() {
  auto arguments = std::make_shared<GenerateArguments>();
  Recipe& recipe = arguments->recipe;
  const std::vector<Option> options{
      integer("-n", arguments->count, 0, kMostPuzzles, "How many puzzles (default: 1)"),
      integer("--size", arguments->size, kMinSize, kMaxSize,
              "Cells along one side: from 4 to 25, and prime only for a jigsaw (default: 9)"),
      text("--boxes", "RxC", arguments->boxes, "The rows and columns of a box, such as 3x2"),
      parsed("--rules", "NAME[,NAME...]", recipe.kinds, Kinds::named,
             "Make variants: " +
                 list_in_words({kKindNames.all.begin(), kKindNames.all.end()}, Join::Or)),
      choice("--level", recipe.level, kLevelNames, "The level of the hardest technique needed"),
      parsed("--needs", "TECHNIQUE", recipe.needs, parse_technique,
             "The hardest technique needed; `redgrid techniques` lists them"),
      range_option("--se", recipe.se, parse_rating, "The Sudoku Explainer rating"),
      range_option("--minutes", recipe.minutes, parse_positive, "What a typical player takes"),
      choice("--symmetry", recipe.symmetry, kSymmetryNames,
             "The symmetry of the givens, cages, regions and lines (default: none)"),
      range_option("--clues", recipe.given_count, parse_clues, "How many givens"),
      flag("--minimal", recipe.minimal, "No given may be spare, whatever else is asked"),
      text("--mask", "PATTERN", arguments->mask,
           "Where the givens go: a grid in which x marks each, or a file that has one"),
      texts("--near", "FILE", arguments->near, "Search outwards from these puzzles"),
      texts("--exclude", "FILE", arguments->exclude, "Make none of these puzzles, in any disguise"),
      seed_option(arguments->seed),
      shard_option(*arguments),
  };
  return {.name = "generate",
          .summary = "Make proper puzzles: minimal ones, or to order",
          .options = options + batch_options(arguments->batch, /*has_columns=*/true),
          .examples = {"redgrid generate -n 50 --level hard --symmetry rotate-180 -o hard.txt",
                       "redgrid generate --needs x-wing --clues 24-28",
                       "redgrid generate --rules killer --level easy",
                       "redgrid generate --mask heart.txt --level medium",
                       "redgrid generate --near hard.txt --clues 18",
                       "redgrid generate -n 1000000 --seed 1 --shard 2/8 -o part-2.txt"},
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
