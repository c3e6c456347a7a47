#include "app/classes/dealing.hpp"

#include <array>

#include "redgrid/api/drill.hpp"
#include "redgrid/api/exercise.hpp"
#include "redgrid/api/operation.hpp"
#include "redgrid/board/equivalence.hpp"
#include "redgrid/coach/probe.hpp"
#include "redgrid/generate/example.hpp"
#include "redgrid/generate/generate.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::classes {
namespace {

using api::Json;
using coach::Layer;
using coach::Policy;
using coach::Rung;
using coach::Rungs;
using coach::technique_at;

/// As on the Coach page: a round begins with the pattern in view, and ends with finding it.
constexpr std::array kRound{Layer::Apply,  Layer::Detect,   Layer::Detect,  Layer::Localise,
                            Layer::Detect, Layer::Localise, Layer::Localise};

class Dealer {
 public:
  Dealer(const Brief& brief, const Learner& learner, int number, const Stop& stop)
      : brief_(brief),
        learner_(learner),
        number_(number),
        stop_(stop),
        random_(Random(brief.seed, brief.is_same ? 0 : learner.number + 1).next(), number) {}

  Json task() {
    switch (brief_.kind) {
      case Kind::Search: return exercise();
      case Kind::Puzzles: return puzzle();
      case Kind::Drills: return round(*brief_.technique, std::nullopt);
      case Kind::Coach: break;
    }
    const std::optional<Policy> policy = brief_.policy_for(learner_.number);
    return policy ? in_a_study(*policy) : by_the_coach();
  }

 private:
  static Json head_of(const std::optional<ProperPuzzle>& puzzle, const Technique* needs = nullptr) {
    if (!puzzle) throw api::OutOfTime();
    Json head{{"puzzle", puzzle_line(puzzle->givens())}, {"solution", to_line(puzzle->solution())}};
    if (needs != nullptr) head["needs"] = needs->id;
    return head;
  }

  /// A rare kind of tree may elude one seed, and that must not leave one student without work.
  Json exercise() {
    constexpr int kSeeds = 4;
    for (int tried = 1;; ++tried) {
      try {
        const api::DealtExercise dealt =
            api::exercise_for(brief_.search, random_.next() >> 16, stop_);
        return {{"puzzle", to_line(dealt.puzzle)}, {"search", dealt.search}};
      } catch (const Error&) {
        if (tried == kSeeds) throw;
      }
    }
  }

  Json puzzle() {
    if (brief_.technique != nullptr) return needing(*brief_.technique);
    if (brief_.own.empty()) {
      Json head =
          head_of(made({.shape = brief_.shape, .level = brief_.level, .kinds = brief_.rules}));
      if (brief_.level) head["level"] = kLevelNames[*brief_.level];
      return head;
    }
    const std::string& line = brief_.own.at(number_);
    const Grid own = givens_in(line);
    const bool is_as_set = brief_.is_same || own.shape().is_variant();
    const Grid givens = is_as_set ? own : random_equivalent(own, random_);
    Json head = head_of(ProperPuzzle::from(givens, solve(givens, Goal::Uniqueness, stop_)));
    if (is_as_set) head["puzzle"] = line;
    return head;
  }

  ProperPuzzle made(const Recipe& recipe) {
    std::vector<ProperPuzzle> puzzles = generate(recipe, random_.next(), 0, 1, stop_);
    if (puzzles.empty()) throw api::OutOfTime();
    return std::move(puzzles.front());
  }

  /// No Killer has one of its easiest techniques as the hardest, so it need only use the technique.
  Json needing(const Technique& technique) {
    if (const std::optional<Rung> rung = coach::find_rung(technique.id)) {
      return head_of(coach::fresh_supply(stop_)(*rung, random_), &technique);
    }
    const std::optional<Example> example = example_of(technique, random_.next(), stop_);
    return head_of(example ? std::optional(example->puzzle) : std::nullopt, &technique);
  }

  /// With `where`, it is for speed, and every question is to find a single.
  Json round(const Technique& technique, std::optional<coach::SingleKind> where) {
    Json drills = Json::array();
    for (const Layer layer : kRound) {
      drills.push_back({{"technique", technique.id},
                        {"layer", coach::kLayerNames[where ? Layer::Localise : layer]},
                        {"seed", random_.next() >> 32}});
      if (where) drills.back()["where"] = coach::kSingleKindNames[*where];
    }
    Json head = head_of(api::drill_asked(drills.front(), stop_).puzzle);
    head["drills"] = std::move(drills);
    return head;
  }

  Rungs allowed() const {
    if (brief_.technique == nullptr) return coach::all_rungs();
    return coach::rungs_below(coach::rung_of(brief_.technique->id) + 1);
  }

  Json carrying_out(const coach::Plan& plan, const coach::Profile& profile) {
    return head_of(puzzle_for(plan, profile, coach::fresh_supply(stop_), random_, stop_),
                   &technique_at(plan.target));
  }

  Json by_the_coach() {
    const coach::Plan plan = plan_for(learner_.profile, allowed());
    const bool has_drilled = !learner_.done.empty() && !learner_.done.back().rulings.empty();
    if (plan.drill_first && !has_drilled) return round(technique_at(plan.target), plan.where);
    return carrying_out(plan, learner_.profile);
  }

  /// Every arm gets puzzles alone, as in the simulator.
  Json in_a_study(Policy policy) {
    const Rungs syllabus = allowed() - coach::kSingles;
    if (policy == Policy::Random) return any_puzzle();
    if (policy == Policy::FixedLadder) {
      return needing(
          technique_at(coach::fixed_ladder_rung(syllabus, 1.0 * number_ / brief_.count)));
    }
    if (policy == Policy::MasteryLadder) {
      coach::MasteryLadder ladder;
      for (const Mark& mark : learner_.done) ladder.note_game(mark.was_unaided);
      return needing(technique_at(ladder.rung(syllabus)));
    }
    const coach::Profile profile =
        policy == Policy::Red ? learner_.profile : shuffled(learner_.profile, syllabus, random_);
    return carrying_out(plan_for(profile, allowed()), profile);
  }

  Json any_puzzle() {
    const Ladder ladder = ladder_up_to(*brief_.technique);
    for (;;) {
      const ProperPuzzle puzzle = made({});
      if (hardest_needed(Position(puzzle.givens()), ladder)) return head_of(puzzle);
    }
  }

  const Brief& brief_;
  const Learner& learner_;
  int number_;
  const Stop& stop_;
  Random random_;
};

}  // namespace

Json deal(const Brief& brief, const Learner& learner, int number, const Stop& stop) {
  Json head = Dealer(brief, learner, number, stop).task();
  if (stop.requested()) throw api::OutOfTime();
  if (!brief.locked.empty()) head["locked"] = brief.locked;
  return head;
}

}  // namespace redgrid::classes
