#include "redgrid/scan/grid/locate.hpp"

#include <optional>

#include "redgrid/base/error.hpp"
#include "redgrid/scan/grid/growth.hpp"
#include "redgrid/scan/grid/lines.hpp"
#include "redgrid/scan/grid/seeds.hpp"
#include "redgrid/scan/quantile.hpp"

namespace redgrid::scan {
namespace {

constexpr int kMostSeedsTried = 24;
constexpr int kMostCellsGrown = 1200;

struct FoundGrid {
  Lattice lattice;
  EdgeStrengths edges;
  float completeness = 0;

  bool is_classic() const { return lattice.rows() == 9 && lattice.columns() == 9; }
};

FoundGrid grid_from(const Pyramid& pyramid, const Corners& seed) {
  Lattice lattice = flat_lattice(seed, 1);
  snap(pyramid, lattice, 0.16F);
  lattice = grown(pyramid, lattice, 9, 0.5F);
  const int shorter = std::min(lattice.rows(), lattice.columns());
  if (shorter == 9) {
    // A keypad or a neighbouring puzzle may continue a grid one way, but not both.
    Lattice larger = grown(pyramid, lattice, 25, 0.85F);
    if (std::min(larger.rows(), larger.columns()) > 9) lattice = std::move(larger);
  } else if (shorter >= 6) {
    // Glare or blur may have all but wiped out the rest.
    Lattice whole = grown(pyramid, lattice, 9, 0.28F);
    if (whole.rows() == 9 && whole.columns() == 9) lattice = std::move(whole);
  }
  EdgeStrengths edges = snap(pyramid, lattice, 0.13F);
  const float completeness = edges.completeness();
  return {std::move(lattice), std::move(edges), completeness};
}

/// Whether growing this seed would only find the same again.
bool is_explained(const Corners& seed, const std::vector<FoundGrid>& grids) {
  const float pitch = std::sqrt(area(seed));
  int tries = 0;
  for (const FoundGrid& found : grids) {
    if (!encloses(found.lattice.corners(), centre(seed))) continue;
    if (found.is_classic() && found.completeness > 0.9F) return true;
    if (std::abs(pitch / found.lattice.pitch() - 1) < 0.3F) ++tries;
  }
  return tries >= 3;
}

std::vector<FoundGrid> all_grids(const Pyramid& pyramid) {
  std::vector<FoundGrid> grids;
  int cells = 0;
  const auto try_seed = [&](const Corners& seed) {
    grids.push_back(grid_from(pyramid, seed));
    const Lattice& lattice = grids.back().lattice;
    cells += lattice.rows() * lattice.columns();
    return std::max(lattice.rows(), lattice.columns());
  };
  for (const Corners& seed : find_seeds(pyramid)) {
    if (grids.size() >= kMostSeedsTried || cells >= kMostCellsGrown) break;
    if (is_explained(seed, grids)) continue;
    // Where thin lines are faint, the seed may be a whole box.
    if (try_seed(seed) == 3) try_seed(flat_lattice(seed, 3).cell(1, 1));
  }
  return grids;
}

/// The largest change in width between neighbouring rows or columns, as a logarithm. Perspective
/// makes it small, and a row that is really a keypad makes it large.
float unevenness(const Lattice& lattice) {
  float worst = 0;
  for (const Lattice& facing : {lattice, turned(lattice)}) {
    const Line& line = facing.lines[facing.rows() / 2];
    for (std::size_t i = 2; i < line.size(); ++i) {
      const float ratio =
          (length(line[i] - line[i - 1]) + 1) / (length(line[i - 1] - line[i - 2]) + 1);
      worst = std::max(worst, std::abs(std::log(ratio)));
    }
  }
  return worst;
}

float prominence(const FoundGrid& found, const Corners& frame) {
  const Corners corners = found.lattice.corners();
  const float off_centre = length(centre(corners) - centre(frame)) / length(frame[2]);
  return area(corners) * std::pow(found.completeness, 4.0F) * (1 - off_centre) *
         std::exp(-3 * unevenness(found.lattice));
}

/// Whether the thick lines are elsewhere than around 3x3 boxes.
bool is_jigsaw(const EdgeStrengths& edges) {
  // Each edge is compared with the others that its row or column of cells has, in the same light.
  int misplaced = 0;
  int missing = 0;
  for (const Strengths* lines : {&edges.across, &edges.down}) {
    for (int i = 0; i < 9; ++i) {
      std::array<float, 8> inner{};
      for (int line = 1; line < 9; ++line) inner[line - 1] = (*lines)[line][i];
      const float thin = quantile(inner, 0.3F);
      const float thick = quantile(inner, 1);
      if (thick < 1.6F * thin + 4) continue;
      for (int line = 1; line < 9; ++line) {
        const float share = ((*lines)[line][i] - thin) / (thick - thin);
        if (line % 3 != 0 && share > 0.75F) ++misplaced;
        if (line % 3 == 0 && share < 0.25F) ++missing;
      }
    }
  }
  return misplaced >= 16 && missing >= 8;
}

Lattice nearest_to_upright(Lattice lattice) {
  const auto is_upright = [](const Corners& c) {
    const Point across = c[1] - c[0] + c[2] - c[3];
    const Point down = c[3] - c[0] + c[2] - c[1];
    return across.x + down.y >= std::abs(across.y - down.x);
  };
  for (int turn = 0; turn < 3 && !is_upright(lattice.corners()); ++turn) lattice = turned(lattice);
  return lattice;
}

}  // namespace

Lattice locate_grid(const Pyramid& pyramid) {
  const std::vector<FoundGrid> grids = all_grids(pyramid);
  const FoundGrid* best = nullptr;
  float best_score = 0;
  for (const FoundGrid& found : grids) {
    const bool is_classic = found.is_classic();
    if (std::min(found.lattice.rows(), found.lattice.columns()) < 4) continue;
    if (found.completeness < (is_classic ? 0.6F : 0.85F)) continue;
    // Beside a crossword or on a checked cloth, the Sudoku is still what is meant.
    const float score = prominence(found, pyramid.frame()) * (is_classic ? 8 : 1);
    if (score > best_score) {
      best = &found;
      best_score = score;
    }
  }
  if (best == nullptr) throw Error(msg("no Sudoku grid was found in this picture"));
  Lattice lattice = nearest_to_upright(best->lattice);
  if (!best->is_classic()) {
    throw Error(
        msg("this grid shows {columns} by {rows} cells, and only a whole 9x9 can be scanned",
            lattice.columns(), lattice.rows()));
  }
  if (is_jigsaw(best->edges)) {
    throw Error(msg("this grid has irregular boxes, and only a classic Sudoku can be scanned"));
  }
  return lattice;
}

Lattice grid_near(const Pyramid& pyramid, const Corners& corners) {
  Lattice lattice = flat_lattice(corners, 9);
  for (const float reach : {0.33F, 0.2F}) snap(pyramid, lattice, reach);
  return lattice;
}

}  // namespace redgrid::scan
