#include "redgrid/coach/variants.hpp"

#include "redgrid/base/lists.hpp"
#include "redgrid/coach/evidence.hpp"
#include "redgrid/coach/replay.hpp"
#include "redgrid/logic/deduce.hpp"

namespace redgrid::coach {
namespace {

using Techniques = std::vector<const Technique*>;

class VariantReader {
 public:
  VariantReader(const Game& game, const ProperPuzzle& puzzle, const Stop& stop)
      : game_(game),
        puzzle_(puzzle),
        premises_{.stop = stop},
        replay_(puzzle),
        in_mind_(puzzle.givens()) {}

  std::vector<VariantMoment> read() {
    for (; at_ < game_.moves.size() && !premises_.stop.requested(); ++at_) {
      const Move& move = game_.moves[at_];
      if (replay_.outcome() != Outcome::Playing) break;
      judge(move);
      replay_.play(move);
    }
    return std::move(moments_);
  }

 private:
  void note(Conduct event, Techniques techniques) {
    const std::int64_t ms = game_.moves[at_].ms;
    moments_.push_back(
        {event, at_, ms, ms - (at_ > 0 ? game_.moves[at_ - 1].ms : 0), std::move(techniques)});
  }

  static Techniques named(std::string_view id) {
    for (const Technique& rung : variant_ladder()) {
      if (rung.id == id && rung.family != Family::Singles) return {&rung};
    }
    return {};
  }

  void judge(const Move& move) {
    if (move.kind == MoveKind::Drill) {
      note(move.right ? Conduct::DrillRight : Conduct::DrillWrong, named(move.technique));
    } else if (move.kind == MoveKind::Hint && move.told) {
      if (move.stage <= 1) note(Conduct::AskedHint, way_on());
      take_in_told(move, puzzle_.solution(), in_mind_);
      was_told_ = true;
    } else if (move.kind == MoveKind::Hint && move.stage == 1 && !move.technique.empty()) {
      note(Conduct::AskedHint, named(move.technique));
      was_told_ = true;
    } else if (move.kind == MoveKind::Explain) {
      has_seen_solution_ = true;
    } else if (move.kind == MoveKind::GiveUp) {
      note(Conduct::GaveUp, way_on());
    } else if (move.cell && in_mind_.is_open(*move.cell)) {
      const Candidate truth{*move.cell, puzzle_.solution()[*move.cell]};
      if (move.kind == MoveKind::Reveal) {
        note(Conduct::Revealed, way_on());
        in_mind_.place(truth);
      } else if (move.kind == MoveKind::Place && move.digit != kBlank) {
        move.digit == truth.digit ? explain(truth, move.is_own) : note(Conduct::WrongDigit, {});
      }
    }
  }

  Ladder ladder() const { return ladder_up_to(Level::Hard, variant_ladder()); }

  /// The hardest technique on the way to the next digit.
  Techniques way_on() const {
    Techniques hardest;
    for (const Step& step : deduce_a_digit(in_mind_, ladder(), premises_).steps) {
      hardest = std::max(hardest, named(step.technique));
    }
    return hardest;
  }

  /// Deduces until the digit follows. What that rules out stays ruled out, so that no step is
  /// credited twice. The credit goes to the steps that touched the cell, and to the hardest of all.
  void explain(Candidate digit, bool is_own) {
    Position position = in_mind_;
    Position learned = in_mind_;
    Techniques used;
    Techniques hardest;
    while (position.is_open(digit.cell) && !position.candidates(digit.cell).has_one()) {
      const std::optional<Step> step = easiest_step(position, ladder(), premises_);
      if (!step) break;
      const DigitSet before = position.candidates(digit.cell);
      apply(*step, position);
      for (Candidate gone : step->eliminations) learned.eliminate(gone);
      const Techniques own = named(step->technique);
      hardest = std::max(hardest, own);
      if (position.candidates(digit.cell) != before)
        used.insert(used.end(), own.begin(), own.end());
    }
    const bool follows = !position.candidates(digit.cell).has_several();
    if (follows) in_mind_ = learned;
    in_mind_.place(digit);
    if (std::exchange(was_told_, false) || !is_own || has_seen_solution_) return;
    used.insert(used.end(), hardest.begin(), hardest.end());
    sort_unique(used);
    if (!follows) note(Conduct::Guessed, {});
    if (follows && !used.empty()) note(Conduct::Placed, std::move(used));
  }

  const Game& game_;
  const ProperPuzzle& puzzle_;
  Premises premises_;
  Replay replay_;
  Position in_mind_;  ///< Only ever shrinks: what was undone is still remembered.
  std::size_t at_ = 0;
  bool was_told_ = false;  ///< A hint has come since the last digit.
  bool has_seen_solution_ = false;
  std::vector<VariantMoment> moments_;
};

}  // namespace

std::vector<VariantMoment> variant_moments(const Game& game, const ProperPuzzle& puzzle,
                                           const Stop& stop) {
  return VariantReader(game, puzzle, stop).read();
}

std::vector<const Technique*> killer_techniques() {
  std::vector<const Technique*> techniques;
  for (const Technique& rung : variant_ladder()) {
    if (rung.family == Family::Killer) techniques.push_back(&rung);
  }
  return techniques;
}

}  // namespace redgrid::coach
