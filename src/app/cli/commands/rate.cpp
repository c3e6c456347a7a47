#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/answers/step_lines.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/io/journal.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/api/personal_rating.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"

namespace redgrid::cli {
namespace {

using api::Ratings;
using api::Scale;

struct RateArguments {
  PuzzleArguments puzzles;
  std::optional<Scale> scale;
};

std::vector<std::string> columns_of(std::optional<Scale> scale) {
  if (scale == Scale::Level) return {"puzzle", "verdict", "level"};
  if (scale == Scale::Minutes) return {"puzzle", "verdict", "minutes", "rough"};
  if (scale == Scale::Se) return {"puzzle", "verdict", "er", "ep", "ed"};
  return {"puzzle", "verdict", "level", "hardest", "minutes", "rough", "techniques"};
}

std::string line_of(const Ratings& ratings, std::optional<Scale> scale) {
  if (scale == Scale::Level) return std::string(kLevelNames[*ratings.level]);
  if (scale == Scale::Minutes) return fmt::format("{:.1f}", ratings.time->minutes);
  if (scale == Scale::Se) return se::to_string(*ratings.se);
  const std::vector<api::TechniqueUse>& uses = *ratings.techniques;
  std::string line = fmt::format("{} {}", kLevelNames[*ratings.level],
                                 uses.empty() ? "-" : uses.back().technique->id);
  if (!ratings.time) return line;
  return fmt::format("{} {:.1f}{}", line, ratings.time->minutes,
                     ratings.time->rough ? " rough" : "");
}

/// "hidden-single:41 x-wing:1", which suits a spreadsheet's cell better than JSON does.
std::string in_one_field(const std::vector<api::TechniqueUse>& uses) {
  std::vector<std::string> words;
  words.reserve(uses.size());
  for (const auto [technique, steps] : uses) {
    words.push_back(fmt::format("{}:{}", technique->id, steps));
  }
  return fmt::to_string(fmt::join(words, " "));
}

void add_report(const Ratings& ratings, const formats::Entry& entry, Results& results) {
  results.add_grid(entry.givens, entry.alphabet, entry.givens);
  const std::vector<api::TechniqueUse>& uses = *ratings.techniques;
  results.add_line(fmt::format("Level    {}", kLevelNames[*ratings.level]));
  if (uses.empty()) return;
  results.add_line(fmt::format("Hardest  {}", uses.back().technique->name));
  if (ratings.time) {
    results.add_line(fmt::format("Minutes  {:.1f} for a typical player{}", ratings.time->minutes,
                                 ratings.time->rough ? " (a rough estimate)" : ""));
  }
  for (const char* label = "Steps"; const auto [technique, steps] : uses) {
    results.add_line(
        fmt::format("{:<7}{:>4}  {}", std::exchange(label, ""), steps, technique->name));
  }
}

void add_ratings(const Ratings& ratings, std::optional<Scale> scale, const Question& question) {
  Results& results = question.results;
  if (ratings.verdict != Verdict::Unique) {
    add_refusal(ratings.verdict, question);
  } else if (results.is_structured()) {
    api::Json object = api::ratings_json(ratings);
    if (results.form == Form::Csv && !scale)
      object["techniques"] = in_one_field(*ratings.techniques);
    question.answer(object);
  } else if (results.form == Form::Board && !scale) {
    add_report(ratings, question.entry, results);
  } else {
    results.add_line(line_of(ratings, scale));
  }
}

/// "12:skyscraper:0.85 30:xy-wing:0.40": the digits placed by then, the technique and the chance.
std::string in_one_field(const std::vector<coach::Stall>& stalls) {
  std::vector<std::string> words;
  words.reserve(stalls.size());
  for (const coach::Stall& stall : stalls) {
    words.push_back(fmt::format("{}:{}:{:.2f}", stall.digits_placed,
                                coach::technique_at(stall.technique).id, stall.chance));
  }
  return fmt::to_string(fmt::join(words, " "));
}

/// "Pointing with Naked Pair, or X-Wing".
std::string ways_on(const coach::Stall& stall) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<std::string> ways;
  for (coach::Rungs way : std::span(stall.ways).first(std::min(stall.ways.size(), kMostNamed))) {
    std::vector<std::string_view> names;
    for (coach::Rung rung : way) names.push_back(coach::technique_at(rung).name);
    ways.push_back(fmt::to_string(fmt::join(names, " with ")));
  }
  return fmt::to_string(fmt::join(ways, ", or "));
}

void add_report(const coach::Outlook& outlook, Alphabet alphabet, Results& results) {
  results.add_line("");
  results.add_line(fmt::format("Minutes  {:.1f} for this player{}", outlook.minutes,
                               outlook.rough ? " (a rough estimate, from under three games)" : ""));
  results.add_line(
      fmt::format("Stalls   {:.0f}% chance of at least one", 100 * outlook.stall_chance));
  for (const coach::Stall& stall : outlook.stalls) {
    results.add_line(fmt::format("  {:>3.0f}%   after {} digit{}. The way on: {}",
                                 100 * stall.chance, stall.digits_placed,
                                 stall.digits_placed == 1 ? "" : "s", ways_on(stall)));
    results.add_line(to_line(stall.position.grid(), alphabet));
  }
}

void add_ratings(const api::PersonalRatings& personal, std::optional<Scale> scale,
                 const Question& question) {
  if (!personal.outlook) return add_refusal(personal.ratings.verdict, question);
  const coach::Outlook& outlook = *personal.outlook;
  Results& results = question.results;
  if (results.is_structured()) {
    api::Json object = api::ratings_json(personal, question.entry.givens);
    if (results.form == Form::Csv) {
      object["stalls"] = in_one_field(outlook.stalls);
      if (!scale) object["techniques"] = in_one_field(*personal.ratings.techniques);
    }
    question.answer(object);
  } else if (results.form == Form::Board && !scale) {
    add_report(personal.ratings, question.entry, results);
    add_report(outlook, question.entry.alphabet, results);
  } else {
    Ratings own = personal.ratings;
    own.time = {.minutes = outlook.minutes, .rough = outlook.rough};
    const bool has_stalls = !scale && !outlook.stalls.empty();
    results.add_line(line_of(own, scale) + (has_stalls ? ' ' + in_one_field(outlook.stalls) : ""));
  }
}

Status run_for_player(const RateArguments& arguments) {
  api::require_personal(arguments.scale);
  const std::string& journal = *arguments.puzzles.journal;
  const std::vector<std::string>& inputs = arguments.puzzles.input.inputs;
  if (journal == "-" && (inputs.empty() || contains(inputs, "-"))) {
    throw Error("the journal and the puzzles cannot both come from standard input");
  }
  Status status = Status::Ok;
  coach::Profile profile;
  Answerer answerer{.columns = columns_of(arguments.scale), .fields = {"effort"}};
  answerer.columns.insert(answerer.columns.end(), {"typical_minutes", "stall_chance", "stalls"});
  answerer.prepare = [&] { profile = load_profile(journal, status); };
  answerer.one = [&](const Question& question) {
    add_ratings(api::rate_for(profile, question.entry.givens, arguments.scale, question.stop),
                arguments.scale, question);
  };
  const Status answered = answer_each(arguments.puzzles, answerer);
  return std::max(status, answered);
}

Status run(const RateArguments& arguments) {
  if (arguments.puzzles.journal) return run_for_player(arguments);
  const auto one = [scale = arguments.scale](const Question& question) {
    add_ratings(api::rate(question.entry.givens, scale, question.stop), scale, question);
  };
  return answer_each(arguments.puzzles,
                     {.columns = columns_of(arguments.scale), .fields = {"effort"}, .one = one});
}

}  // namespace

Command rate_command() {
  auto arguments = std::make_shared<RateArguments>();
  const std::vector<Option> options{
      choice("--scale", arguments->scale, api::kScaleNames,
             "Only the level, the minutes, or Sudoku Explainer's ER/EP/ED (9x9)"),
      text("--for", "JOURNAL", arguments->puzzles.journal,
           "Predict the minutes of the player of these games, and where they will stall")};
  return {.name = "rate",
          .summary = "Say how hard puzzles are: level, hardest technique and minutes",
          .options = options + puzzle_options(arguments->puzzles),
          .examples = {"redgrid rate --csv puzzles.txt -o ratings.csv",
                       "redgrid rate --scale se puzzles.txt",
                       "redgrid rate --for journal.jsonl puzzles.txt"},
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
