#pragma once

// The bivalue universal grave (BUG). If every open cell had two candidates and every digit two
// places in each house, solutions would come in pairs. A proper puzzle has just one, so the one
// candidate that spoils the grave is true.

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

Visit find_bug_plus_one(Survey& survey, Visitor<Step> visit);

std::string describe_bug_plus_one(const Step& step, const Words& words);

}  // namespace redgrid
