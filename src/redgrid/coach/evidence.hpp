#pragma once

// What a game shows about its player. A journal does not say which technique was behind a move, so
// each moment lists all the ways in which it could have been made, or could have been avoided.

#include <optional>
#include <vector>

#include "redgrid/coach/date.hpp"
#include "redgrid/coach/fluency.hpp"
#include "redgrid/coach/journal.hpp"
#include "redgrid/coach/variants.hpp"
#include "redgrid/coach/ways.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::coach {

enum class Conduct {
  // The player saw one of the ways.
  Placed,
  Eliminated,
  // The player saw none of the ways to go on.
  Stalled,
  Guessed,  ///< A right digit that nothing explains.
  WrongDigit,
  AskedHint,
  Revealed,
  GaveUp,
  Explained,  ///< The player looked at the explained solution.
  Left,
  // The one way is the technique that was named.
  HintNamed,
  HintLocated,     ///< Its name was not enough.
  FoundWhenNamed,  ///< Its name was enough.
  DrillRight,
  DrillWrong,
  PassedOver,  ///< Only in a citation: the player used a harder technique.
  // These say nothing about any technique.
  Clash,
  CrossedOut,  ///< A true candidate.
};
inline constexpr auto kConductNames = names_of<Conduct>(
    "placed", "eliminated", "stalled", "guessed", "wrong-digit", "asked-hint", "revealed",
    "gave-up", "explained", "left", "hint-named", "hint-located", "found-when-named", "drill-right",
    "drill-wrong", "passed-over", "clash", "crossed-out");

constexpr bool is_sighting(Conduct event) { return event <= Conduct::Eliminated; }
constexpr bool is_impasse(Conduct event) { return !is_sighting(event) && event <= Conduct::Left; }
/// An impasse that the player did not get past alone, as they may after a stall.
constexpr bool is_failure(Conduct event) { return is_impasse(event) && event != Conduct::Stalled; }

constexpr bool is_answer(Conduct event) {
  return event == Conduct::DrillRight || event == Conduct::DrillWrong;
}

/// The layers of a skill. Each is given away by the hint stage of its number.
enum class Layer { Detect, Localise, Apply };
inline constexpr auto kLayerNames = names_of<Layer>("detect", "localise", "apply");

struct Moment {
  Conduct event;
  std::size_t move;  ///< Its number. One past the last for what followed all the moves.
  std::int64_t ms;
  std::int64_t pause;  ///< The milliseconds since the move before.
  Ways ways;
  Rungs passed_over;            ///< Other techniques that had something to eliminate.
  Layer layer = Layer::Detect;  ///< Of a drill.
  Rungs also_by;  ///< Higher rungs that would explain a digit too, but get no credit for it.
  std::optional<Rung> hinted;  ///< What a hint that was asked for named.
};

struct TimedStep {
  StepKind kind;
  double seconds;
};

struct Evidence {
  ProperPuzzle puzzle;
  std::vector<Moment> moments;   ///< In the order of play.
  std::vector<TimedStep> times;  ///< Of the steps that the player found alone.

  // What the profile needs of the game besides.
  std::string id;
  std::string started;
  std::string pseudonym;
  std::optional<Day> day;
  std::size_t inherited = 0;
  bool has_moves = false;
  int drills = 0;
  Rung needed = kHiddenSingle;
  bool is_set = false;  ///< The puzzle was made for that technique, and not just met.

  std::vector<VariantMoment> variant_moments;  ///< A variant has these, and no others.
};

/// Nothing if the puzzle is not proper or is over 16x16. Incomplete if stopped.
std::optional<Evidence> evidence_in(const Game& game, const Stop& stop = {});

}  // namespace redgrid::coach
