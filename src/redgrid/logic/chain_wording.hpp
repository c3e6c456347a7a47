#pragma once

// Chains in words.

#include <string>

#include "redgrid/board/step.hpp"

namespace redgrid::wording {

/// "r1c2 is 5" or "r1c2 or r1c3 is 5", whatever the claim says of it.
std::string affirmed(Shape shape, const Claim& claim);

/// That, or "r1c2 is not 5", or "row 1 has no place left for 5".
std::string claim(Shape shape, const Claim& claim);

/// A sentence for each strong link of a chain that starts with a denial.
std::string links(Shape shape, const Chain& chain);

/// One sentence with the claims that hold, for a chain that starts with one.
std::string consequences(Shape shape, const Chain& chain);

}  // namespace redgrid::wording
