#pragma once

// Samples from real solves: the slices that a solver meets on its way through generated puzzles.

#include <cstdint>
#include <vector>

#include "redgrid/generate/generate.hpp"
#include "redgrid/neural/sample.hpp"
#include "redgrid/neural/skill.hpp"

namespace redgrid::neural {

/// What puzzles are drawn for. Each split has a range of puzzle numbers to itself, so that a test
/// never meets a training puzzle, even under the same seed.
enum class Split { Training, Validation, Test };
inline constexpr auto kSplitNames = names_of<Split>("training", "validation", "test");

/// Counted from `first` within the split. The default recipe makes minimal 9x9 puzzles.
std::vector<Grid> puzzles_for(Split split, std::uint64_t seed, std::uint64_t first, int count,
                              const Recipe& recipe = {});

/// The positions that the ladder's first nine rungs lead through, from the givens on.
std::vector<Position> positions_of(const Grid& puzzle);

/// The skill's slices in these positions, labelled: each one that is not empty and has changed
/// since the position before. The pattern is as rare in them as it is in play.
std::vector<Sample> samples_in(const std::vector<Position>& positions, Skill skill);

/// In turn a slice with the pattern, a near miss, and any slice without it. Fewer if stopped.
std::vector<Sample> mine(Skill skill, Split split, std::uint64_t seed, int count,
                         const Stop& stop = {});

}  // namespace redgrid::neural
