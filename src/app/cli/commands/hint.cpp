#include <memory>

#include "app/cli/answers/step_lines.hpp"
#include "app/cli/commands.hpp"
#include "redgrid/api/json/steps.hpp"

namespace redgrid::cli {
namespace {

struct HintArguments {
  PuzzleArguments puzzles;
  std::optional<int> stage;
  std::optional<std::string> technique;
  std::optional<std::string> why_not;
  bool all = false;
};

void give_hint(const Question& question, Ladder ladder, int stage) {
  const Words words = question.words();
  Results& results = question.results;
  const api::Advice advice = api::advise(question.entry, ladder, question.stop);
  if (!advice.hint || advice.hint->kind == HintKind::Stuck) results.note(Status::Unsolved);
  if (results.is_structured()) {
    return question.answer(api::advice_json(advice, stage, words));
  }
  if (!advice.hint) return add_refusal(advice.verdict, question);

  add_stages(*advice.hint, stage, question);
  for (std::size_t i = 1; stage == kHintStages && i < advice.hint->steps.size(); ++i) {
    results.add_line(words(msg("Then {step}", step_line(advice.hint->steps[i], words))));
  }
  report_budgets(*advice.hint, question);
}

void list_instances(const Question& question, Ladder ladder) {
  const Words words = question.words();
  Results& results = question.results;
  const api::Advice advice = api::list_instances(question.entry, ladder, question.stop);
  results.note(status_of(advice.verdict));
  if (results.is_structured()) {
    return question.answer(api::instances_json(advice, words));
  }
  if (!advice.hint) return add_refusal(advice.verdict, question);

  if (advice.hint->steps.empty()) add_stages(*advice.hint, kHintStages, question);
  add_steps(*advice.hint, question);
  if (advice.verdict != Verdict::Unique) question.answer(advice.verdict);
}

void say_why_not(const Question& question, Ladder ladder, const std::string& candidate,
                 Reach reach) {
  const Words words = question.words();
  Results& results = question.results;
  const api::Inquiry inquiry =
      api::ask_why_not(question.entry, candidate, reach, ladder, words, question.stop);
  results.note(status_of(inquiry.advice.verdict));
  if (results.is_structured()) {
    return question.answer(api::inquiry_json(inquiry, kHintStages, words));
  }
  if (inquiry.advice.hint) return add_stages(*inquiry.advice.hint, kHintStages, question);
  if (!inquiry.answer) return add_refusal(inquiry.advice.verdict, question);

  results.add_line(words(inquiry.answer->text));
  add_steps(*inquiry.answer, question);
}

Status run(const HintArguments& arguments) {
  if (arguments.all && arguments.stage) throw Error("--stage and --all cannot be used together");
  if (arguments.why_not && arguments.stage) {
    throw Error("--stage and --why-not cannot be used together");
  }
  std::vector<Technique> chosen;
  if (arguments.technique) chosen = api::techniques_among(*arguments.technique);
  const Ladder ladder = chosen;
  const auto answer = [&](const Question& question) {
    if (arguments.why_not) {
      const Reach reach = arguments.all ? Reach::Whole : Reach::NoDigit;
      return say_why_not(question, ladder, *arguments.why_not, reach);
    }
    arguments.all ? list_instances(question, ladder)
                  : give_hint(question, ladder, arguments.stage.value_or(kHintStages));
  };
  return answer_each(
      arguments.puzzles,
      {.fields = fields_of(api::hint_operation()), .one = answer, .length = Length::Paragraph});
}

}  // namespace

Command hint_command() {
  auto arguments = std::make_shared<HintArguments>();
  const std::vector<Option> options{
      integer("--stage", arguments->stage, 1, kHintStages,
              "1 names the technique, 2 shows where, 3 (the default) gives the step"),
      text("--technique", "NAMES", arguments->technique,
           "Use only these techniques or families, as in singles,x-wing"),
      text("--why-not", "CELL=DIGIT", arguments->why_not,
           "Say what rules out this digit, as in r1c2=5"),
      flag("--all", arguments->all,
           "List every instance in the position. With --why-not, give digits away if need be"),
      language_option(arguments->puzzles.language),
  };
  return {.name = "hint",
          .summary = "Point out a mistake, or else the next step",
          .options = options + puzzle_options(arguments->puzzles, /*has_columns=*/false),
          .examples = {"redgrid hint --stage 1 game.sdk",
                       "redgrid hint --all --technique fish game.sdk",
                       "redgrid hint --why-not r1c2=5 game.sdk"},
          .run = [arguments] { return run(*arguments); }};
}

}  // namespace redgrid::cli
