#pragma once

#include "redgrid/base/message.hpp"
#include "redgrid/board/step.hpp"
#include "redgrid/draw/board.hpp"

namespace redgrid::draw {

/// The marks that a step is drawn with. The page has the same forms, colours and meanings, in
/// web/src/steps. No two differ by colour alone, so that a copy in grey still tells them apart.
enum class StepMark {
  Base,
  OfClue,
  Cover,
  KeyCell,
  ColourGroup,
  Set,
  Pattern,
  True,
  False,
  TrueInCase,
  FalseInCase,
  StrongLink,
  WeakLink,
  DeadEnd,
  Fin,
  Blocker,
  Blocked,
  Removed,
  Placed
};

Message meaning_of(StepMark mark);

/// The mark by itself in a square, for a legend.
Scene draw_sample(StepMark mark, double side);

/// A step, and what its family changes in the drawing.
struct DrawnStep {
  const Step& step;
  bool is_single = false;     ///< Its pattern is only its placement.
  bool is_colouring = false;  ///< Its houses would cover most of the board.
  bool is_question = false;   ///< Its conclusions are left out, so any candidate may matter.
};

/// The marks that the step has.
std::vector<StepMark> legend_of(const DrawnStep& drawn);

/// With its rows and columns numbered outside it, so the scene is a little larger than
/// `style.side`.
Scene with_coordinates(const Scene& board, const Shape& shape, const BoardStyle& style);

/// The position before a step, with coordinates, and the step's evidence and conclusions marked.
Scene draw_step(const Grid& givens, const Position& position, const DrawnStep& drawn,
                const BoardStyle& style);

}  // namespace redgrid::draw
