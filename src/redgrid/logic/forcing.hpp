#pragma once

// Forcing chains. A cell takes one of its candidates, and a house has a digit in one of its places.
// Whatever follows from each of these *cases* is true. A step has a chain for each case.

#include "redgrid/logic/survey.hpp"

namespace redgrid {

enum class Cases { OfCell, OfHouse };

/// The options of a cell, or of a digit in a house.
struct Choice {
  std::vector<Candidate> cases;
  std::optional<House> house;

  /// A step that names the cell or the house.
  Step blank_step() const {
    return house ? Step{.base = {*house}} : Step{.cells = {cases.front().cell}};
  }
};

/// Those with at least `fewest` cases.
std::vector<Choice> list_choices(const CandidateMap& map, Cases kind, int fewest);

/// Each chain is a plain row of links, in which a claim follows from the one before it alone.
Visit find_forcing_chains_of(Survey& survey, Cases kind, Visitor<Step> visit);

template <Cases kKind>
Visit find_forcing_chains(Survey& survey, Visitor<Step> visit) {
  return find_forcing_chains_of(survey, kKind, visit);
}

}  // namespace redgrid
