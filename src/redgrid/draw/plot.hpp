#pragma once

#include <string>
#include <vector>

#include "redgrid/draw/axis.hpp"
#include "redgrid/draw/scene.hpp"

namespace redgrid::draw {

struct Series {
  std::string name;
  std::vector<Point> points;  ///< In the data's units. Those that are not finite are left out.
};

/// A point of interest: a ring, named in the legend.
struct Highlight {
  std::string name;
  Point point;
};

/// A line chart. Its series differ by dashes as well as by colour, and each ends in a dot.
struct Plot {
  std::string title;
  std::string x_label;
  std::string y_label;
  Scale x_scale = Scale::Linear;
  Scale y_scale = Scale::Linear;
  std::vector<Series> series;
  std::optional<Highlight> highlight;
};

Scene to_scene(const Plot& plot);

}  // namespace redgrid::draw
