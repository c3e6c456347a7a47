#include "redgrid/draw/diagram.hpp"

#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

namespace redgrid::draw {
namespace {

using testing::ElementsAre;

template <class Kind>
std::vector<Kind> all(const Scene& scene) {
  std::vector<Kind> marks;
  for (const Mark& mark : scene.marks) {
    if (const Kind* kind = std::get_if<Kind>(&mark)) marks.push_back(*kind);
  }
  return marks;
}

/// A step on an empty board, read back by where things lie within the board's frame.
class Drawn {
 public:
  explicit Drawn(const Step& step, int size = 9)
      : shape_(Shape::of(size)),
        scene_(draw_step(Grid(shape_), Position(Grid(shape_)), {step}, {.side = kSide})) {}

  const Scene& scene() const { return scene_; }

  std::string cell_at(Point point) const {
    const auto index = [&](double at) {
      return static_cast<int>((at - (scene_.width - kSide)) / kSide * shape_.size());
    };
    return cell_name(shape_, shape_.cell_at(index(point.y), index(point.x)));
  }

  /// "r1c2:5", by the nearest text.
  std::string candidate_at(Point point) const {
    const std::vector<Text> texts = all<Text>(scene_);
    const auto distance = [&](const Text& text) {
      return std::hypot(text.at.x - point.x, text.at.y - text.size / 3 - point.y);
    };
    const auto nearer = [&](const Text& a, const Text& b) { return distance(a) < distance(b); };
    const Text& nearest = *std::min_element(texts.begin(), texts.end(), nearer);
    return cell_at(nearest.at) + ":" + nearest.text;
  }

 private:
  static constexpr double kSide = 360;
  Shape shape_;
  Scene scene_;
};

Point middle(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }

TEST(Diagram, EachMarkLiesOnItsCandidateAtAnySize) {
  for (const int size : {4, 6, 9, 12}) {
    const Drawn drawn({.placements = {{size + 2, 4}}, .eliminations = {{1, 3}}}, size);
    std::vector<std::string> ringed;
    for (const Circle& disc : all<Circle>(drawn.scene())) {
      if (disc.paint.stroke) ringed.push_back(drawn.candidate_at(disc.centre));
    }
    EXPECT_THAT(ringed, ElementsAre("r2c3:4"));
    const Path strike = all<Path>(drawn.scene()).front();
    EXPECT_EQ(drawn.candidate_at(middle(strike.points[0], strike.points[1])), "r1c2:3");
  }
}

TEST(Diagram, RingsTheDigitThatRulesOutASinglesOtherCellsAndCrossesThose) {
  const Drawn drawn(
      {.base = {{HouseKind::Box, 0}}, .ruled_out = {{{4, 1}, 6}, {{5, 1}, 6}, {{1, 1}}}}, 4);
  ASSERT_EQ(all<Circle>(drawn.scene()).size(), 1);
  const Circle ring = all<Circle>(drawn.scene()).front();
  EXPECT_EQ(drawn.cell_at(ring.centre), "r2c3");
  std::vector<std::string> strokes;
  for (const Path& path : all<Path>(drawn.scene())) {
    if (!path.paint.stroke || path.paint.stroke->colour != ring.paint.stroke->colour) continue;
    strokes.push_back(drawn.cell_at(middle(path.points[0], path.points[1])));
  }
  EXPECT_THAT(strokes, ElementsAre("r2c1", "r2c1", "r2c2", "r2c2", "r1c2", "r1c2"));
}

TEST(Diagram, FramesTheHousesOfAPatternAndDashesThoseThatItClears) {
  const Drawn drawn({.base = {{HouseKind::Row, 0}}, .cover = {{HouseKind::Box, 1}}}, 4);
  std::vector<std::string> frames;
  for (const Path& path : all<Path>(drawn.scene())) {
    if (!path.closed || !path.paint.stroke || path.paint.stroke->colour == kBlack) continue;
    frames.push_back(drawn.cell_at(path.points[0]) +
                     (path.paint.stroke->dashes.empty() ? " = " : " - ") +
                     drawn.cell_at(path.points[2]));
  }
  EXPECT_THAT(frames, ElementsAre("r1c3 - r2c4", "r1c1 = r1c4"));
}

TEST(Diagram, ArrowsAreSolidToWhatHoldsAndDashedToWhatFails) {
  const Chain chain{{5, {0, 1}, false}, {5, {7}, true, {0}}, {5, {61}, false, {1}}};
  const Drawn drawn({.chains = {chain}});
  std::vector<std::string> arrows;
  for (const Path& path : all<Path>(drawn.scene())) {
    if (path.points.size() <= 4) continue;
    arrows.push_back(drawn.cell_at(path.points.front()) +
                     (path.paint.stroke->dashes.empty() ? " = " : " - ") +
                     drawn.cell_at(path.points.back()));
  }
  EXPECT_THAT(arrows, ElementsAre("r1c2 = r1c8", "r1c8 - r7c8"));
}

TEST(Diagram, AQuestionOnAClueShowsEveryCandidate) {
  const Grid empty(Shape::of(4));
  Step step;
  step.ground.houses = {{HouseKind::Row, 0}};
  step.cells = {0};
  const auto texts = [&](bool is_question) {
    const DrawnStep drawn{.step = step, .is_question = is_question};
    return all<Text>(draw_step(empty, Position(empty), drawn, {.side = 360})).size();
  };
  EXPECT_EQ(texts(true) - texts(false), 15U * 4);
}

}  // namespace
}  // namespace redgrid::draw
