#pragma once

// A picture as plain data, for any back end to paint. Lengths are in points, y runs down the page,
// and later marks cover earlier ones.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace redgrid::draw {

struct Point {
  double x = 0;
  double y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  bool operator==(const Point&) const = default;
};

struct Colour {
  std::uint32_t rgb = 0;  ///< 0xRRGGBB

  bool operator==(const Colour&) const = default;
};

inline constexpr Colour kInk{0x1a1a1a};
inline constexpr Colour kPaper{0xffffff};

struct Stroke {
  Colour colour = kInk;
  double width = 1;
  std::vector<double> dashes;  ///< Lengths drawn and skipped in turn. Empty for a solid line.
};

struct Paint {
  std::optional<Colour> fill;
  std::optional<Stroke> stroke;
};

/// Straight lines through the points.
struct Path {
  std::vector<Point> points;
  Paint paint;
  bool closed = false;
};

struct Circle {
  Point centre;
  double radius;
  Paint paint;
};

/// One line in a sans-serif face.
struct Text {
  enum class Anchor { Start, Middle, End };

  Point at;  ///< On the baseline.
  std::string text;
  double size = 10;
  Anchor anchor = Anchor::Start;
  Colour colour = kInk;
  bool bold = false;
  double turn = 0;  ///< Degrees clockwise about `at`.
};

using Mark = std::variant<Path, Circle, Text>;

struct Scene {
  double width = 0;
  double height = 0;
  std::string description;  ///< For someone who cannot see it.
  std::vector<Mark> marks;

  void add(Mark mark) { marks.push_back(std::move(mark)); }
  /// Copies another scene's marks, with its top left corner at `origin`.
  void add(const Scene& other, Point origin);
};

Path line(Point from, Point to, Stroke stroke);
Path rectangle(Point top_left, double width, double height, Paint paint);

/// The scenes in reading order, each in a tile as large as the largest.
Scene tiled(const std::vector<Scene>& scenes, int columns, std::string description);

}  // namespace redgrid::draw
