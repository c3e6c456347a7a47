#include "redgrid/scan/grid/lines.hpp"

#include "redgrid/scan/quantile.hpp"

namespace redgrid::scan {
namespace {

// Shifts are tried in steps of a 32nd of a cell.
constexpr float kShiftStep = 1.0F / 32;
constexpr int kMostSteps = 11;
constexpr int kFlank = 3;  ///< Steps from the middle of a line to the paper beside it.
constexpr int kPieces = 7;

/// The strength at each shift, from `-steps` to `steps`.
using Profile = std::array<float, 2 * kMostSteps + 1>;

int steps_within(float reach) { return std::min(kMostSteps, static_cast<int>(reach / kShiftStep)); }

Profile profile_of(const Plane& plane, Point from, Point to, Point aside, int steps) {
  std::array<std::array<float, kPieces>, 2 * kMostSteps + 1> ridges{};
  const Point half_piece = (to - from) * 0.06F;
  for (int piece = 0; piece < kPieces; ++piece) {
    const Point start = between(from, to, 0.11F + 0.12F * piece);
    std::array<float, 2 * (kMostSteps + kFlank + 1) + 1> grey{};
    for (int i = 0; i <= 2 * (steps + kFlank + 1); ++i) {
      const Point point = start + aside * (kShiftStep * (i - steps - kFlank - 1));
      grey[i] = (plane.at(point) + plane.at(point + half_piece)) / 2;
    }
    const auto smooth = [&](int i) { return (grey[i] + 2 * grey[i + 1] + grey[i + 2]) / 4; };
    for (int i = 0; i <= 2 * steps; ++i) {
      ridges[i][piece] = (smooth(i) + smooth(i + 2 * kFlank)) / 2 - smooth(i + kFlank);
    }
  }
  Profile profile{};
  for (int i = 0; i <= 2 * steps; ++i) {
    // All the pieces but one must agree on whether it is dark or light.
    std::sort(ridges[i].begin(), ridges[i].end());
    profile[i] = std::max({0.0F, ridges[i][1], -ridges[i][kPieces - 2]});
  }
  return profile;
}

/// What an edge gains by lying at a shift. Without a line, it stays where it was expected.
float gain_at(const Profile& profile, int index, int steps) {
  const auto shift = static_cast<float>(index - steps);
  return std::log1p(profile[index]) - 0.008F * shift * shift;
}

/// An index into each profile, by Viterbi's algorithm.
std::vector<int> smoothest_path(const std::vector<Profile>& profiles, int steps) {
  constexpr float kBendCost = 0.12F;
  const int width = 2 * steps + 1;
  std::vector<std::array<int, 2 * kMostSteps + 1>> came_from(profiles.size());
  Profile totals{};
  for (std::size_t edge = 0; edge < profiles.size(); ++edge) {
    const Profile before = totals;
    for (int i = 0; i < width; ++i) {
      const auto by_way_of = [&](int j) { return before[j] - kBendCost * (i - j) * (i - j); };
      int best = i;
      for (int j = std::max(0, i - 3); j < std::min(width, i + 4); ++j) {
        if (by_way_of(j) > by_way_of(best)) best = j;
      }
      came_from[edge][i] = best;
      totals[i] = by_way_of(best) + gain_at(profiles[edge], i, steps);
    }
  }
  std::vector<int> path(profiles.size());
  auto index = std::max_element(totals.begin(), totals.begin() + width) - totals.begin();
  for (std::size_t edge = profiles.size(); edge-- > 0; index = came_from[edge][index]) {
    path[edge] = static_cast<int>(index);
  }
  return path;
}

Line asides_of(const Lattice& lattice, int row) {
  const int above = std::max(row - 1, 0);
  const int below = std::min(row + 1, lattice.rows());
  Line asides;
  for (int i = 0; i <= lattice.columns(); ++i) {
    asides.push_back((lattice.lines[below][i] - lattice.lines[above][i]) *
                     (1.0F / (below - above)));
  }
  return asides;
}

void mend_rows(const Plane& plane, Lattice& lattice) {
  std::vector<Line>& lines = lattice.lines;
  const int last = lattice.rows();
  for (int row = 0; row <= last; ++row) {
    const Line asides = asides_of(lattice, std::clamp(row, 2, last - 2));
    const auto merit = [&](Line& line, float reach) {
      float sum = 0;
      for (const float strength : snap_line(plane, line, asides, reach))
        sum += std::log1p(strength);
      return sum;
    };
    float best = merit(lines[row], 0.13F);
    for (const int step : {-1, 1}) {
      if (row + 2 * step < 0 || row + 2 * step > last) continue;
      Line line = lines[row + step];
      for (std::size_t i = 0; i < line.size(); ++i)
        line[i] = line[i] * 2 - lines[row + 2 * step][i];
      const float found = merit(line, 0.25F);
      if (found < best + 0.5F) continue;
      best = found;
      lines[row] = std::move(line);
    }
  }
}

Strengths snap_rows(const Plane& plane, Lattice& lattice, float reach) {
  Strengths strengths;
  for (int row = 0; row <= lattice.rows(); ++row) {
    strengths.push_back(snap_line(plane, lattice.lines[row], asides_of(lattice, row), reach));
  }
  return strengths;
}

}  // namespace

const Plane& plane_for_lines(const Pyramid& pyramid, float pitch) {
  return pyramid.showing(pitch, 22);
}

Edge find_edge(const Plane& plane, Point from, Point to, Point aside, float reach) {
  const int steps = steps_within(reach);
  const Profile profile = profile_of(plane, from, to, aside, steps);
  const int index = smoothest_path({profile}, steps)[0];
  return {kShiftStep * (index - steps), profile[index]};
}

std::vector<float> snap_line(const Plane& plane, Line& line, const Line& asides, float reach) {
  const int steps = steps_within(reach);
  const int edges = static_cast<int>(line.size()) - 1;
  std::vector<Profile> profiles(edges);
  for (int i = 0; i < edges; ++i) {
    const Point aside = between(asides[i], asides[i + 1], 0.5F);
    profiles[i] = profile_of(plane, line[i], line[i + 1], aside, steps);
  }
  const std::vector<int> path = smoothest_path(profiles, steps);
  for (int i = 0; i <= edges; ++i) {
    const float index = (path[std::max(i - 1, 0)] + path[std::min(i, edges - 1)]) / 2.0F;
    line[i] = line[i] + asides[i] * (kShiftStep * (index - steps));
  }
  std::vector<float> strengths(edges);
  for (int i = 0; i < edges; ++i) strengths[i] = profiles[i][path[i]];
  return strengths;
}

float presence(float strength, float faint) {
  const float sure = std::max(1.2F, 0.4F * faint);
  return std::clamp(1.5F * strength / sure - 0.5F, 0.0F, 1.0F);
}

float EdgeStrengths::faint() const {
  std::vector<float> all;
  for (const Strengths* lines : {&across, &down}) {
    for (const std::vector<float>& line : *lines) all.insert(all.end(), line.begin(), line.end());
  }
  return quantile(all, 0.3F);
}

float EdgeStrengths::completeness() const {
  const float thin = faint();
  float sum = 0;
  int count = 0;
  for (const Strengths* lines : {&across, &down}) {
    for (std::size_t i = 1; i + 1 < lines->size(); ++i) {
      for (const float strength : (*lines)[i]) sum += presence(strength, thin);
      count += static_cast<int>((*lines)[i].size());
    }
  }
  return count == 0 ? 0 : sum / count;
}

EdgeStrengths snap(const Pyramid& pyramid, Lattice& lattice, float reach) {
  const Plane& plane = plane_for_lines(pyramid, lattice.pitch());
  EdgeStrengths edges;
  edges.across = snap_rows(plane, lattice, reach);
  lattice = turned(std::move(lattice));
  edges.down = snap_rows(plane, lattice, reach);
  lattice = turned(std::move(lattice), 3);
  return edges;
}

void mend(const Pyramid& pyramid, Lattice& lattice) {
  const Plane& plane = plane_for_lines(pyramid, lattice.pitch());
  for (int side = 0; side < 4; ++side) {
    mend_rows(plane, lattice);
    lattice = turned(std::move(lattice));
  }
  snap(pyramid, lattice, 0.1F);
}

}  // namespace redgrid::scan
