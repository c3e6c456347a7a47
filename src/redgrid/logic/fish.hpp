#pragma once

// Basic fish. If a digit's places in k rows all lie in k columns, those rows supply the digit to
// all k columns, and no other row can. The same holds with rows and columns exchanged.

#include <string>

#include "redgrid/logic/locked_sets.hpp"
#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

Visit find_basic_fish_of(Survey& survey, int size, Visitor<Step> visit);

template <int kSize>
Visit find_basic_fish(Survey& survey, Visitor<Step> visit) {
  return find_basic_fish_of(survey, kSize, visit);
}

std::string describe_basic_fish(const Step& step, const Words& words);

}  // namespace redgrid
