#include "redgrid/draw/board.hpp"

#include <algorithm>
#include <cmath>

#include "redgrid/base/lists.hpp"
#include "redgrid/base/message.hpp"

namespace redgrid::draw {
namespace {

constexpr Colour kPen{0x1d4fa8};
constexpr Colour kPencil{0x404040};

/// Printers ask for no line thinner than a quarter of a point.
constexpr double kThinnestLine = 0.3;

/// Numbers take two digits where letters take one.
double narrowing(const BoardStyle& style) { return style.alphabet.numbers ? 0.85 : 1; }

Scene empty_board(const Shape& shape, const BoardStyle& style, std::string_view description) {
  const BoardGeometry geometry(shape, style);
  Scene scene{style.side, style.side, msg(description, shape.size()).in(style.language)};
  const double begin = geometry.line_at(0);
  const double end = geometry.line_at(shape.size());
  const ClueLayers clues = draw_clues(shape, geometry.frame(), Inks::Black);
  scene.add(clues.tints, {});
  const auto stroke = [&](int index, int box_side) {
    const bool parts_boxes = !shape.is_variant() && index % box_side == 0;
    return Stroke{kBlack, parts_boxes ? geometry.box_line() : geometry.cell_line()};
  };
  for (int index = 1; index < shape.size(); ++index) {
    const double at = geometry.line_at(index);
    scene.add(line({begin, at}, {end, at}, stroke(index, shape.box_height())));
    scene.add(line({at, begin}, {at, end}, stroke(index, shape.box_width())));
  }
  if (shape.is_variant()) scene.add(draw_walls(shape, geometry.frame(), geometry.box_line()), {});
  scene.add(
      geometry.area(0, shape.cell_count() - 1, {.stroke = Stroke{kBlack, geometry.box_line()}}));
  scene.add(clues.marks, {});
  return scene;
}

/// The digits of `grid`, of which the givens are bold or not, and the others in a colour.
void add_digits(Scene& scene, const Grid& givens, const Grid& grid, const BoardStyle& style,
                bool bold_givens, Colour others) {
  const BoardGeometry geometry(grid.shape(), style);
  for (Cell cell = 0; cell < grid.shape().cell_count(); ++cell) {
    if (grid[cell] == kBlank) continue;
    const bool given = givens[cell] != kBlank;
    Text digit = centred_digits(geometry.centre(cell), style.alphabet.text(grid[cell]),
                                geometry.digit_size(), given ? kBlack : others);
    digit.bold = given && bold_givens;
    scene.add(std::move(digit));
  }
}

}  // namespace

BoardGeometry::BoardGeometry(const Shape& shape, const BoardStyle& style) : shape_(shape) {
  // In proportion to a box, not a cell, so that a large board's boxes still stand out.
  const double box_side = style.side / std::sqrt(shape.size());
  box_line_ = std::clamp(box_side * (style.heavy ? 0.03 : 0.023), 3 * kThinnestLine, 4.0);
  cell_line_ = std::max(box_line_ / 4.5, kThinnestLine);
  const Margins margins = margins_of(shape);
  cell_side_ = (style.side - box_line_) / (margins.before + shape.size() + margins.after);
  corner_ = box_line_ / 2 + margins.before * cell_side_;
  // A cage's total needs the corner of its cell.
  const double room = shape.rules().has(Rule::Cage) ? 0.84 : 1;
  digit_size_ = cell_side_ * (style.heavy ? 0.76 : 0.66) * narrowing(style) * room;
  const int usual_height = usual_box_height(shape.size());
  candidate_columns_ = usual_height > 1 ? shape.size() / usual_height : 3;
  candidate_side_ = (cell_side_ - box_line_) / candidate_columns_ * room * room;
}

Point BoardGeometry::centre(Cell cell) const {
  return {line_at(shape_.column_of(cell)) + cell_side_ / 2,
          line_at(shape_.row_of(cell)) + cell_side_ / 2};
}

Point BoardGeometry::centre(Candidate candidate) const {
  const int row = (candidate.digit - 1) / candidate_columns_;
  const int column = (candidate.digit - 1) % candidate_columns_;
  const double side = candidate_side_ * candidate_columns_;
  const auto offset = [&](int index, int count) { return side * ((index + 0.5) / count - 0.5); };
  const double drop = (cell_side_ - box_line_ - side) / 4;
  return centre(candidate.cell) +
         Point{offset(column, candidate_columns_),
               drop + offset(row, (shape_.size() - 1) / candidate_columns_ + 1)};
}

Path BoardGeometry::area(Cell first, Cell last, Paint paint) const {
  const Point corner{line_at(shape_.column_of(first)), line_at(shape_.row_of(first))};
  return rectangle(corner, line_at(shape_.column_of(last) + 1) - corner.x,
                   line_at(shape_.row_of(last) + 1) - corner.y, std::move(paint));
}

Text centred_digits(Point centre, std::string digits, double size, Colour colour) {
  constexpr double kDigitHeight = 0.714;  // of Open Sans; Arial and DejaVu Sans are within 2%
  return {centre + Point{0, size * kDigitHeight / 2}, std::move(digits), size, Text::Anchor::Middle,
          colour};
}

Scene draw_puzzle(const Grid& givens, const BoardStyle& style) {
  Scene scene = empty_board(givens.shape(), style, msgid("A {size}x{size} Sudoku puzzle"));
  add_digits(scene, givens, givens, style, style.heavy, kBlack);
  return scene;
}

Scene draw_answer(const Grid& givens, const Grid& solution, const BoardStyle& style) {
  Scene scene = empty_board(givens.shape(), style, msgid("A {size}x{size} Sudoku solution"));
  add_digits(scene, givens, solution, style, true, kBlack);
  return scene;
}

Scene draw_position(const Grid& givens, const Position& position, const BoardStyle& style,
                    const std::vector<Cell>& noted) {
  const Shape& shape = position.shape();
  const BoardGeometry geometry(shape, style);
  Scene scene = empty_board(shape, style, msgid("A {size}x{size} Sudoku position"));
  add_digits(scene, givens, position.grid(), style, true, kPen);
  const double size = 0.8 * geometry.candidate_side() * narrowing(style);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (!noted.empty() && !contains(noted, cell)) continue;
    for (Digit digit : position.candidates(cell)) {
      scene.add(centred_digits(geometry.centre({cell, digit}), style.alphabet.text(digit), size,
                               kPencil));
    }
  }
  return scene;
}

}  // namespace redgrid::draw
