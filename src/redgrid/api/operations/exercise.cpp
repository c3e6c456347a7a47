// The operations of a search exercise: making one, and marking the answers so far.

#include "redgrid/api/exercise.hpp"

#include "redgrid/api/json/exercise.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/api/json/search.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/exercise/mark.hpp"
#include "redgrid/exercise/sheet.hpp"

namespace redgrid::api {
namespace {

constexpr std::size_t kMostExerciseMoves = 50'000;

Json handle_exercise(const Json& request, const Stop& stop) {
  const std::uint64_t seed = read_seed(request);
  const DealtExercise dealt = exercise_for(request, seed, stop);
  Json reply = exercise_json(read_exercise(dealt.puzzle, dealt.search),
                             request.at("key").get<bool>(), read_language(request));
  reply["seed"] = seed;
  return reply;
}

/// Only what a student may know before answering.
Json open_question_json(const exercise::Script& script, std::size_t number) {
  const exercise::Question& question = script.questions[number];
  Json json{{"number", number}, {"ask", exercise::kAskNames[question.ask]}};
  if (question.ask != exercise::Ask::Node) json["node"] = question.node;
  if (question.ask == exercise::Ask::Fate) {
    json["fates"] = list_of(exercise::fates_in(script.exercise),
                            [](exercise::Fate fate) { return exercise::kFateNames[fate]; });
  }
  return json;
}

Json last_attempt_json(const exercise::Script& script, const exercise::Answer& answer,
                       const std::optional<exercise::Fault>& fault, Language language) {
  const exercise::Question& question = script.questions[answer.question];
  Json json{{"question", answer.question},
            {"said", exercise::said(script, question, answer).in(language)}};
  if (fault) {
    json["mistake"] = exercise::kMistakeNames[fault->kind];
    json["reason"] = fault->reason.in(language);
  }
  return json;
}

/// The trace up to the open question, or all of it.
Json events_before(const exercise::Script& script, const exercise::Mark& mark, Language language,
                   const Stop& stop) {
  const std::size_t count = mark.finished() ? SIZE_MAX : script.questions[mark.next].events;
  bnb::TraceSettings settings = exercise::trace_settings(script.exercise);
  // Each node but the root is an event.
  if (count < settings.max_nodes) settings.max_nodes = count + 1;
  Json events = Json::array();
  const auto collect = [&](const bnb::Event& event) {
    if (events.size() < count) events.push_back(event_json(event, language));
  };
  bnb::trace(script.exercise.puzzle, settings, collect, stop);
  return events;
}

Json handle_exercise_mark(const Json& request, const Stop& stop) {
  const Language language = read_language(request);
  const exercise::Script script =
      exercise::script_of(read_exercise(read_usual_puzzle(request), request.at("search")), stop);
  std::vector<exercise::Answer> answers;
  for (const Json& move : request.at("moves")) {
    auto answer = read_exercise_answer(move, script.shape());
    if (answer) answers.push_back(std::move(*answer));
  }
  const exercise::Mark mark = exercise::mark(script, answers, stop);
  if (stop.requested()) throw OutOfTime();

  const auto mistake_json = [&](const exercise::Mistake& mistake) {
    return Json{{"question", mistake.question},
                {"kind", exercise::kMistakeNames[mistake.kind]},
                {"label", exercise::label_of(mistake.kind).in(language)}};
  };
  Json reply{{"finished", mark.finished()},
             {"questions", mark.questions},
             {"answered", mark.answered},
             {"right", mark.right},
             {"mistakes", list_of(mark.mistakes, mistake_json)},
             {"rules", list_of(exercise::rules_of(script.exercise),
                               [&](const Message& rule) { return rule.in(language); })}};
  if (!mark.attempts.empty()) {
    const exercise::Attempt& last = mark.attempts.back();
    reply["last"] = last_attempt_json(script, answers[last.answer], last.fault, language);
  }
  if (mark.finished()) {
    reply["outcome"] = exercise::outcome_of(script).in(language);
  } else {
    reply["question"] = open_question_json(script, mark.next);
  }
  reply.update(root_json(script.exercise.puzzle, script.exercise.search));
  reply["events"] = events_before(script, mark, language, stop);
  if (stop.requested()) throw OutOfTime();
  return reply;
}

}  // namespace

Operation exercise_operation() {
  using namespace schema;
  return {.name = "exercise",
          .summary = "Make a branch-and-bound exercise to a size of tree",
          .request = exercise_recipe_fields() +
                     std::vector{seed_field(), defaulted("key", boolean(), false, "Add the key")},
          .response = exercise_json_fields() +
                      std::vector{required("seed", integer(), "The seed that repeats this")},
          .handle = handle_exercise};
}

Operation exercise_mark_operation() {
  using namespace schema;
  const Schema mistake = object({required("question", integer(), "Its number"),
                                 required("kind", choice(exercise::kMistakeNames), "Its id"),
                                 required("label", text(), "That kind in words")});
  const Schema last =
      object({required("question", integer(), "Its number"),
              required("said", text(), "The answer in words"),
              optional("mistake", choice(exercise::kMistakeNames), "Its kind, unless it was right"),
              optional("reason", text(), "What is wrong with it")});
  const Schema question = object(
      {required("number", integer(), "From 0. An answer names it as its `question`"),
       required("ask", choice(exercise::kAskNames), "What is asked"),
       optional("node", integer(), "The E-node, the child or the new incumbent that it is about"),
       optional("fates", list(choice(exercise::kFateNames)), "fate: those to choose from")});
  return {
      .name = "exercise-mark",
      .summary = "Mark the answers to an exercise so far, and give its next question",
      .request = {puzzle_field(), required("search", any_object(), "As `exercise` gave it"),
                  defaulted("moves", list(any_object(), 0, kMostExerciseMoves), Json::array(),
                            "The answers, as the moves of a journal's line")},
      .response =
          std::vector{required("finished", boolean(), "No question is left"),
                      required("questions", integer(), "How many there are in all"),
                      required("answered", integer(), "How many are over"),
                      required("right", integer(), "How many were right at the first try"),
                      required("mistakes", list(mistake), "Each kind once for each question"),
                      required("rules", list(text()), "The goal, and then the rules of the search"),
                      optional("last", last, "The last answer that counted"),
                      optional("question", question, "The first that is not over"),
                      optional("outcome", text(), "Once finished: how the search ends")} +
          root_fields() +
          std::vector{required("events", list(search_event_schema()),
                               "The trace, only as far as that question")},
      .handle = handle_exercise_mark};
}

}  // namespace redgrid::api
