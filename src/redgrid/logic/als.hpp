#pragma once

// Patterns of almost locked sets. A digit is *restricted* between two sets if all its places in one
// see all its places in the other. At most one set can have it, so the other holds all the rest of
// its own digits. Rows of three and more sets are chains; see chains.hpp.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// Two sets with a restricted digit x: one of them holds any other digit z that they share.
Visit find_als_xz(Survey& survey, Visitor<Step> visit);

/// Each candidate of a *stem* cell is restricted with a set, its *petal*. All petals have z.
Visit find_death_blossoms(Survey& survey, Visitor<Step> visit);

std::string describe_als_xz(const Step& step, const Words& words);
std::string describe_death_blossom(const Step& step, const Words& words);

}  // namespace redgrid
