#pragma once

// Boards as scenes. A board fills its square exactly, with its frame and any clues outside that, so
// that it lines up with whatever is set beside it.

#include "redgrid/base/language.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/draw/clues.hpp"

namespace redgrid::draw {

/// A press prints any other colour as a screen of dots, which blurs a thin line.
inline constexpr Colour kBlack{0x000000};

struct BoardStyle {
  double side = 324;
  Alphabet alphabet;
  bool heavy = false;  ///< Larger digits and thicker lines, for large print.
  Language language;   ///< Of the description.
};

/// Where things lie on a board, and how large they are.
class BoardGeometry {
 public:
  BoardGeometry(const Shape& shape, const BoardStyle& style);

  double cell_side() const { return cell_side_; }
  double cell_line() const { return cell_line_; }
  double box_line() const { return box_line_; }
  double digit_size() const { return digit_size_; }
  /// The side of the square that each candidate has to itself.
  double candidate_side() const { return candidate_side_; }

  /// The middle of the line before this row or column.
  double line_at(int index) const { return corner_ + index * cell_side_; }
  Frame frame() const { return {shape_.size(), corner_, cell_side_}; }
  Point centre(Cell cell) const;
  /// A cell's candidates stand as the cells of a usual box do.
  Point centre(Candidate candidate) const;
  /// The rectangle that has these cells in its top left and bottom right corners.
  Path area(Cell first, Cell last, Paint paint) const;

 private:
  Shape shape_;
  double box_line_;
  double cell_side_;
  double corner_;
  int candidate_columns_;
  double cell_line_;
  double digit_size_;
  double candidate_side_;
};

/// Digits or capitals with their middle at a point.
Text centred_digits(Point centre, std::string digits, double size, Colour colour = kBlack);

Scene draw_puzzle(const Grid& givens, const BoardStyle& style);

/// The givens are bold.
Scene draw_answer(const Grid& givens, const Grid& solution, const BoardStyle& style);

/// With the placed digits in blue, and the candidates of the `noted` cells, or else of all. Nothing
/// is drawn behind them.
Scene draw_position(const Grid& givens, const Position& position, const BoardStyle& style,
                    const std::vector<Cell>& noted = {});

}  // namespace redgrid::draw
