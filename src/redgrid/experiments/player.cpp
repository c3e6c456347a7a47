#include "redgrid/experiments/player.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "redgrid/coach/fluency.hpp"
#include "redgrid/experiments/player_parameters.hpp"
#include "redgrid/logic/hint.hpp"

namespace redgrid::experiments {
namespace {

using namespace parameters;
using coach::Rung;
using coach::Rungs;

/// From a half to two, evenly on a logarithmic scale.
double random_factor(Random& random) { return std::exp2(2 * random.fraction() - 1); }

/// The player has the board in mind, with all that they have deduced, and writes only some of that.
class GameInPlay {
 public:
  GameInPlay(Player& player, const ProperPuzzle& puzzle)
      : player_(player),
        puzzle_(puzzle),
        game_{.puzzle = puzzle.givens()},
        in_mind_(puzzle.givens()),
        written_(in_mind_) {}

  coach::Game play() {
    while (in_mind_.open_count() > 0) {
      if (const std::optional<Candidate> single = any_single(in_mind_)) {
        place(*single, player_.single_seconds.at(
                           static_cast<int>(*coach::kind_of_single(in_mind_, *single))));
      } else if (!take_step() && !get_unstuck()) {
        break;
      }
    }
    player_.seconds += static_cast<double>(game_.ms) / 1000;
    if (!first_stuck_) {
      ++player_.unaided;
    } else if (player_.style.when_stuck != WhenStuck::Hints) {
      review(*first_stuck_);
    }
    return std::move(game_);
  }

 private:
  double about(double seconds) { return seconds * random_factor(player_.random); }

  coach::Move& write(coach::MoveKind kind, double seconds, std::optional<Candidate> what = {}) {
    game_.ms += std::llround(1000 * (about(seconds) + std::exchange(thinking_, 0)));
    coach::Move& move = game_.moves.emplace_back(coach::Move{game_.ms, kind});
    if (what) {
      move.cell = what->cell;
      move.digit = what->digit;
    }
    return move;
  }

  /// One of the first few, at random.
  std::optional<Candidate> any_single(const Position& position) {
    std::optional<Candidate> chosen;
    int count = 0;
    for (const Technique& single : full_ladder().first(coach::kSingles.size())) {
      for_each_step(single, position, [&](const Step& step) {
        if (player_.random.below(++count) == 0) chosen = step.placements.front();
        return count < 4 ? Visit::Continue : Visit::Stop;
      });
    }
    return chosen;
  }

  void place(Candidate placement, double seconds) {
    write(coach::MoveKind::Place, seconds, placement);
    in_mind_.place(placement);
    written_.place(placement);
    overlooked_ = {};
  }

  void carry_out(const Step& step) {
    for (Candidate gone : step.eliminations) {
      in_mind_.eliminate(gone);
      if (!player_.style.writes_eliminations || !written_.allows(gone)) continue;
      write(coach::MoveKind::Eliminate, kStrokeSeconds, gone);
      written_.eliminate(gone);
    }
  }

  /// Tries the techniques in no particular order.
  bool take_step() {
    std::vector<Rung> order;
    for (Rung rung : player_.learnable - overlooked_) order.push_back(rung);
    player_.random.shuffle(order);
    for (Rung rung : order) {
      const std::optional<Step> step = easiest_step(in_mind_, {&coach::technique_at(rung), 1});
      if (!step) continue;
      const double chance = player_.learner->chance_of_seeing(*step, in_mind_, 0);
      if (player_.random.fraction() >= chance * (1 - kOversight)) {
        overlooked_.insert(rung);
        continue;
      }
      player_.learner->use(*step, in_mind_);
      thinking_ += about(player_.step_seconds);
      carry_out(*step);
      return true;
    }
    return false;
  }

  /// False if it gives up.
  bool get_unstuck() {
    if (!first_stuck_) first_stuck_ = in_mind_;
    thinking_ += about(kStuckSeconds);
    switch (player_.style.when_stuck) {
      case WhenStuck::Hints: take_hints(); return true;
      case WhenStuck::Guesses: guess(); return true;
      case WhenStuck::GivesUp: break;
    }
    write(coach::MoveKind::GiveUp, 0);
    return false;
  }

  std::vector<Step> way_on(const Position& position) const {
    return hint(position, puzzle_.solution(), full_ladder(), {.proper_givens = &puzzle_.givens()})
        .steps;
  }

