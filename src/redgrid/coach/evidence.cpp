#include "redgrid/coach/evidence.hpp"

#include <algorithm>

#include "redgrid/base/lists.hpp"
#include "redgrid/coach/replay.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::coach {
namespace {

constexpr int kLargestSize = 16;
/// Singles are too many to list, and the first few say it all.
constexpr int kSinglesOfAKind = 2;
/// No real game comes near this many searches for what explains a move.
constexpr int kMostSearches = 400;

// A pause is a stall if it is long both in itself and for this player in this game.
constexpr std::int64_t kShortestStall = 60'000;
constexpr std::int64_t kStallInUsualPauses = 8;
/// Nobody is stuck before they have looked for this long.
constexpr std::int64_t kShortestThink = 15'000;

std::int64_t shortest_stall(const Game& game) {
  std::vector<std::int64_t> pauses{0};
  for (std::size_t i = 1; i < game.moves.size(); ++i) {
    if (game.moves[i].kind == MoveKind::Place)
      pauses.push_back(game.moves[i].ms - game.moves[i - 1].ms);
  }
  const auto middle = pauses.begin() + std::ssize(pauses) / 2;
  std::nth_element(pauses.begin(), middle, pauses.end());
  return std::max(kShortestStall, *middle * kStallInUsualPauses);
}

/// Whether the move is part of wiping out a cell's notes, which is no deduction.
bool clears_a_cell(const Game& game, std::size_t move) {
  const auto joins = [&](std::size_t i) {
    return i > 0 && i < game.moves.size() && game.moves[i].joined &&
           game.moves[i].cell == game.moves[i - 1].cell;
  };
  return joins(move) || joins(move + 1);
}

bool follows_from_a_single(Candidate gone, const Position& position, const Grid& solution) {
  const auto is_single = [&](Cell cell) {
    return !singles_for(position, {cell, solution[cell]}).empty();
  };
  const auto rules_it_out = [&](Cell peer) {
    return solution[peer] == gone.digit && is_single(peer);
  };
  const std::span<const Cell> peers = solution.shape().peers(gone.cell);
  return is_single(gone.cell) || std::any_of(peers.begin(), peers.end(), rules_it_out);
}

/// Follows a game with two views of the board. Blame is judged on what is written. Credit is
/// judged on what the player may also have in mind, so that no deduction and no hint is counted
/// twice.
class GameReader {
 public:
  GameReader(const Game& game, Evidence& evidence, const Stop& stop)
      : game_(game),
        solution_(evidence.puzzle.solution()),
        moments_(evidence.moments),
        times_(evidence.times),
        premises_(premises_for(evidence.puzzle.givens(), stop)),
        shortest_stall_(shortest_stall(game)),
        replay_(evidence.puzzle),
        in_mind_(evidence.puzzle.givens()) {}

  void read() {
    for (; at_ < game_.moves.size() && !premises_.stop.requested(); ++at_) {
      const Move& move = game_.moves[at_];
      if (replay_.outcome() == Outcome::Won) return;
      judge(move);
      if (move.kind == MoveKind::GiveUp || move.kind == MoveKind::Abandon) return;
      // A hint may take several steps to get past one wall.
      const bool is_at_same_wall = !move.is_own && move.kind != MoveKind::Place && last_impasse_ &&
                                   *last_impasse_ == replay_.position();
      replay_.play(move);
      if (is_at_same_wall) last_impasse_ = replay_.position();
      if (move.cell && replay_.grid()[*move.cell] == solution_[*move.cell]) {
        if (move.kind == MoveKind::Place) has_looked_ = false;
        if (!in_mind_.is_open(*move.cell)) continue;
        in_mind_.place({*move.cell, solution_[*move.cell]});
        hint_.reset();
      }
    }
    if (replay_.outcome() == Outcome::Won) return;
    if (at_ > 0 && pause() >= shortest_stall_) note_impasse(Conduct::Stalled);
  }

