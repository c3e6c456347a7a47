#include "redgrid/coach/replay.hpp"

#include <utility>

namespace redgrid::coach {

Replay::Replay(const ProperPuzzle& puzzle)
    : solution_(&puzzle.solution()),
      fixed_(puzzle.givens()),
      sheet_{fixed_, std::vector<DigitSet>(fixed_.shape().cell_count())} {}

void Replay::play(const Move& move) {
  if (move.kind == "undo") {
    travel(past_, future_);
  } else if (move.kind == "redo") {
    travel(future_, past_);
  } else if (move.kind == "rewind") {
    for (int i = 0; i < move.count && !past_.empty(); ++i) travel(past_, future_);
  } else if (move.cell && move.kind == "reveal") {
    fixed_.set(*move.cell, (*solution_)[*move.cell]);
    sheet_.grid.set(*move.cell, fixed_[*move.cell]);
  } else if (move.cell) {
    edit(move);
  }
}

void Replay::edit(const Move& move) {
  const Cell cell = *move.cell;
  const bool writes = !is_fixed(cell) && move.digit != kBlank;
  Sheet edited = sheet_;
  if (writes && move.kind == "place" && sheet_.grid[cell] != move.digit) {
    edited.grid.set(cell, move.digit);
  } else if (!is_fixed(cell) && move.kind == "erase" && sheet_.grid[cell] != kBlank) {
    edited.grid.set(cell, kBlank);
  } else if (writes && move.kind == "eliminate") {
    edited.struck[cell].insert(move.digit);
  } else if (writes && (move.kind == "restore" || (move.kind == "note" && move.on))) {
    edited.struck[cell].erase(move.digit);
  } else if (move.kind != "note" && move.kind != "colour") {
    return;  // Notes and colours are not kept here, but they do take their turn at being undone.
  }
  if (!move.joined || past_.empty()) past_.push_back(std::move(sheet_));
  sheet_ = std::move(edited);
  future_.clear();
}

void Replay::travel(std::vector<Sheet>& from, std::vector<Sheet>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(sheet_, std::move(from.back())));
  from.pop_back();
  for (Cell cell = 0; cell < fixed_.shape().cell_count(); ++cell) {
    if (is_fixed(cell)) sheet_.grid.set(cell, fixed_[cell]);
  }
}

bool Replay::has_wrong_digit() const {
  for (Cell cell = 0; cell < fixed_.shape().cell_count(); ++cell) {
    if (grid()[cell] != kBlank && grid()[cell] != (*solution_)[cell]) return true;
  }
  return false;
}

Position Replay::position() const {
  const Shape shape = fixed_.shape();
  Grid right = grid();
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    if (right[cell] != (*solution_)[cell]) right.set(cell, kBlank);
  }
  Position position(right);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    position.keep_only(cell, (shape.digits() - sheet_.struck[cell]) | DigitSet{(*solution_)[cell]});
  }
  return position;
}

}  // namespace redgrid::coach
