#pragma once

// The fast solver for boards of any size: depth-first search with singles, which calls on a SAT
// solver when it has gone too long without a solution.

#include "redgrid/search/propagator.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid {

/// Shows up to `limit` of the solutions below `root` to `visit`, each once. The SAT solver takes
/// over after `patience` nodes without one.
Count backtrack(const Propagator& root, std::uint64_t limit, Visitor<Propagator> visit,
                const Stop& stop, std::uint64_t patience = 1000);

/// Whether plain search proves, within so many nodes, that there is no solution below `root`.
/// It never calls on the SAT solver, so the answer is the same on every platform.
bool refutes_within(const Propagator& root, std::uint64_t nodes);

}  // namespace redgrid