 private:
  /// Lasts until the next digit is placed.
  struct OpenHint {
    Rungs named;
    Rung last;
    int stage;
  };

  std::int64_t now() const { return at_ < game_.moves.size() ? game_.moves[at_].ms : game_.ms; }
  std::int64_t pause() const { return now() - (at_ == 0 ? 0 : game_.moves[at_ - 1].ms); }
  bool may_search() { return ++searches_ <= kMostSearches; }

  Moment& note(Conduct event, Ways ways = {}, Rungs passed_over = {}) {
    return moments_.emplace_back(Moment{event, at_, now(), std::max<std::int64_t>(pause(), 0),
                                        std::move(ways), passed_over});
  }

  void judge(const Move& move) {
    const MoveKind kind = move.kind;
    const bool writes = move.cell && move.digit != kBlank && !replay_.is_fixed(*move.cell);
    if (kind == MoveKind::Place && writes) {
      judge_placement({*move.cell, move.digit}, move.is_own);
    } else if (kind == MoveKind::Eliminate && writes) {
      if (move.digit == solution_[*move.cell] && move.is_own) note(Conduct::CrossedOut);
      judge_elimination({*move.cell, move.digit}, move.is_own);
    } else if (kind == MoveKind::Note && writes && !move.on && !clears_a_cell(game_, at_)) {
      judge_elimination({*move.cell, move.digit}, move.is_own);
    } else if (kind == MoveKind::Hint) {
      move.told ? judge_look(move) : judge_hint(move);
    } else if (kind == MoveKind::Reveal && move.cell && in_mind_.is_open(*move.cell)) {
      note_impasse(Conduct::Revealed);
    } else if (kind == MoveKind::Explain && pause() < kShortestThink) {
      note(Conduct::Explained);  // Out of curiosity, it seems.
      is_told_all_ = true;
    } else if (kind == MoveKind::GiveUp || kind == MoveKind::Explain) {
      note_impasse(kind == MoveKind::GiveUp ? Conduct::GaveUp : Conduct::Explained);
      is_told_all_ = true;
    } else if (kind == MoveKind::Abandon && pause() >= shortest_stall_) {
      note_impasse(Conduct::Left);
    } else if (kind == MoveKind::Assists && move.assists) {
      shows_candidates_ = contains(*move.assists, "candidates");
    } else if (kind == MoveKind::Guide) {
      is_guided_ = move.on;
    } else if (kind == MoveKind::Drill) {
      judge_drill(move);
    }
  }

  bool earns_credit(bool is_own) const {
    return is_own && !is_told_all_ && !has_looked_ && !game_.is_repeat &&
           !replay_.has_wrong_digit();
  }

  /// A position counts against the player once, however many hints are taken in it.
  void note_impasse(Conduct event) {
    if (is_told_all_ || replay_.has_wrong_digit()) return;
    Position written = replay_.position();
    if (written == last_impasse_) {
      if (event != Conduct::Stalled) note(event);
      return;
    }
    if (const Rungs singles = singles_in(written); !singles.empty()) {
      note(event, each_of(singles));
    } else if (may_search()) {
      const Routes routes = routes_to_a_single(written, premises_);
      note(event, routes.ways, routes.open);
    }
    if (event != Conduct::Stalled) last_impasse_ = std::move(written);
  }

  void note_any_stall() {
    if (pause() >= shortest_stall_) note_impasse(Conduct::Stalled);
  }

  void judge_placement(Candidate placement, bool is_own) {
    if (replay_.grid()[placement.cell] == placement.digit) return;
    if (placement.digit != solution_[placement.cell]) {
      if (is_own && !replay_.has_wrong_digit()) judge_wrong_digit(placement);
      in_mind_.eliminate(placement);  // Finding that out is no technique.
      return;
    }
    if (!in_mind_.is_open(placement.cell) || !earns_credit(is_own)) return;
    if (hint_) return note_use_of_hint();
    if (singles_for(in_mind_, placement).empty()) return judge_leap(placement);
    note_any_stall();
    const Rungs singles = singles_for(replay_.position(), placement);
    const bool is_shown = singles.contains(kNakedSingle) && (shows_candidates_ || is_guided_);
    if (singles.size() == 1 && !is_shown && singles_[singles.lowest()]++ < kSinglesOfAKind) {
      note(Conduct::Placed, {singles});
    }
    time_single(placement);
  }

