#pragma once

// Chains. If the first node is false, strong and weak links in turn make the last one true. So one
// of the two ends is true, and a candidate that conflicts with both is not. See links.hpp.

#include <climits>
#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// For each candidate that such a chain removes, the shortest, if it has from `fewest` to `most`
/// strong links and uses what its kind of links adds to the simpler kinds.
Visit find_chains_of(Survey& survey, Links kind, int fewest, int most, Visitor<Step> visit);

template <Links kKind, int kFewest = 2, int kMost = INT_MAX>
Visit find_chains(Survey& survey, Visitor<Step> visit) {
  return find_chains_of(survey, kKind, kFewest, kMost, visit);
}

/// Chains whose ends are weakly linked, so that every weak link removes what conflicts with it.
Visit find_loops_of(Survey& survey, Links kind, Visitor<Step> visit);

template <Links kKind>
Visit find_loops(Survey& survey, Visitor<Step> visit) {
  return find_loops_of(survey, kKind, visit);
}

/// Four or more cells with the same two candidates. The step has a chain for each digit.
Visit find_remote_pairs(Survey& survey, Visitor<Step> visit);

std::string describe_remote_pair(const Step& step, const Words& words);

}  // namespace redgrid
