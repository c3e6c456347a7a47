#pragma once

// Fish in general. Each of n *base* houses needs the digit. If all its places there lie in n
// *cover* houses, the base supplies the digit to every one of those. A base place outside the
// cover, or in two base houses, is a *fin*: either the fish holds or a fin does, so only the places
// that see every fin are lost.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

enum class FishKind {
  Finned,   ///< Rows against columns, with fins.
  Sashimi,  ///< The same, where without its fins a base line would have only one place.
  Franken,  ///< Rows and boxes against columns and boxes.
  Mutant,   ///< Any other mixture.
};

Visit find_fish_of(Survey& survey, FishKind kind, int size, Visitor<Step> visit);

/// Tries the sizes in turn.
template <FishKind kKind, int... kSizes>
Visit find_fish(Survey& survey, Visitor<Step> visit) {
  const bool stopped = ((find_fish_of(survey, kKind, kSizes, visit) == Visit::Stop) || ...);
  return stopped ? Visit::Stop : Visit::Continue;
}

std::string describe_fish(const Step& step, const Words& words);

}  // namespace redgrid