  /// Only from one digit to the next, since notes in between would hide some of the time.
  void time_single(Candidate placement) {
    const std::optional<SingleKind> kind = kind_of_single(replay_.position(), placement);
    if (!kind || is_guided_ || (kind == SingleKind::Cell && shows_candidates_)) return;
    if (at_ == 0 || at_ < game_.inherited || game_.moves[at_ - 1].kind != MoveKind::Place) return;
    if (game_.puzzle.shape().is_classic()) times_.push_back({*kind, pause() / 1000.0});
  }

  void judge_wrong_digit(Candidate placement) {
    if (Position(replay_.grid()).allows(placement)) {
      note_impasse(Conduct::WrongDigit);
    } else {
      note(Conduct::Clash);
    }
  }

  /// A right digit that is no single: unwritten deductions, or luck.
  void judge_leap(Candidate placement) {
    if (!may_search()) return;
    const auto is_single = [&](const Position& next) {
      return !singles_for(next, placement).empty();
    };
    Routes routes = routes_to(is_single, in_mind_, premises_);
    if (!routes.ways.empty()) {
      Rungs also_by;
      if (routes.ways.front().within(kBasics)) {  // A pair is also some quad, which proves nothing.
        also_by = rungs_in(routes.ways) - kBasics;
        std::erase_if(routes.ways, [](Rungs way) { return !way.within(kBasics); });
      }
      note_any_stall();
      note(Conduct::Placed, std::move(routes.ways)).also_by = also_by;
      in_mind_ = std::move(routes.end);
      return;
    }
    Position ahead = replay_.position();  // The player may have looked a few singles ahead.
    solve_with({}, ahead, premises_);
    if (ahead.is_open(placement.cell)) note_impasse(Conduct::Guessed);
  }

  void judge_elimination(Candidate gone, bool is_own) {
    if (gone.digit == solution_[gone.cell] || !in_mind_.allows(gone)) return;
    const bool is_news = earns_credit(is_own) && !follows_from_a_single(gone, in_mind_, solution_);
    if (is_news && !extend_run(gone) && may_search()) begin_run(gone);
    in_mind_.eliminate(gone);
    if (!run_) return;
    run_->weigh(in_mind_);
    credit_run();
  }

  bool extend_run(Candidate gone) {
    if (!run_) return false;
    if (run_->extend(gone, in_mind_)) return true;
    credit_run();
    run_.reset();
    return false;
  }

  void begin_run(Candidate gone) {
    EliminationRun run(gone, in_mind_, premises_);
    if (run.credited().empty()) return;
    if (hint_ && !(run.credited() & hint_->named).empty()) return note_use_of_hint();
    note_any_stall();
    note(Conduct::Eliminated, {}, run.passed_over());
    run_ = std::move(run);
    run_moment_ = moments_.size() - 1;
  }

  void credit_run() { moments_[run_moment_].ways = each_of(run_->credited()); }

  void judge_hint(const Move& move) {
    const std::optional<Rung> rung = find_rung(move.technique);
    if (replay_.has_wrong_digit() || is_told_all_) return;
    const bool goes_on = hint_ && rung == hint_->last && move.stage > hint_->stage;
    const std::size_t before = moments_.size();
    if (!goes_on) note_impasse(Conduct::AskedHint);
    if (moments_.size() > before) moments_.back().hinted = rung;
    if (!rung) return;
    const Rungs named = hint_ ? hint_->named : Rungs();
    if (!named.contains(*rung)) note(Conduct::HintNamed, {{*rung}});
    if (move.stage > 1 && (!goes_on || hint_->stage == 1)) note(Conduct::HintLocated, {{*rung}});
    hint_ = OpenHint{named | Rungs{*rung}, *rung, move.stage};
    if (move.stage > 1 && technique_at(*rung).level <= Level::Hard) {
      eliminate_with({*rung}, in_mind_, premises_);
    }
    run_.reset();
  }

