#pragma once

// Subsets. If k cells of a house have only k digits between them (naked), those digits are used up.
// If k digits have only k cells of a house between them (hidden), those cells are used up.

#include <string>

#include "redgrid/logic/locked_sets.hpp"
#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

Visit find_subsets(Survey& survey, Cut (*cut_of)(House), int size, Visitor<Step> visit);

template <int kSize>
Visit find_naked_subsets(Survey& survey, Visitor<Step> visit) {
  return find_subsets(survey, Cut::naked, kSize, visit);
}

template <int kSize>
Visit find_hidden_subsets(Survey& survey, Visitor<Step> visit) {
  return find_subsets(survey, Cut::hidden, kSize, visit);
}

std::string describe_naked_subset(const Step& step, const Words& words);
std::string describe_hidden_subset(const Step& step, const Words& words);

}  // namespace redgrid
