#pragma once

// A sampler is a puzzle that tries several techniques in turn, so that a few games show what a
// player knows. Such puzzles are too rare to find while someone waits, so scripts/samplers.cpp
// breeds them.

#include <optional>
#include <span>
#include <vector>

#include "redgrid/coach/profile.hpp"

namespace redgrid::coach {

struct Sampler {
  Grid givens;
  Rung needs;
  std::vector<Ways> walls;  ///< For each place where singles run out, the ways on.
};

/// Nothing if the puzzle needs more than the hard level.
std::optional<Sampler> sampler_of(const Grid& proper_givens);

/// The stock.
std::span<const Sampler> samplers();

/// How much of the coach's doubt a game on it should remove: the variance of the masteries, weighed
/// by their usefulness. A wall whose only way is a skill that was never met gives about 0.13.
double insight_from(const Sampler& sampler, const Profile& profile);

}  // namespace redgrid::coach
