#pragma once

// A trace for people to read, and for Graphviz to draw. Both are written an event at a time.

#include <string>
#include <string_view>

#include "redgrid/search/trace.hpp"

namespace redgrid::bnb {

/// "kill      node 7: r4c7 has no candidate left"
std::string to_text(const Event& event);

/// "41 nodes made, 12 killed, at most 5 live, depth 17, 1 solution"
std::string to_text(const TraceSummary& summary);

/// A graph is the opening, a statement for each event, and the closing. A later statement about a
/// node restyles it, so the picture shows how the search ended.
std::string dot_opening(const Grid& puzzle);
std::string to_dot(const Event& event);
inline constexpr std::string_view kDotClosing = "}";

}  // namespace redgrid::bnb
