#pragma once

// A simulated player: a learner with a style of play. It writes the plainest kind of journal, in
// which only a hint names a technique.

#include "redgrid/coach/journal.hpp"
#include "redgrid/coach/probe.hpp"
#include "redgrid/experiments/learner.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::experiments {

enum class WhenStuck { Hints, Guesses, GivesUp };
inline constexpr auto kWhenStuckNames = names_of<WhenStuck>("hints", "guesses", "gives up");

struct Style {
  bool writes_eliminations;
  WhenStuck when_stuck;
};
inline constexpr int kStyles = 6;

/// Players take the styles in turn.
Style style_of(int player);
std::string to_string(Style style);

struct Player {
  /// What it knows at first, and its style, depend only on the seed and its number.
  Player(Mind mind, std::uint64_t seed, int number, Syllabus syllabus);

  /// Plays and learns. The game has no id and no date.
  coach::Game play(const ProperPuzzle& puzzle);
  /// The puzzle that the coach makes for a plan. The game says so, as the page's would.
  coach::Game play(const coach::Plan& plan, const coach::Profile& profile,
                   const coach::Supply& supply, Random& coach_random);

  Random random;
  Style style;
  coach::Rungs learnable;
  coach::Rungs known_at_first;
  std::array<double, 3> single_seconds{};  ///< By `coach::SingleKind`.
  double step_seconds = 0;
  std::unique_ptr<Learner> learner;
  double seconds = 0;  ///< Of all its play, with reviews.
  int unaided = 0;     ///< Games finished without being stuck.
};

}  // namespace redgrid::experiments
