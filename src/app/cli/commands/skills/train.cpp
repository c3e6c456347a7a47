#include <atomic>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands/skills/skills.hpp"
#include "app/cli/console.hpp"
#include "app/cli/io/journal.hpp"
#include "app/cli/io/output.hpp"
#include "redgrid/base/choice.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/base/message.hpp"
#include "redgrid/experiments/network_double.hpp"
#include "redgrid/neural/skill_file.hpp"

namespace redgrid::cli {
namespace {

using namespace neural;

constexpr int kMostEpochs = 10'000;

struct TrainArguments {
  std::optional<std::string> output;
  std::optional<std::string> like;
  std::optional<Model> model;
  Task task = Task::Localisation;
  std::vector<SkillRequest> requests;
  std::optional<int> epochs;
  std::optional<std::uint64_t> seed;
  int threads = 1;
};

/// "naked-pair" or "naked-pair=3".
void add_request(std::vector<SkillRequest>& requests, std::string_view text) {
  const std::string_view name = text.substr(0, text.find('='));
  const Skill skill = one_of(kSkillNames, name);
  for (const SkillRequest& earlier : requests) {
    if (earlier.skill == skill) throw Error(fmt::format("{} is given twice", name));
  }
  requests.push_back({skill});
  if (name != text) {
    requests.back().epochs = parse_integer(text.substr(name.size() + 1), 0, kMostEpochs);
  }
}

SkillSetSettings wanted_by(const TrainArguments& arguments) {
  SkillSetSettings wanted{arguments.model.value_or(Model::Tuple), arguments.task,
                          seed_or_fresh(arguments.seed)};
  if (!arguments.requests.empty()) wanted.requests = arguments.requests;
  for (SkillRequest& request : wanted.requests) {
    if (!request.epochs) request.epochs = arguments.epochs;
  }
  return wanted;
}

/// Every tenth epoch, but from ten to a hundred times in all, and at its end.
void report_epoch(const Training& training, const Dataset& dataset) {
  const int epochs = training.settings.epochs;
  const int interval = std::max(std::clamp(epochs / 10, 1, 10), epochs / 100);
  if (training.epoch % interval != 0 && !training.finished()) return;
  const Errors errors = errors_on(dataset, training.network);
  const int size = training.settings.design.pattern_size;
  report(fmt::format("{:<7} epoch {:>3}: training error {:.6f}, validation error {:.6f}",
                     std::array{"singles", "pairs", "triples"}.at(size - 1), training.epoch,
                     errors.training, errors.validation));
}

Status train_like_player(const TrainArguments& arguments) {
  const std::vector<SkillRequest>& requests = arguments.requests;
  if (arguments.epochs ||
      any_of(requests, [](SkillRequest request) { return request.epochs.has_value(); })) {
    throw Error("--like decides how long to train, so it takes no epochs");
  }
  if (arguments.task != Task::Localisation) throw Error("--like trains only for localisation");
  Output output(arguments.output, {*arguments.like});
  Status status = Status::Ok;
  std::vector<Aim> aims = experiments::aims_like(load_profile(*arguments.like, status));
  std::erase_if(aims, [&](Aim aim) {
    return !requests.empty() &&
           all_of(requests, [&](SkillRequest it) { return it.skill != aim.skill; });
  });

  const std::uint64_t seed = seed_or_fresh(arguments.seed);
  ProgressBar progress;
  progress.update("training", std::nullopt);
  const LevelledSkills trained = *train_to_levels(
      aims, arguments.model.value_or(experiments::kModelOfADouble), seed, arguments.threads);
  for (const Attainment& reached : trained.attainments) {
    report(
        fmt::format("{:<13} target {:.2f}, reached {:.2f} after {:>5} samples, false calls {:.1f}%",
                    kSkillNames[reached.aim.skill], reached.aim.level, reached.level,
                    reached.samples, 100 * reached.false_calls));
  }
  output.write_whole(write_skill_file(trained.skills));
  return status;
}

Status run(const TrainArguments& arguments) {
  if (arguments.like) return train_like_player(arguments);
  Output output(arguments.output);
  const SkillSetSettings wanted = wanted_by(arguments);
  double total = 0;
  for (const TrainingSettings& settings : trainings_for(wanted)) total += settings.epochs;

  ProgressBar progress;
  progress.update("mining slices", 0);
  std::atomic<int> done = 0;
  const auto observe = [&](const Training& training, const Dataset& dataset) {
    report_epoch(training, dataset);
    progress.update("training", ++done / total);
  };
  output.write_whole(write_skill_file(*train_skills(wanted, arguments.threads, observe)));
  return Status::Ok;
}

}  // namespace

Command skills_train_command() {
  auto arguments = std::make_shared<TrainArguments>();
  const Option skill{
      .names = "--skill",
      .value_name = "NAME[=EPOCHS]",
      .help = fmt::format("A skill to learn; repeat for more (default: the singles and pairs, or "
                          "all with --like). One of: {}",
                          fmt::join(kSkillNames.all, ", ")),
      .repeatable = true,
      .set = [arguments](const std::string& text) { add_request(arguments->requests, text); }};
  return {
      .name = "train",
      .summary = "Train a set of networks and write their skill file",
      .options = {required(
                      text("-o,--output", "FILE", arguments->output, "The skill file to write")),
                  text("--like", "JOURNAL", arguments->like,
                       "Train each skill only until it is seen as often as the player of these "
                       "games sees it"),
                  choice("--model", arguments->model, kModelNames,
                         "The network (default: tuple, or pooling with --like)"),
                  choice("--task", arguments->task, kTaskNames,
                         "What it learns (default: localisation, which the solver needs)"),
                  skill,
                  integer("--epochs", arguments->epochs, 0, kMostEpochs,
                          "How long to train; 0 leaves the networks untrained (default: enough for "
                          "the model)"),
                  seed_option(arguments->seed), threads_option(arguments->threads)},
      .examples = {"redgrid skills train -o skills.json",
                   "redgrid skills train --like journal.jsonl -o double.json",
                   "redgrid skills test --skills skills.json",
                   "redgrid solve --engine neural --skills skills.json puzzles.txt"},
      .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
