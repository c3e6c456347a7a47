#include "redgrid/api/json/exercise.hpp"

#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/io/output.hpp"
#include "app/cli/search_options.hpp"
#include "redgrid/exercise/make.hpp"
#include "redgrid/exercise/sheet.hpp"

namespace redgrid::cli {
namespace {

constexpr std::uint64_t kMostExercises = 1'000'000;

struct ExerciseArguments {
  exercise::Recipe order;
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> output;
  bool key = false;
  bool json = false;
  Language language;
};

/// What `redgrid trace` takes to do this search.
std::string as_trace_arguments(const exercise::Exercise& made) {
  const bnb::Settings& search = made.search;
  const std::string marked = fmt::format(
      " --maximise {}", fmt::join(cell_names(made.puzzle.shape(), search.maximise), ","));
  return fmt::format("{} --strategy {} --branching {} --bounding {}{}\n", to_line(made.puzzle),
                     bnb::kStrategyNames[search.strategy], bnb::kBranchingNames[search.branching],
                     bnb::kBoundingNames[search.bounding], made.maximises() ? marked : "");
}

std::string exercise_text(const exercise::Exercise& made, const ExerciseArguments& arguments) {
  if (arguments.json) {
    return api::to_text(api::exercise_json(made, arguments.key, arguments.language)) + '\n';
  }
  std::string text = as_trace_arguments(made);
  if (!arguments.key) return text;
  for (const std::vector<Message>& part : {exercise::task_of(made), exercise::key_of(made)}) {
    text += '\n';
    for (const Message& line : part) text += line.in(arguments.language) + '\n';
  }
  return text + '\n';
}

Status run(const ExerciseArguments& arguments) {
  Output output(arguments.output);
  const std::uint64_t seed = seed_or_fresh(arguments.seed);
  wind_down_within();
  for (std::uint64_t index = 0; index < arguments.count; ++index) {
    const auto made = exercise::make(arguments.order, seed, index, interruption());
    if (!made) {
      output.keep_partial();
      return Status::Interrupted;
    }
    output.write(exercise_text(*made, arguments));
  }
  output.finish();
  return Status::Ok;
}

Option exercise_size_option(Shape& shape) {
  return {.names = "--size",
          .value_name = "N",
          .help = "Cells along one side (default: 4)",
          .choices = {"4", "6", "8", "9"},
          .set = [&](const std::string& text) {
            shape = Shape::of(static_cast<int>(parse_integer(text, kMinSize, kMaxSize)));
          }};
}

}  // namespace

Command exercise_command() {
  const auto arguments = std::make_shared<ExerciseArguments>();
  exercise::Recipe& order = arguments->order;
  return {
      .name = "exercise",
      .summary = "Make branch-and-bound homework, as arguments for `trace`",
      .options =
          std::vector{integer("-n", arguments->count, 1, kMostExercises, "How many (default: 1)"),
                      exercise_size_option(order.shape),
                      integer("--nodes", order.nodes, exercise::kFewestNodes, exercise::kMostNodes,
                              "How many nodes the search makes, with the root (default: 15)")} +
          search_options(order.search) +
          std::vector{flag("--maximise", order.maximise,
                           "Ask for the solution with the greatest sum in three marked cells"),
                      flag("--key", arguments->key, "Add the task and its answer in words"),
                      seed_option(arguments->seed), json_option(arguments->json),
                      language_option(arguments->language), output_option(arguments->output)},
      .examples = {"redgrid exercise -n 60 --nodes 20 -o homework.txt",
                   "redgrid exercise --maximise --strategy least-cost --key"},
      .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
