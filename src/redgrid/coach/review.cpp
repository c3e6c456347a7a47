#include "redgrid/coach/review.hpp"

#include "redgrid/base/error.hpp"
#include "redgrid/logic/hint.hpp"
#include "redgrid/logic/ruled_out.hpp"

namespace redgrid::coach {
namespace {

constexpr std::size_t kMostTurns = 100;

bool is_worth_a_look(const Moment& moment) {
  if (is_sighting(moment.event)) return !rungs_in(moment.ways).within(kSingles);
  return is_impasse(moment.event) || moment.event == Conduct::Clash ||
         moment.event == Conduct::CrossedOut;
}

/// Nearly every digit of a variant takes some easy use of a clue.
bool is_worth_a_look(const VariantMoment& moment) {
  if (!is_sighting(moment.event)) return is_impasse(moment.event);
  return !moment.techniques.empty() && moment.techniques.back()->level > Level::Easy;
}

Turn turn_at(const Moment& moment, const Game& game, const ProperPuzzle& puzzle, Position position,
             const Stop& stop) {
  Turn turn{moment, position};
  if (moment.move < game.moves.size()) {
    const Move& move = game.moves[moment.move];
    if (move.cell && move.digit != kBlank) turn.move = {*move.cell, move.digit};
  }
  if (is_sighting(moment.event)) return turn;

  const Premises premises{.proper_givens = &puzzle.givens(), .stop = stop};
  turn.steps = with_ruled_out(
      hint(position, puzzle.solution(), ladder_for(position.shape()), premises).steps, position);
  for (const Step& step : turn.steps) narrow_by(step, position);
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    const Candidate truth{cell, puzzle.solution()[cell]};
    if (!singles_for(position, truth).empty()) turn.answers.push_back(truth);
  }
  return turn;
}

}  // namespace

Review review_of(const Game& game, const Stop& stop) {
  if (game.has_unknown_rules)
    throw Error(msg("the puzzle has a rule that Redgrid does not know, so there is no review"));
  const std::optional<Evidence> evidence = evidence_in(game, stop);
  if (!evidence && stop.requested()) return {};
  if (!evidence) throw Error(msg("the game's puzzle is not proper, or is larger than 16x16"));
  Review review{};
  Replay replay(evidence->puzzle);
  review.pace.push_back({0, replay.position().open_count()});
  auto moment = evidence->moments.begin();
  for (std::size_t at = 0; at <= game.moves.size() && !stop.requested(); ++at) {
    for (; moment != evidence->moments.end() && moment->move == at; ++moment) {
      if (!is_worth_a_look(*moment) || review.turns.size() == kMostTurns) continue;
      review.turns.push_back(turn_at(*moment, game, evidence->puzzle, replay.position(), stop));
    }
    for (const VariantMoment& it : evidence->variant_moments) {
      if (it.move != at || !is_worth_a_look(it) || review.turns.size() == kMostTurns) continue;
      const Moment plain{it.event, it.move, it.ms, it.pause};
      review.turns.push_back(turn_at(plain, game, evidence->puzzle, replay.position(), stop));
      review.turns.back().techniques = it.techniques;
    }
    if (at == game.moves.size()) break;
    replay.play(game.moves[at]);
    const int open = replay.position().open_count();
    if (open != review.pace.back().open_cells) review.pace.push_back({game.moves[at].ms, open});
  }
  review.outcome = replay.outcome();
  review.helped = replay.was_helped();
  review.ms = replay.ms(game);
  if (review.outcome != Outcome::Won)
    review.pace.push_back({game.ms, review.pace.back().open_cells});
  return review;
}

}  // namespace redgrid::coach
