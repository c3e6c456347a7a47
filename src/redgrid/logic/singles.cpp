#include "redgrid/logic/singles.hpp"

#include <fmt/core.h>

#include "redgrid/board/notation.hpp"

namespace redgrid {
namespace {

Visit find_hidden_singles_in(const Position& position, House house, Visitor<Step> visit) {
  const std::span<const Cell> cells = position.shape().cells_of(house);
  DigitSet once;
  DigitSet twice;
  for (Cell cell : cells) {
    twice |= once & position.candidates(cell);
    once |= position.candidates(cell);
  }
  if (once == twice) return Visit::Continue;
  for (Cell cell : cells) {
    for (Digit digit : position.candidates(cell) - twice) {
      const Step step{.placements = {{cell, digit}}, .pattern = {{cell, digit}}, .base = {house}};
      if (visit(step) == Visit::Stop) return Visit::Stop;
    }
  }
  return Visit::Continue;
}

}  // namespace

Visit find_hidden_singles(const Position& position, Visitor<Step> visit) {
  for (HouseKind kind : {HouseKind::Box, HouseKind::Row, HouseKind::Column}) {
    for (House house : position.shape().houses(kind)) {
      if (find_hidden_singles_in(position, house, visit) == Visit::Stop) return Visit::Stop;
    }
  }
  return Visit::Continue;
}

Visit find_naked_singles(const Position& position, Visitor<Step> visit) {
  for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
    if (!position.candidates(cell).has_one()) continue;
    const Candidate last{cell, position.candidates(cell).lowest()};
    if (visit({.placements = {last}, .pattern = {last}}) == Visit::Stop) return Visit::Stop;
  }
  return Visit::Continue;
}

std::string describe_hidden_single(const Step& step, Shape shape) {
  const Candidate placement = step.placements.front();
  return fmt::format("In {}, {} is the only place left for {}.", house_name(step.base.front()),
                     cell_name(shape, placement.cell), placement.digit);
}

std::string describe_naked_single(const Step& step, Shape shape) {
  const Candidate placement = step.placements.front();
  return fmt::format("Every other digit is ruled out of {}, so it must be {}.",
                     cell_name(shape, placement.cell), placement.digit);
}

}  // namespace redgrid
