#pragma once

// What a profile comes to for the player: a word for each skill, and what to work on first.

#include <optional>
#include <vector>

#include "redgrid/coach/profile.hpp"

namespace redgrid::coach {

enum class Standing { Unmet, Unsure, BlindSpot, Slow, Fading, Solid };
inline constexpr auto kStandingNames =
    names_of<Standing>("unmet", "unsure", "blind-spot", "slow", "fading", "solid");

/// A blind spot takes two misses that are the skill's own, and not shared with other techniques.
Standing standing_of(Rung rung, const Profile& profile);

/// Of the rung's kinds of single, the one on which the player loses the most time, if any.
std::optional<SingleKind> slowest_single(Rung rung, const Profile& profile);

/// From 0 to 1: how far the player has come with what lies below the rung's stage of the ladder.
double readiness(const Profile& profile, Rung rung);
/// From 1 down. Easier techniques come up more often.
inline double usefulness(Rung rung) { return 1 / (1 + 0.03 * rung); }

/// All rungs, by what their weakness costs this player in their own puzzles, the most first.
std::vector<Rung> by_priority(const Profile& profile);

struct PlacingDrill {
  Rung rung;
  Layer layer;
};

/// The drill that would tell the most about a new player. Nothing once enough is known or asked.
std::optional<PlacingDrill> placing_drill(const Profile& profile);

}  // namespace redgrid::coach
