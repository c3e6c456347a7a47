#pragma once

// Two strong links on one digit. Two houses each have two options for it, and an option of one sees
// an option of the other. At most one of those is right, so at least one of the far ends is.

#include <string>

#include "redgrid/logic/survey.hpp"
#include "redgrid/logic/wording.hpp"

namespace redgrid {

enum class Turbot {
  Skyscraper,  ///< Parallel lines, joined by a line.
  Kite,        ///< A row and a column, joined in a box.
  Other,
};

Visit find_turbots_of(Survey& survey, Turbot kind, Visitor<Step> visit);

template <Turbot kKind>
Visit find_turbots(Survey& survey, Visitor<Step> visit) {
  return find_turbots_of(survey, kKind, visit);
}

/// One of the houses is a box, and its two options are one of its rows and one of its columns.
Visit find_empty_rectangles(Survey& survey, Visitor<Step> visit);

std::string describe_turbot(const Step& step, const Words& words);
std::string describe_empty_rectangle(const Step& step, const Words& words);

}  // namespace redgrid