  void study(const Step& step, const Position& position) const {
    if (player_.learnable.contains(coach::rung_of(step.technique))) {
      player_.learner->study(step, position);
    }
  }

  /// A hint knows only what is written, so it may show a step that the player has already seen. One
  /// who writes nothing needs all the steps to the next digit.
  void take_hints() {
    Position position = written_;
    for (const Step& step : way_on(written_)) {
      if (coach::kSingles.contains(coach::rung_of(step.technique))) return;
      for (int stage = 1; stage <= kHintStages; ++stage) {
        coach::Move& move = write(coach::MoveKind::Hint, kLessonSeconds / kHintStages);
        move.technique = step.technique;
        move.stage = stage;
      }
      study(step, position);
      apply(step, position);
      carry_out(step);
      if (!step.placements.empty()) return place(step.placements.front(), kStrokeSeconds);
      if (player_.style.writes_eliminations) return;
    }
  }

  /// In a cell with the fewest candidates. A wrong guess is followed a little way, and erased.
  void guess() {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < in_mind_.shape().cell_count(); ++cell) {
      if (in_mind_.is_open(cell)) cells.push_back(cell);
    }
    player_.random.shuffle(cells);
    const Cell cell = *std::min_element(cells.begin(), cells.end(), [&](Cell a, Cell b) {
      return in_mind_.candidates(a).size() < in_mind_.candidates(b).size();
    });
    const DigitSet digits = in_mind_.candidates(cell);
    const Candidate guessed{cell, digits.nth(player_.random.below(digits.size()))};
    if (guessed.digit == puzzle_.solution()[cell]) return place(guessed, kStrokeSeconds);

    Position after_guess = in_mind_;
    std::vector<Cell> trail;
    for (std::optional<Candidate> next = guessed;
         next && std::ssize(trail) <= kDigitsAfterWrongGuess; next = any_single(after_guess)) {
      write(coach::MoveKind::Place, player_.single_seconds.front(), next);
      after_guess.place(*next);
      trail.insert(trail.begin(), next->cell);
    }
    for (Cell wrong : trail) write(coach::MoveKind::Erase, kStrokeSeconds).cell = wrong;
    in_mind_.eliminate(guessed);
  }

  void review(Position position) {
    for (const Step& step : way_on(position)) {
      if (coach::kSingles.contains(coach::rung_of(step.technique))) return;
      player_.seconds += about(kLessonSeconds);
      study(step, position);
      apply(step, position);
    }
  }

  Player& player_;
  const ProperPuzzle& puzzle_;
  coach::Game game_;
  Position in_mind_;
  Position written_;
  Rungs overlooked_;
  double thinking_ = 0;  ///< Seconds that go before the next move.
  std::optional<Position> first_stuck_;
};

}  // namespace

Style style_of(int player) { return {player % 2 == 0, static_cast<WhenStuck>(player / 2 % 3)}; }

std::string to_string(Style style) {
  return fmt::format("{}, {}", style.writes_eliminations ? "writes" : "writes nothing",
                     kWhenStuckNames[style.when_stuck]);
}

Player::Player(Mind mind, std::uint64_t seed, int number, Syllabus syllabus)
    : random(seed, number), style(style_of(number)), learnable(rungs_of(syllabus)) {
  for (Rung rung : learnable) {
    const double share_of_basics =
        1.0 * (known_at_first & coach::kBasics).size() / coach::kBasics.size();
    const double chance =
        coach::kBasics.contains(rung) ? kChanceKnown : kChanceOfHard * share_of_basics;
    if (random.fraction() < chance) known_at_first.insert(rung);
  }
  const double pace = random_factor(random);
  for (std::size_t i = 0; i < single_seconds.size(); ++i) {
    single_seconds[i] = kSingleSeconds[i] * pace * std::sqrt(random_factor(random));
  }
  step_seconds = kStepSeconds * pace * std::sqrt(random_factor(random));
  learner = make_learner(mind, known_at_first, Random(random.next()));
}

coach::Game Player::play(const ProperPuzzle& puzzle) { return GameInPlay(*this, puzzle).play(); }

coach::Game Player::play(const coach::Plan& plan, const coach::Profile& profile,
                         const coach::Supply& supply, Random& coach_random) {
  coach::Game game = play(*puzzle_for(plan, profile, supply, coach_random));
  game.needs = coach::technique_at(plan.target).id;
  return game;
}

}  // namespace redgrid::experiments
