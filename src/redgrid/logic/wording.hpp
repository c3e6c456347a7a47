#pragma once

// Phrases that the descriptions of several techniques share.

#include <span>
#include <string>

#include "redgrid/board/position.hpp"

namespace redgrid::wording {

/// The cells of these candidates, each once: "r1c2, r1c5 and r1c7".
std::string cells(Shape shape, std::span<const Candidate> candidates,
                  std::string_view conjunction = "and");

/// Their digits, each once: "3 and 7".
std::string digits(std::span<const Candidate> candidates);

/// Houses of one kind: "box 3", "rows 2 and 7".
std::string houses(std::span<const House> houses);

/// "Remove 3 from r1c2 and r1c5; 7 from r1c2."
std::string removals(Shape shape, std::span<const Candidate> eliminations);

}  // namespace redgrid::wording
