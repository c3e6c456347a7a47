#pragma once

// The solver of Leu and Abbass, as we read it: exact code finds and applies each pattern, and a
// network only decides whether it may. It can never go wrong, however little the network knows,
// which is why nothing but their experiment and its controls uses it.

#include <functional>

#include "redgrid/neural/solver.hpp"

namespace redgrid::experiments {

/// Given a house as cells by digits, the cells in which the skill may be used.
using Gate = std::function<IndexSet(neural::Skill, const Slice& house)>;

/// Lets everything through, which leaves the exact skills.
IndexSet always_yes(neural::Skill skill, const Slice& house);

/// Lets half of all houses through, by a hash of the seed, the skill and the house.
Gate coin_flip(std::uint64_t seed);

/// With the paper's four skills. A pattern is used if the gate lets all its cells through.
neural::Attempt solve_gated(const Grid& puzzle, const Gate& gate);

}  // namespace redgrid::experiments
