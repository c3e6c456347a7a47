
#include "redgrid/api/json/coach.hpp"

#include <map>
#include <memory>

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/io/input.hpp"
#include "app/cli/io/journal.hpp"
#include "app/cli/io/output.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/coach/fit.hpp"
#include "redgrid/coach/intake.hpp"

namespace redgrid::cli {
namespace {

using namespace coach;

struct CoachArguments {
  std::string journal = "-";
  std::optional<Day> on;
  std::optional<std::string> output;
  bool json = false;
  Language language;
  Weights weights;
  std::optional<Rung> technique;
  std::optional<std::uint64_t> seed;
};

/// Hands the journal's profile to `answer`, and writes what that returns.
template <class Answer>
Status with_profile(const CoachArguments& arguments, Answer answer) {
  Output output(arguments.output, {arguments.journal});
  const std::string journal = read_journal(arguments.journal);
  ProgressBar progress;
  progress.update("replaying the games", std::nullopt);
  Profile profile(arguments.weights);
  const std::vector<Problem> problems = take_in_journal(profile, journal);
  report_problems(problems, arguments.journal, arguments.language);
  if (arguments.on) profile.pass_time(*arguments.on);
  const std::string text = answer(profile, output.is_terminal());
  if (problems.empty() || profile.games + profile.drills > 0) {
    output.write_whole(text);
  } else {
    output.write(text);
    output.finish_without_results();
  }
  return problems.empty() ? Status::Ok : Status::Failed;
}

std::string skill_line(const api::Json& skill, bool is_terminal) {
  const auto figure = [&](const char* name) {
    return skill.contains(name) ? fmt::format("{:.2f}", skill.at(name).get<double>()) : "-";
  };
  const auto line =
      is_terminal ? "{:23}{:9}{} .. {:6}{:8}{:10}{:<6}{}\n" : "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n";
  return fmt::format(fmt::runtime(line), skill.at("technique").get<std::string>(),
                     figure("mastery"), figure("low"), figure("high"), figure("detect"),
                     figure("localise"), skill.at("seen").get<int>(),
                     skill.at("missed").get<int>());
}

std::string moment_lines(const SkillEstimate& skill, Language language) {
  std::string lines;
  for (const Citation& cited : skill.citations) {
    const Message moment =
        msg("{event} at move {move} of game {game} ({started})", kConductNames[cited.event],
            cited.move, api::to_text(cited.game), api::to_text(cited.started));
    lines += fmt::format("  {:+.2f}  {}\n", cited.shift, moment.in(language));
  }
  return lines;
}

Status assess(const CoachArguments& arguments, bool why) {
  return with_profile(arguments, [&](const Profile& profile, bool is_terminal) {
    std::string text;
    if (is_terminal && !arguments.json) {
      const auto in = [&](const Message& heading) { return heading.in(arguments.language); };
      text = fmt::format("{:23}{:9}{:14}{:8}{:10}{:6}{}\n", in(msg("technique")),
                         in(msg("mastery")), in(msg("80% within")), in(msg("detect")),
                         in(msg("localise")), in(msg("seen")), in(msg("missed")));
    }
    const api::Json skills = api::skills_json(profile, arguments.language);
    for (Rung rung : all_rungs()) {
      const api::Json& skill = skills[rung];
      text += arguments.json ? api::to_text(skill) + '\n' : skill_line(skill, is_terminal);
      if (why && !arguments.json) text += moment_lines(profile.skills[rung], arguments.language);
    }
    return text;
  });
}

Status next(const CoachArguments& arguments) {
  return with_profile(arguments, [&](const Profile& profile, bool /*is_terminal*/) {
    const Plan plan =
        arguments.technique ? plan_at(*arguments.technique, profile) : plan_for(profile);
    const auto puzzle = puzzle_for(plan, profile, seed_or_fresh(arguments.seed));
    if (arguments.json)
      return api::to_text(api::probe_json(*puzzle, plan, profile, arguments.language)) + '\n';
    report(reason_for(plan, profile).in(arguments.language));
    return to_line(puzzle->givens()) + '\n';
  });
}

struct FitArguments {
  std::vector<std::string> journals;
  std::optional<std::string> output = "weights.json";
  bool json = false;
};

std::string fit_report(const Fit& fit, std::size_t players, bool is_json) {
  const std::string_view held_out = fit.holds_out_players ? "players" : "stretches of time";
  api::Json json{
      {"players", players}, {"drills", fit.drills}, {"walls", fit.walls}, {"held_out", held_out}};
  std::string text = fmt::format(
      "Players: {}. Drills: {}. Places where singles ran out: {}.\n"
      "Log loss on held-out {}, in {} folds. Lower is better.\n",
      players, fit.drills, fit.walls, held_out, kFolds);
  for (std::size_t i = 0; i < fit.log_losses.size(); ++i) {
    json["log_loss"][std::string(kPredictorNames.all[i])] = fit.log_losses[i];
    text += fmt::format("  {:16}{:.4f}\n", kPredictorNames.all[i], fit.log_losses[i]);
  }
  return is_json ? api::to_text(json) + '\n' : text;
}

Status fit(const FitArguments& arguments) {
  Output file(arguments.output, arguments.journals);
  Status status = Status::Ok;
  std::vector<Record> players;
  const Fit fit = [&] {
    ProgressBar progress;
    progress.update("fitting", std::nullopt);
    for (const std::string& path : arguments.journals) {
      std::map<std::string, Record> by_pseudonym;
      const std::vector<Problem> problems =
          for_each_evidence(read_journal(path), [&](Evidence game) {
            Record& record = by_pseudonym[game.pseudonym];
            record.push_back(std::move(game));
          });
      for (auto& [pseudonym, record] : by_pseudonym) players.push_back(std::move(record));
      report_problems(problems, path);
      if (!problems.empty()) status = Status::Failed;
    }
    return fit_weights(players);
  }();
  file.write_whole(write_weights(fit.weights));
  Output(std::nullopt).write_whole(fit_report(fit, players.size(), arguments.json));
  report(fmt::format("wrote {}, for --weights", *arguments.output));
  return status;
}

Command fit_command() {
  auto arguments = std::make_shared<FitArguments>();
  const Option journals = required(texts("journals", "JOURNAL", arguments->journals,
                                         "A file of games for each player, or a class's export"));
  return {.name = "fit",
          .summary = "Fit the coach's weights to a group's journals",
          .options = {journals,
                      text("-o,--output", "FILE", arguments->output,
                           "Where the weights go (default: weights.json)"),
                      json_option(arguments->json)},
          .examples = {"redgrid coach fit class/*.jsonl -o class.json",
                       "redgrid coach assess class/ayu.jsonl --weights class.json"},
          .run = [=] { return fit(*arguments); }};
}

Weights load_weights(const std::string& path) {
  return read_weights(read_whole(path, 1 << 16, "a weights file"));
}

std::vector<Option> journal_options(CoachArguments& arguments) {
  return {text("journal", "JOURNAL", arguments.journal,
               "A file of games, as the game exports it. With - or none, standard input"),
          parsed("--on", "DATE", arguments.on, date_or_error,
                 "Let skills fade until this date (default: that of the last game)"),
          parsed("--weights", "FILE", arguments.weights, load_weights,
                 "Weights from `coach fit`, in place of the usual ones"),
          output_option(arguments.output),
          json_option(arguments.json),
          language_option(arguments.language)};
}

Command assess_command() {
  auto arguments = std::make_shared<CoachArguments>();
  auto why = std::make_shared<bool>();
  return {.name = "assess",
          .summary = "Estimate a player's mastery of each technique",
          .options = journal_options(*arguments) +
                     std::vector{flag("--why", *why, "List the moments behind each estimate")},
          .run = [=] { return assess(*arguments, *why); }};
}

Command next_command() {
  auto arguments = std::make_shared<CoachArguments>();
  const Option technique = parsed(
      "--technique", "TECHNIQUE", arguments->technique,
      [](const std::string& id) { return rung_of(id); },
      "Aim at this, whatever the coach would choose");
  return {
      .name = "next",
      .summary = "Make the puzzle that a player should play next, and say why",
      .options = journal_options(*arguments) + std::vector{technique, seed_option(arguments->seed)},
      .run = [=] { return next(*arguments); }};
}

}  // namespace

Command coach_command() {
  return {
      .name = "coach",
      .summary = "Find a player's blind spots, and make puzzles that turn on them",
      .subcommands = {assess_command(), next_command(), fit_command(), coach_simulate_command()}};
}

}  // namespace redgrid::cli
