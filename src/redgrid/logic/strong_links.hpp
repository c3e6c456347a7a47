#pragma once

#include "redgrid/logic/link_graph.hpp"

namespace redgrid {

class Survey;

/// The graph of all the position's strong links of this kind, the plainest first.
LinkGraph graph_of(Survey& survey, Links kind);

}  // namespace redgrid
