#include "redgrid/draw/scene.hpp"

#include <algorithm>

namespace redgrid::draw {
namespace {

void shift(Path& path, Point by) {
  for (Point& point : path.points) point = point + by;
}
void shift(Circle& circle, Point by) { circle.centre = circle.centre + by; }
void shift(Text& text, Point by) { text.at = text.at + by; }

}  // namespace

void Scene::add(const Scene& other, Point origin) {
  for (Mark mark : other.marks) {
    std::visit([&](auto& kind) { shift(kind, origin); }, mark);
    add(std::move(mark));
  }
}

Path line(Point from, Point to, Stroke stroke) {
  return {.points = {from, to}, .paint = {.stroke = std::move(stroke)}};
}

Path rectangle(Point top_left, double width, double height, Paint paint) {
  return {.points = {top_left, top_left + Point{width, 0}, top_left + Point{width, height},
                     top_left + Point{0, height}},
          .paint = std::move(paint),
          .closed = true};
}

Scene tiled(const std::vector<Scene>& scenes, int columns, std::string description) {
  Point tile;
  for (const Scene& scene : scenes) {
    tile = {std::max(tile.x, scene.width), std::max(tile.y, scene.height)};
  }
  Scene whole{.description = std::move(description)};
  for (int i = 0; i < std::ssize(scenes); ++i) {
    const int row = i / columns;
    const Point origin{tile.x * (i % columns), tile.y * row};
    whole.add(scenes[i], origin);
    whole.width = std::max(whole.width, origin.x + tile.x);
    whole.height = origin.y + tile.y;
  }
  return whole;
}

}  // namespace redgrid::draw
