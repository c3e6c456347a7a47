#include <cmath>

#include <gmock/gmock.h>

#include "redgrid/draw/plot.hpp"
#include "redgrid/draw/svg.hpp"

namespace redgrid::draw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> labels(Scale scale, const std::vector<double>& values) {
  std::vector<std::string> all;
  for (const Tick& tick : Axis(scale, values).ticks()) all.push_back(tick.label);
  return all;
}

TEST(Axis, HasRoundTicksThatTakeInTheValues) {
  EXPECT_THAT(labels(Scale::Linear, {73, 185}), ElementsAre("0", "50", "100", "150", "200"));
  EXPECT_THAT(labels(Scale::Linear, {-0.1, 0.3}), ElementsAre("-0.1", "0", "0.1", "0.2", "0.3"));
  EXPECT_THAT(labels(Scale::Counting, {2}), ElementsAre("0", "1", "2"));
  EXPECT_THAT(labels(Scale::Logarithmic, {0.0002, 0.5, 0}),
              ElementsAre("1e-4", "0.001", "0.01", "0.1", "1"));
}

TEST(Axis, HasALengthEvenWithoutValues) {
  EXPECT_THAT(labels(Scale::Linear, {}), ElementsAre("0", "1"));
  EXPECT_THAT(labels(Scale::Logarithmic, {0, NAN, INFINITY}), ElementsAre("1", "10"));
}

TEST(Axis, PlacesValuesInProportion) {
  EXPECT_DOUBLE_EQ(Axis(Scale::Linear, {200}).fraction(50), 0.25);
  EXPECT_DOUBLE_EQ(Axis(Scale::Logarithmic, {1, 10'000}).fraction(10), 0.25);
  EXPECT_EQ(Axis(Scale::Logarithmic, {1, 10'000}).fraction(0), 0);
}

TEST(Svg, WritesEachKindOfMark) {
  Scene scene{20, 10.5, "Shapes"};
  scene.add(rectangle({1, 2}, 3, 4, {.fill = Colour{0x0000ff}}));
  scene.add(line({-0.001, 0}, {1.239, 5}, {Colour{0xff0000}, 0.5, {2, 1.5}}));
  scene.add(Circle{{5, 6}, 7, {}});
  scene.add(
      Text{.at = {8, 9}, .text = "hi", .anchor = Text::Anchor::End, .bold = true, .turn = -90});
  const std::string svg = to_svg(scene);
  for (
      const char* part :
      {R"(viewBox="0 0 20 10.5")", "<title>Shapes</title>",
       R"(<path d="M1 2L4 2L4 6L1 6Z" fill="#0000ff"/>)",
       R"(d="M0 0L1.24 5" fill="none" stroke="#ff0000" stroke-width="0.5" stroke-dasharray="2 1.5")",
       R"(<circle cx="5" cy="6" r="7" fill="none"/>)", R"(text-anchor="end")",
       R"-(font-weight="bold" transform="rotate(-90 8 9)">hi</text>)-"}) {
    EXPECT_THAT(svg, HasSubstr(part));
  }
}

TEST(Svg, TextStaysText) {
  Scene scene{.description = "</title>"};
  scene.add(Text{.text = "<b>&\x01"});
  EXPECT_THAT(to_svg(scene), HasSubstr("<title>&lt;/title&gt;</title>"));
  EXPECT_THAT(to_svg(scene), HasSubstr(">&lt;b&gt;&amp; </text>"));
}

TEST(Scene, TilesInReadingOrder) {
  const Scene dot{10, 20, "", {Circle{{1, 2}, 1}}};
  const Scene whole = tiled({dot, dot, dot}, 2, "");
  EXPECT_EQ(whole.width, 20);
  EXPECT_EQ(whole.height, 40);
  std::vector<Point> centres;
  centres.reserve(whole.marks.size());
  for (const Mark& mark : whole.marks) centres.push_back(std::get<Circle>(mark).centre);
  EXPECT_THAT(centres, ElementsAre(Point{1, 2}, Point{11, 2}, Point{1, 22}));
}

TEST(Plot, ARisingSeriesRisesAndStaysInThePicture) {
  const Scene scene =
      to_scene({.series = {{"empty"}, {"rising", {{0, 0}, {1, 10}, {2, NAN}, {3, 30}}}}});
  const std::vector<Point>& curve = std::get<Path>(scene.marks.back()).points;
  ASSERT_EQ(curve.size(), 3);
  EXPECT_NEAR(curve[2].x - curve[0].x, 3 * (curve[1].x - curve[0].x), 1e-9);
  EXPECT_NEAR(curve[2].y - curve[0].y, 3 * (curve[1].y - curve[0].y), 1e-9);
  EXPECT_TRUE(0 < curve[0].x && curve[0].x < curve[2].x && curve[2].x < scene.width);
  EXPECT_TRUE(0 < curve[2].y && curve[2].y < curve[0].y && curve[0].y < scene.height);
  EXPECT_THAT(to_svg(scene), HasSubstr(">rising</text>"));
  EXPECT_THAT(to_svg(scene), Not(HasSubstr("nan")));
}

}  // namespace
}  // namespace redgrid::draw
