#pragma once

// Trial, the last resort: no pattern, only a search in which a candidate leads to no solution.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

/// Those whose loss lets singles go furthest come first, so that few trials are needed.
Visit find_trials(Survey& survey, Visitor<Step> visit);

std::string describe_trial(const Step& step, const Words& words);

}  // namespace redgrid
