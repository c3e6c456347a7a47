#include "redgrid/exercise/mark.hpp"

namespace redgrid::exercise {

Mark mark(const Script& script, const std::vector<Answer>& answers, const Stop& stop) {
  struct QuestionState {
    IndexSet kinds;
    bool is_over = false;
  };
  const bool is_predict = script.exercise.kind == Kind::Predict;
  Mark result{.questions = script.questions.size()};
  std::vector<QuestionState> states(result.questions);

  for (std::size_t i = 0; i < answers.size() && !stop.requested(); ++i) {
    const Answer& answer = answers[i];
    if (answer.question >= result.questions) continue;
    const Question& question = script.questions[answer.question];
    QuestionState& state = states[answer.question];
    const bool is_open = is_predict ? !state.is_over : answer.question == result.next;
    if (!is_open || !is_answer_to(script, question, answer)) continue;

    const std::optional<Fault> fault = fault_in(script, question, answer);
    if (!fault && state.kinds.empty()) ++result.right;
    if (fault && !state.kinds.contains(static_cast<int>(fault->kind))) {
      state.kinds.insert(static_cast<int>(fault->kind));
      result.mistakes.push_back({answer.question, fault->kind});
    }
    state.is_over = !fault || answer.show || is_predict;
    if (state.is_over) ++result.answered;
    while (result.next < result.questions && states[result.next].is_over) ++result.next;
    result.attempts.push_back({i, fault});
  }
  return result;
}

}  // namespace redgrid::exercise
