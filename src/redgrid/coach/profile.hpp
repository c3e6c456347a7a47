#pragma once

// What the coach concludes from a journal. It takes in one game at a time and stays the same size,
// so a long journal can be read in pieces, and a new game costs no more than the first.

#include <map>
#include <string>
#include <vector>

#include "redgrid/coach/belief.hpp"
#include "redgrid/coach/date.hpp"
#include "redgrid/coach/evidence.hpp"
#include "redgrid/coach/weights.hpp"

namespace redgrid::coach {

/// Successes among tries, in which older tries count for less.
struct Rate {
  double successes = 0;
  double tries = 0;

  void add(bool success, double memory = 0.9);
  /// As if there had been one more try, with this much success.
  double estimate(double prior) const { return (successes + prior) / (tries + 1); }
};

/// A moment that moved an estimate.
struct Citation {
  std::string game;  ///< Its id.
  std::string started;
  std::size_t move;
  std::int64_t ms;
  Conduct event;
  double shift;  ///< What it added to the mastery.
  std::optional<Rung> hinted;
};

struct SkillEstimate {
  Belief belief;
  double peak = 0;  ///< The mastery when the technique was last met.
  Rate detects;
  Rate localises;
  int seen = 0;                     ///< Moments that spoke for it.
  int missed = 0;                   ///< Moments that spoke against it.
  std::vector<Citation> citations;  ///< The latest few, oldest first.
  Rate applies;
  int missed_alone = 0;  ///< Misses that no other technique has a share in.
  double needed = 0;     ///< How often the player's own puzzles have lately called for it, in all.
};

/// Of one of Killer's techniques. Few games bear on each, so it is a plain rate.
struct KillerSkill {
  Rate rate;
  int seen = 0;
  int missed = 0;

  double mastery() const { return rate.estimate(0.5); }
};

/// What the coach remembers of a recent game.
struct RecentGame {
  Rung needed;
  bool struggled;       ///< It took a hint or a guess, or was given up.
  bool is_own = false;  ///< The player chose it, and it was not made for `needed`.
};

struct Milestone {
  int games;
  std::string started;
  double mastered;  ///< The masteries that play has shown to be over a half, added up.
};

/// What the coach expected of a drill or of a wall in a game, and what came.
struct Forecast {
  Rung rung;  ///< The drill's, or the easiest way through the wall.
  bool is_drill;
  double chance;
  bool succeeded;
};

struct Profile {
  /// A new player's.
  Profile() : Profile(Weights()) {}
  explicit Profile(const Weights& model);

  /// Games must come oldest first. False if the game's puzzle cannot be used, or if stopped.
  bool take_in(const Game& game, const Stop& stop = {});
  /// With `forecasts`, it adds one for each drill and wall, made before that was taken in.
  void take_in(const Evidence& evidence, std::vector<Forecast>* forecasts = nullptr);
  /// Lets the skills fade until then. An earlier day changes nothing.
  void pass_time(Day until);

  double mastery(Rung rung) const { return skills[rung].belief.mean(); }
  Rungs with_mastery(double least) const;
  /// Of a right answer in the next such drill.
  double drill_chance(Rung rung, Layer layer = Layer::Apply) const;

  Weights weights;
  std::vector<SkillEstimate> skills;  ///< One for each rung.
  Rate writes;   ///< Of deductions above singles: were the eliminations written?
  Rate guesses;  ///< Of impasses: was the way out a guess?
  Rate quits;    ///< Of impasses: did the game end there?
  Fluency fluency;
  /// The likelihood ratio by which the basics have moved the belief in each hard technique.
  double grounding = 1;
  double own_games = 0;  ///< Counted as `SkillEstimate::needed` is, with older ones for less.
  int games = 0;
  int drills = 0;
  std::optional<Day> day;
  std::vector<RecentGame> recent;                  ///< Oldest first.
  std::vector<Milestone> progress;                 ///< Thinned out as it grows.
  std::map<std::string_view, KillerSkill> killer;  ///< By technique, of those that were met.
};

}  // namespace redgrid::coach
