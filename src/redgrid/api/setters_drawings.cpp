#include "redgrid/api/setters_drawings.hpp"

#include <cmath>
#include <numbers>

#include "redgrid/draw/board.hpp"
#include "redgrid/formats/variants/clues.hpp"

namespace redgrid::api {
namespace {

/// Reads one drawing. Each function throws an Error if that is damaged.
class DrawingReader {
 public:
  DrawingReader(const formats::Json& drawing, const draw::Frame& frame, draw::Margins& margins)
      : drawing_(drawing), frame_(frame), margins_(margins) {}

  void add(std::string_view kind, draw::ClueLayers& layers) const {
    if (kind == "line") {
      for (const formats::Json& names : formats::items(field("lines"), "lines")) {
        draw::add_band(points(names), length("width", 0.2) / 2,
                       colour("outlineC").value_or(draw::kBlack), layers.tints);
      }
      return;
    }
    if (kind == "cage") {
      const std::vector<Cell> cells = formats::cells_named(field("cells"), frame_.size);
      if (!cells.empty())
        draw::add_cage(cells, label(), frame_, colour("outlineC").value_or(draw::kBlack),
                       layers.marks);
      return;
    }
    const std::vector<draw::Point> places = points(field("cells"));
    if (places.empty()) return;
    draw::Point centre;
    for (const auto [x, y] : places) {
      const auto count = static_cast<double>(places.size());
      centre = centre + draw::Point{x / count, y / count};
    }
    // What stands between cells must cover the line there.
    if (kind != "text") add_outline(kind, centre, places.size() > 1 ? layers.marks : layers.tints);
    if (label().empty()) return;
    const double size = kind == "text" ? 0.7 * length("size", 0.5) : 0.7 * length("height", 0.5);
    layers.marks.marks.emplace_back(
        draw::centred_digits(centre, label(), size, colour("fontC").value_or(draw::kBlack)));
  }

 private:
  const formats::Json& field(const char* name) const { return formats::member(drawing_, name); }
  std::string label() const {
    return field("value").is_number() ? field("value").dump() : formats::note_in(drawing_, "value");
  }

  double length(const char* name, double usual) const {
    const double cells = field(name).is_number() ? field(name).get<double>() : usual;
    return std::clamp<double>(cells, 0, frame_.size + 2) * frame_.cell_side;
  }

  /// Nothing for one that is clear.
  std::optional<draw::Colour> colour(const char* name) const {
    const std::string text = formats::note_in(drawing_, name);
    const std::optional<std::uint32_t> rgb =
        text.size() >= 7 ? to_number(text.substr(1, 6), 16) : std::nullopt;
    if (!rgb || text.substr(7) == "00") return std::nullopt;
    return draw::Colour{*rgb};
  }

  std::vector<draw::Point> points(const formats::Json& names) const {
    std::vector<draw::Point> all;
    for (const formats::Json& name : formats::items(names, "cells")) {
      const auto [row, column] = formats::spot_named(name);
      if (std::max(row, column) > frame_.size || std::ssize(all) == kLongestClue) break;
      if (std::min(row, column) < 0) margins_.before = 1;
      if (std::max(row, column) == frame_.size) margins_.after = 1;
      all.push_back(frame_.at(column + 0.5, row + 0.5));
    }
    return all;
  }

  void add_outline(std::string_view kind, draw::Point centre, draw::Scene& scene) const {
    draw::Paint paint{colour("baseC")};
    if (const auto ink = colour("outlineC")) paint.stroke = {*ink, 0.03 * frame_.cell_side};
    const double across = length("width", 0.5) / 2;
    const double down = length("height", 0.5) / 2;
    if (kind == "circle") {
      scene.marks.emplace_back(draw::Circle{centre, std::max(across, down), paint});
      return;
    }
    const double turn = formats::to_integer(field("angle")).value_or(0) * std::numbers::pi / 180;
    draw::Path rectangle{.paint = paint, .closed = true};
    for (const auto [x, y] :
         {draw::Point{-across, -down}, {across, -down}, {across, down}, {-across, down}}) {
      rectangle.points.push_back(centre + draw::Point{x * std::cos(turn) - y * std::sin(turn),
                                                      x * std::sin(turn) + y * std::cos(turn)});
    }
    scene.marks.emplace_back(std::move(rectangle));
  }

  const formats::Json& drawing_;
  const draw::Frame& frame_;
  draw::Margins& margins_;
};

}  // namespace

draw::ClueLayers setters_drawings(std::string_view json, const draw::Frame& frame,
                                  draw::Margins& margins) {
  constexpr std::size_t kMostMarks = 5000;
  draw::ClueLayers layers;
  const formats::Json all = formats::Json::parse(json, nullptr, false);
  for (const char* kind : {"rectangle", "line", "circle", "cage", "text"}) {
    for (const formats::Json& drawing : formats::member(all, kind)) {
      if (layers.tints.marks.size() + layers.marks.marks.size() > kMostMarks) return layers;
      try {
        DrawingReader(drawing, frame, margins).add(kind, layers);
      } catch (const Error&) {
        continue;  // The puzzle can do without it.
      }
    }
  }
  return layers;
}

}  // namespace redgrid::api
