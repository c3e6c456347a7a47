#pragma once

#include "redgrid/board/step.hpp"
#include "redgrid/draw/board.hpp"

namespace redgrid::draw {

/// The position before a step, with the step's evidence and conclusions marked. Rows and columns
/// are numbered outside the board, so the scene is a little larger than `style.side`.
///
/// Conclusions differ in form as well as colour, so that a copy in grey still shows them: a
/// placement is ringed, and an elimination struck through.
Scene draw_step(const Grid& givens, const Position& position, const Step& step,
                const BoardStyle& style);

}  // namespace redgrid::draw