  /// To look through steps of one's own choice is no sign that one would have missed them.
  void judge_look(const Move& move) {
    if (move.stage <= 1) note_impasse(Conduct::AskedHint);
    take_in_told(move, solution_, in_mind_);
    has_looked_ = true;
    hint_.reset();
    run_.reset();
  }

  void note_use_of_hint() {
    if (hint_->stage == 1) note(Conduct::FoundWhenNamed, {{hint_->last}});
    hint_->stage = std::max(hint_->stage, 2);
  }

  void judge_drill(const Move& move) {
    const std::optional<Rung> rung = find_rung(move.technique);
    if (!rung || move.stage < 1 || move.stage > std::ssize(kLayerNames.all)) return;
    note(move.right ? Conduct::DrillRight : Conduct::DrillWrong, {{*rung}}).layer =
        static_cast<Layer>(move.stage - 1);
  }

  const Game& game_;
  const Grid& solution_;
  std::vector<Moment>& moments_;
  std::vector<TimedStep>& times_;
  const Premises premises_;
  const std::int64_t shortest_stall_;

  std::size_t at_ = 0;
  Replay replay_;
  Position in_mind_;  ///< Only ever shrinks: what was undone is still remembered.
  std::optional<Position> last_impasse_;
  std::optional<OpenHint> hint_;
  std::optional<EliminationRun> run_;
  std::size_t run_moment_ = 0;
  std::array<int, kSingles.size()> singles_{};  ///< How many of each kind have been placed.
  int searches_ = 0;
  bool is_told_all_ = false;
  bool has_looked_ = false;  ///< At steps of their own choice, since the last digit.
  bool shows_candidates_ = false;
  bool is_guided_ = false;
};

Rung needed_by(const Game& game, const Stop& stop) {
  if (const std::optional<Rung> said = find_rung(game.needs)) return *said;
  if (!game.puzzle.shape().is_classic()) return kHiddenSingle;
  const Technique* hardest = hardest_needed(Position(game.puzzle), ladder_up_to(Level::Expert),
                                            premises_for(game.puzzle, stop));
  return hardest != nullptr ? rung_of(hardest->id) : rung_count() - 1;
}

}  // namespace

std::optional<Evidence> evidence_in(const Game& game, const Stop& stop) {
  if (game.puzzle.shape().size() > kLargestSize || game.has_unknown_rules) return std::nullopt;
  auto puzzle = ProperPuzzle::from(game.puzzle, solve(game.puzzle, Goal::Uniqueness, stop));
  if (!puzzle) return std::nullopt;
  Evidence evidence{std::move(*puzzle)};
  if (game.puzzle.shape().is_variant()) {
    evidence.variant_moments = variant_moments(game, evidence.puzzle, stop);
  } else {
    GameReader(game, evidence, stop).read();
  }
  for (const Moment& moment : evidence.moments) {
    const Rungs rungs = rungs_in(moment.ways);
    if (is_sighting(moment.event) && moment.move >= game.inherited &&
        (rungs - kSingles).has_one()) {
      evidence.times.push_back({rungs.lowest(), moment.pause / 1000.0});
    }
  }
  evidence.id = game.id;
  evidence.started = game.started;
  evidence.pseudonym = game.pseudonym;
  evidence.day = read_date(game.started);
  evidence.inherited = game.inherited;
  evidence.has_moves = !game.moves.empty();
  for (const Move& move : game.moves) evidence.drills += move.kind == MoveKind::Drill ? 1 : 0;
  evidence.is_set = find_rung(game.needs).has_value();
  if (evidence.drills == 0) evidence.needed = needed_by(game, stop);
  return evidence;
}

}  // namespace redgrid::coach
