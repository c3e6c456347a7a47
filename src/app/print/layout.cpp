#include "app/print/layout.hpp"

#include <algorithm>

namespace redgrid::print {
namespace {

/// Where each of `count` equal lengths begins. The outer ones reach the ends of the room, unless
/// that would leave them more than `widest_gap` apart: then they are centred.
std::vector<double> spread(int count, double length, double room, double widest_gap) {
  const double spare = room - count * length;
  const double gap = count == 1 ? 0 : std::min(spare / (count - 1), widest_gap);
  std::vector<double> starts(count);
  for (int index = 0; index < count; ++index) {
    starts[index] = (spare - (count - 1) * gap) / 2 + index * (length + gap);
  }
  return starts;
}

}  // namespace

Layout lay_out(int count, Box room, double caption_height) {
  const double gap = std::min(room.width, room.height) * (count > 4 ? 0.035 : 0.05);
  Layout layout;
  int best_columns = 1;
  for (int columns = 1; columns <= count; ++columns) {
    if (count % columns != 0) continue;
    const int rows = count / columns;
    const double side = std::min((room.width - (columns - 1) * gap) / columns,
                                 (room.height - (rows - 1) * gap) / rows - caption_height);
    if (side <= layout.side) continue;
    layout.side = side;
    best_columns = columns;
  }
  for (double y :
       spread(count / best_columns, layout.side + caption_height, room.height, 2 * gap)) {
    for (double x : spread(best_columns, layout.side, room.width, 4 * gap)) {
      layout.corners.push_back({x, y});
    }
  }
  return layout;
}

}  // namespace redgrid::print
