#include <map>
#include <mutex>

#include <fmt/format.h>

#include "app/cli/commands/skills/skills.hpp"
#include "app/cli/console.hpp"
#include "redgrid/api/json/skills.hpp"
#include "redgrid/base/error.hpp"
#include "redgrid/base/message.hpp"

namespace redgrid::cli {
namespace {

/// What the networks did with all the proper puzzles. Any thread may add to it.
class Summary {
 public:
  void add(const neural::Attempt& attempt) {
    const std::scoped_lock lock(mutex_);
    ++puzzles_;
    solved_ += attempt.solved() ? 1 : 0;
    broken_ += attempt.broken ? 1 : 0;
    degrees_of_freedom_ += attempt.end.degrees_of_freedom();
    for (const neural::SkillUse& move : attempt.moves) ++uses_[move.skill];
  }

  void print() const {
    if (puzzles_ == 0) return;
    std::vector<std::string> uses;
    uses.reserve(uses_.size());
    for (auto [skill, count] : uses_) {
      uses.push_back(fmt::format("{} {}", neural::kSkillNames[skill], count));
    }
    report(fmt::format("skills used: {}\n{} of {} solved{}; {} degrees of freedom left",
                       uses.empty() ? "none" : list_in_words(uses), solved_, puzzles_,
                       broken_ == 0 ? "" : fmt::format(", {} broken by a wrong call", broken_),
                       degrees_of_freedom_));
  }

 private:
  std::mutex mutex_;
  std::uint64_t puzzles_ = 0;
  std::uint64_t solved_ = 0;
  std::uint64_t broken_ = 0;
  std::uint64_t degrees_of_freedom_ = 0;
  std::map<neural::Skill, std::uint64_t> uses_;
};

neural::Solver solver_from(const std::optional<std::string>& path, int threads) {
  neural::SkillSet skills = load_skills(path, threads);
  try {
    return neural::Solver(std::move(skills));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.value(), error.what()));
  }
}

}  // namespace

Status solve_with_skills(const PuzzleArguments& puzzles, Goal goal,
                         void (*write)(const Solution&, const Question&)) {
  std::optional<neural::Solver> solver;
  Summary summary;
  Answerer answerer{.columns = {"puzzle", "solution", "verdict", "degrees_of_freedom"},
                    .fields = {"skills_used", "broken"}};
  answerer.prepare = [&] { solver.emplace(solver_from(puzzles.skills, puzzles.batch.threads)); };
  answerer.one = [&](const Question& question) {
    require_usual(question.entry.givens.shape());
    const neural::Outcome outcome = solver->solve(question.entry.givens, goal, question.stop);
    if (outcome.attempt) summary.add(*outcome.attempt);
    if (question.results.is_structured()) {
      question.results.note(status_of(outcome.solution.verdict));
      question.answer(api::outcome_json(outcome, *solver, question.entry.alphabet));
    } else {
      write(outcome.solution, question);
    }
  };
  const Status status = answer_each(puzzles, answerer);
  summary.print();
  return status;
}

}  // namespace redgrid::cli
