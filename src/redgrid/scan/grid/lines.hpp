#pragma once

// Finding a grid's lines near where they are expected. An edge is the piece of a line between two
// nodes. Its strength is how many grey levels darker or lighter than the paper beside it it is,
// along most of its length. Digits are too short to count.

#include <vector>

#include "redgrid/scan/grid/lattice.hpp"
#include "redgrid/scan/picture.hpp"

namespace redgrid::scan {

/// The plane in which to look for the lines of cells of this size.
const Plane& plane_for_lines(const Pyramid& pyramid, float pitch);

struct Edge {
  float shift;  ///< From where it was expected, in cells.
  float strength;
};

/// `aside` is one cell's step across the edge. `reach` is in cells, and at most a third.
Edge find_edge(const Plane& plane, Point from, Point to, Point aside, float reach);

/// Moves a line onto the best smooth path within reach, and returns the strengths of its edges.
/// `asides` has a step for each node.
std::vector<float> snap_line(const Plane& plane, Line& line, const Line& asides, float reach);

/// The strengths of the edges of each line.
using Strengths = std::vector<std::vector<float>>;

struct EdgeStrengths {
  Strengths across;  ///< From the top, each from the left.
  Strengths down;    ///< From the left, each from the bottom.

  /// What a thin line of this grid can be expected to reach.
  float faint() const;
  /// About the share of the inner edges that are there.
  float completeness() const;
};

/// From 0 for no line to 1 for a sure one.
float presence(float strength, float faint);

/// Snaps every line.
EdgeStrengths snap(const Pyramid& pyramid, Lattice& lattice, float reach);

/// Looks for each line afresh from the two beside it, in case it has strayed onto a fold or some
/// text. The lattice must be at least four cells each way.
void mend(const Pyramid& pyramid, Lattice& lattice);

}  // namespace redgrid::scan
