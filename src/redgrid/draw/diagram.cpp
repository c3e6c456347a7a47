#include "redgrid/draw/diagram.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "redgrid/base/lists.hpp"

namespace redgrid::draw {
namespace {

using enum StepMark;

// The page's colours on paper.
constexpr Colour kBlue{0x25509e};
constexpr Colour kRed{0xb8271f};
constexpr Colour kGreen{0x24693d};
constexpr Colour kViolet{0x7a3d9c};
constexpr Colour kFaint{0x675f54};
constexpr std::array kGroupColours{kBlue, kViolet, kGreen, kFaint};

enum class Form { Square, Ring, Line, Strike, Cross };

struct Look {
  std::string_view meaning;
  Form form;
  Colour colour;
  double weight = 1;  ///< Of its line. A clue has none, which would hide the clue's own.
  bool is_dashed = false;
};

/// In the order of `StepMark`.
constexpr Look kLooks[] = {{msgid("Where it is found"), Form::Square, kBlue, 1.4},
                           {msgid("The clue"), Form::Square, kViolet, 0},
                           {msgid("Where it acts"), Form::Square, kRed, 1, true},
                           {msgid("Key cell"), Form::Square, kGreen},
                           {msgid("A colour"), Form::Square, kBlue},
                           {msgid("A set"), Form::Square, kBlue},
                           {msgid("The pattern"), Form::Ring, kGreen},
                           {msgid("Then true"), Form::Ring, kGreen},
                           {msgid("Then false"), Form::Ring, kBlue, 1, true},
                           {msgid("True in one case"), Form::Ring, kGreen},
                           {msgid("False in that case"), Form::Ring, kBlue, 1, true},
                           {msgid("Strong link"), Form::Line, kRed},
                           {msgid("Weak link"), Form::Line, kRed, 1, true},
                           {msgid("Dead end"), Form::Square, kRed, 2.5},
                           {msgid("Extra candidate"), Form::Square, kViolet},
                           {msgid("Rules out the others"), Form::Ring, kViolet, 1.4},
                           {msgid("Ruled out"), Form::Cross, kViolet, 1.4},
                           {msgid("Removed"), Form::Strike, kRed, 1.4},
                           {msgid("Placed"), Form::Ring, kGreen, 2.1}};

const Look& look_of(StepMark mark) { return kLooks[static_cast<int>(mark)]; }

constexpr double kPaperInMarks = 0.82;

/// As if it let that much of the paper through.
Colour washed(Colour colour, double paper) {
  std::uint32_t rgb = 0;
  for (const int shift : {16, 8, 0}) {
    const double channel = colour.rgb >> shift & 0xff;
    rgb |= static_cast<std::uint32_t>(channel + (255 - channel) * paper) << shift;
  }
  return {rgb};
}

std::optional<Stroke> stroke_of(const Look& look, double pen) {
  if (look.weight == 0) return std::nullopt;
  Stroke stroke{look.colour, look.weight * pen};
  if (look.is_dashed) stroke.dashes = {2.5 * pen, 2 * pen};
  return stroke;
}

/// The mark around a point, such as a candidate.
void add_mark(Scene& scene, StepMark mark, Point centre, double radius, double pen) {
  const Look& look = look_of(mark);
  const Paint paint{washed(look.colour, look.is_dashed ? 0.95 : kPaperInMarks),
                    stroke_of(look, pen)};
  const auto beside_centre = [&](double x, double y) {
    return centre + Point{x * radius, y * radius};
  };
  switch (look.form) {
    case Form::Square:
      return scene.add(rectangle(beside_centre(-1, -1), 2 * radius, 2 * radius, paint));
    case Form::Ring: return scene.add(Circle{centre, radius, paint});
    case Form::Line:
      return scene.add(line(beside_centre(-1, 0), beside_centre(1, 0), *paint.stroke));
    case Form::Cross:
      scene.add(line(beside_centre(-0.7, -0.7), beside_centre(0.7, 0.7), *paint.stroke));
      return scene.add(line(beside_centre(-0.7, 0.7), beside_centre(0.7, -0.7), *paint.stroke));
    case Form::Strike:
      scene.add(Circle{centre, radius, {paint.fill}});
      return scene.add(line(beside_centre(-0.9, 0.9), beside_centre(0.9, -0.9), *paint.stroke));
  }
}

Point between(Point from, Point to, double share) {
  return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

/// Beside the middle of the way from one point to another, to its left if `length` is positive.
Point beside(Point from, Point to, double length) {
  const double share = length / distance(from, to);
  return between(from, to, 0.5) + Point{(to.y - from.y) * share, (from.x - to.x) * share};
}

template <class Function>
void for_each_claim(const Step& step, Function visit) {
  for (const Chain& chain : step.chains) {
    for (const Claim& claim : chain) visit(claim, chain);
  }
}

bool is_about_clues(const Step& step) { return step.ground != Ground() && step.chains.empty(); }

/// A step about a clue needs the candidates of these cells alone. Those of the rest would bury it.
std::vector<Cell> cells_to_note(const DrawnStep& drawn) {
  const Step& step = drawn.step;
  if (drawn.is_question || !is_about_clues(step)) return {};
  std::vector<Cell> cells = step.cells;
  for (const std::vector<Cell>& group : step.groups) {
    cells.insert(cells.end(), group.begin(), group.end());
  }
  for (const auto* candidates : {&step.pattern, &step.eliminations, &step.placements}) {
    for (Candidate one : *candidates) cells.push_back(one.cell);
  }
  return cells;
}

/// A clue's step lists every candidate that it keeps. Only those of one digit make a pattern to
/// see.
bool has_pattern(const Step& step) {
  if (!is_about_clues(step)) return !step.pattern.empty() && step.chains.empty();
  return step.pattern.size() > 1 && digits_of(step.pattern).has_one();
}

class Diagram {
 public:
  Diagram(const DrawnStep& drawn, const Shape& shape, const BoardStyle& style)
      : step_(drawn.step), legend_(legend_of(drawn)), shape_(shape), geometry_(shape, style) {}

  /// The frames' tints come first, so that none hides another frame.
  Scene under_the_digits() const {
    Scene scene;
    for (const Surround& frame : frames())
      scene.add(area_of(frame, {washed(frame.look.colour, frame.paper)}));
    for (const Surround& frame : frames()) {
      if (const auto stroke = stroke_of(frame.look, pen()))
        scene.add(area_of(frame, {.stroke = stroke}));
    }
    add_ruled_out(scene);
    const auto mark_all = [&](const std::vector<Candidate>& candidates, StepMark mark) {
      for (Candidate one : candidates)
        add_mark(scene, mark, geometry_.centre(one), 0.92 * radius(), pen());
    };
    if (has(Pattern)) mark_all(step_.pattern, Pattern);
    mark_all(step_.fins, Fin);
    for_each_claim(step_, [&](const Claim& claim, const Chain&) {
      for (Cell cell : claim.cells) mark_all({{cell, claim.digit}}, claim.holds ? True : False);
    });
    mark_all(step_.eliminations, Removed);
    mark_all(step_.placements, Placed);
    return scene;
  }

  Scene over_the_digits() const {
    Scene scene;
    for_each_claim(step_, [&](const Claim& claim, const Chain& chain) {
      for (int cause : claim.causes) add_arrow(scene, chain[cause], claim);
    });
    const double side = geometry_.cell_side();
    for (std::size_t group = 0; group < step_.groups.size(); ++group) {
      for (Cell cell : step_.groups[group]) {
        const Point corner = geometry_.centre(cell) + Point{0.47 * side, -0.47 * side};
        scene.add(Circle{corner, 0.1 * side, {kGroupColours[group % kGroupColours.size()]}});
        scene.add(centred_digits(corner, {static_cast<char>('A' + group)}, 0.17 * side, kPaper));
      }
    }
    return scene;
  }

 private:
  /// Round a house or a cell.
  struct Surround {
    Cell first;
    Cell last;
    Look look;
    double inset;  ///< In cells.
    double paper;
  };

  bool has(StepMark mark) const { return contains(legend_, mark); }
  double radius() const { return geometry_.candidate_side() / 2; }
  double pen() const { return radius() / 7; }

  std::vector<Surround> frames() const {
    std::vector<Surround> all;
    const auto round_house = [&](House house, StepMark mark, double inset) {
      const std::span<const Cell> cells = shape_.cells_of(house);
      if (house.kind < HouseKind::Box || (house.kind == HouseKind::Box && !shape_.is_jigsaw())) {
        return all.push_back({cells.front(), cells.back(), look_of(mark), inset, 0.94});
      }
      for (Cell cell : cells) all.push_back({cell, cell, look_of(mark), inset, 0.94});
    };
    const auto round_cells = [&](const std::vector<Cell>& cells, const Look& look) {
      for (Cell cell : cells) all.push_back({cell, cell, look, 0.05, 0.88});
    };
    for (House house : step_.cover) round_house(house, Cover, 0.07);
    for (House house : has(Base) ? step_.base : std::vector<House>())
      round_house(house, Base, 0.04);
    for (int index : has(OfClue) ? step_.ground.constraints : std::vector<int>()) {
      for (Cell cell : shape_.constraints()[index].cells)
        all.push_back({cell, cell, look_of(OfClue), 0, kPaperInMarks});
    }
    if (step_.groups.empty()) round_cells(step_.cells, look_of(KeyCell));
    for (std::size_t group = 0; group < step_.groups.size(); ++group) {
      round_cells(step_.groups[group], {.colour = kGroupColours[group % kGroupColours.size()]});
    }
    for_each_claim(step_, [&](const Claim& claim, const Chain&) {
      if (!claim.cells.empty()) return;
      claim.house ? round_house(*claim.house, DeadEnd, 0.05)
                  : round_cells(claim.set, look_of(DeadEnd));
    });
    return all;
  }

  /// A ring round each digit, and a band from it to the cells that it closes. Their crosses
  /// lie where the candidate would, so that none strikes out another.
  void add_ruled_out(Scene& scene) const {
    const double side = geometry_.cell_side();
    std::vector<Cell> blockers;
    for (const auto& [option, by] : step_.ruled_out) {
      if (!by) continue;
      blockers.push_back(*by);
      if (!has(Blocked)) continue;
      const Stroke band{washed(kViolet, 0.8), 0.1 * side};
      scene.add(line(geometry_.centre(*by), geometry_.centre(option.cell), band));
    }
    sort_unique(blockers);
    for (Cell cell : blockers) add_mark(scene, Blocker, geometry_.centre(cell), 0.42 * side, pen());
    if (!has(Blocked)) return;
    for (const RuledOut& other : step_.ruled_out) {
      add_mark(scene, Blocked, geometry_.centre(other.option), radius(), pen());
    }
  }

  Path area_of(const Surround& frame, Paint paint) const {
    const double reach = (0.5 - frame.inset) * geometry_.cell_side();
    const Point from = geometry_.centre(frame.first) + Point{-reach, -reach};
    const Point to = geometry_.centre(frame.last) + Point{reach, reach};
    return rectangle(from, to.x - from.x, to.y - from.y, std::move(paint));
  }

  /// Joins the nearest candidates of two claims: solid to one that holds, dashed to one that fails.
  void add_arrow(Scene& scene, const Claim& cause, const Claim& effect) const {
    std::optional<std::pair<Point, Point>> nearest;
    for (Cell tail : cause.cells) {
      for (Cell head : effect.cells) {
        const Point from = geometry_.centre({tail, cause.digit});
        const Point to = geometry_.centre({head, effect.digit});
        if (!nearest || distance(from, to) < distance(nearest->first, nearest->second)) {
          nearest = {from, to};
        }
      }
    }
    if (nearest) add_arrow(scene, nearest->first, nearest->second, effect.holds);
  }

  /// It is bowed, since a straight one would strike through the same digit in the cells between.
  void add_arrow(Scene& scene, Point from, Point to, bool solid) const {
    const double length = distance(from, to);
    if (length < 3.5 * radius()) return;  // neighbours in one cell leave no room for it
    const double head_length = 0.85 * radius();
    const Point control = beside(from, to, std::min(0.25 * length, 4 * radius()));
    const auto along = [&](double share) {
      return between(between(from, control, share), between(control, to, share), share);
    };
    const double pace = 2 * distance(from, control);  // of `along`, at either end
    const double first = radius() / pace;
    const double last = 1 - (radius() + head_length) / pace;

    const Look& look = look_of(solid ? StrongLink : WeakLink);
    Path shaft{.paint = {.stroke = stroke_of(look, pen())}};
    constexpr int kPieces = 16;
    for (int piece = 0; piece <= kPieces; ++piece) {
      shaft.points.push_back(along(first + (last - first) * piece / kPieces));
    }
    const Point tip = along(1 - first);
    const Point behind = between(tip, shaft.points.back(), 2);
    scene.add(std::move(shaft));
    scene.add(Path{
        {tip, beside(behind, tip, 0.45 * head_length), beside(behind, tip, -0.45 * head_length)},
        {look.colour},
        true});
  }

  const Step& step_;
  std::vector<StepMark> legend_;
  Shape shape_;
  BoardGeometry geometry_;
};

}  // namespace

Message meaning_of(StepMark mark) { return msg(look_of(mark).meaning); }

Scene draw_sample(StepMark mark, double side) {
  Scene scene{side, side};
  add_mark(scene, mark, {side / 2, side / 2}, 0.4 * side, side / 15);
  return scene;
}

std::vector<StepMark> legend_of(const DrawnStep& drawn) {
  const Step& step = drawn.step;
  const bool is_chain = !step.chains.empty();
  const bool has_cases = step.chains.size() > 1 && step.chains[0][0].holds;
  const auto ends_dead = [](const Chain& chain) { return chain.back().cells.empty(); };
  const std::pair<bool, StepMark> entries[] = {
      {!step.base.empty() && !drawn.is_colouring, Base},
      {!step.ground.constraints.empty() && !is_chain, OfClue},
      {!step.cover.empty(), Cover},
      {!drawn.is_single && step.groups.empty() && !step.cells.empty(), KeyCell},
      {!step.groups.empty(), drawn.is_colouring ? ColourGroup : Set},
      {!drawn.is_single && has_pattern(step), Pattern},
      {is_chain, has_cases ? TrueInCase : True},
      {is_chain, has_cases ? FalseInCase : False},
      {is_chain, StrongLink},
      {is_chain, WeakLink},
      {any_of(step.chains, ends_dead), DeadEnd},
      {!step.fins.empty(), Fin},
      {any_of(step.ruled_out, [](const RuledOut& other) { return other.by.has_value(); }), Blocker},
      {!step.ruled_out.empty() && !step.base.empty(), Blocked},
      {!step.eliminations.empty(), Removed},
      {!drawn.is_single && !step.placements.empty(), Placed}};
  std::vector<StepMark> legend;
  for (const auto& [is_used, mark] : entries) {
    if (is_used) legend.push_back(mark);
  }
  return legend;
}

Scene with_coordinates(const Scene& board, const Shape& shape, const BoardStyle& style) {
  const BoardGeometry geometry(shape, style);
  const double size = 0.25 * geometry.cell_side();
  const double margin = 2.2 * size;
  Scene scene{margin + style.side, margin + style.side, board.description};
  for (int index = 0; index < shape.size(); ++index) {
    const double at = margin + geometry.line_at(index) + geometry.cell_side() / 2;
    scene.add(centred_digits({at, margin - size}, fmt::format("c{}", index + 1), size, kFaint));
    scene.add(centred_digits({size, at}, fmt::format("r{}", index + 1), size, kFaint));
  }
  scene.add(board, {margin, margin});
  return scene;
}

Scene draw_step(const Grid& givens, const Position& position, const DrawnStep& drawn,
                const BoardStyle& style) {
  const Diagram diagram(drawn, position.shape(), style);
  Scene board = diagram.under_the_digits();
  board.description = msg("A Sudoku position with a step marked on it").in(style.language);
  board.add(draw_position(givens, position, style, cells_to_note(drawn)), {});
  board.add(diagram.over_the_digits(), {});
  return with_coordinates(board, position.shape(), style);
}

}  // namespace redgrid::draw
