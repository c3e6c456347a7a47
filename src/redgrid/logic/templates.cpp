#include "redgrid/logic/templates.hpp"

#include <fmt/core.h>

#include "redgrid/logic/wording.hpp"

namespace redgrid {
namespace {

std::vector<House> rows_with(const CandidateMap& map, Digit digit) {
  std::vector<House> rows;
  rows.reserve(kMapSize);
  for (House row : map.shape().houses(HouseKind::Row)) {
    if (!map.places(digit, row).empty()) rows.push_back(row);
  }
  return rows;
}

/// Looks for a place among `free` in each of the rows, no two of which see each other, and adds
/// them to `used`. It prefers places that are not yet used, so that few templates use them all.
bool complete(const CandidateMap& map, std::span<const House> rows, CellSet free, CellSet& used) {
  if (rows.empty()) return true;
  const CellSet options = free & map.cells_of(rows.front());
  for (CellSet part : {options - used, options & used}) {
    for (Cell cell : part) {
      if (!complete(map, rows.subspan(1), free - map.peers(cell), used)) continue;
      used.insert(cell);
      return true;
    }
  }
  return false;
}

}  // namespace

CellSet outside_templates(const CandidateMap& map, Digit digit) {
  const std::vector<House> rows = rows_with(map, digit);
  CellSet used;
  for (Cell cell : map.places(digit)) {
    if (!used.contains(cell)) complete(map, rows, map.places(digit) - map.peers(cell), used);
  }
  return map.places(digit) - used;
}

Visit find_templates(Survey& survey, Visitor<Step> visit) {
  const CandidateMap& map = survey.map();
  std::vector<Step> steps;
  for (Digit digit : survey.shape().digits()) {
    const CellSet doomed = survey.doomed(digit);
    if (doomed.empty()) continue;
    Step step{.eliminations = map.listed(doomed, {digit}),
              .pattern = map.listed(map.places(digit), {digit}),
              .base = rows_with(map, digit)};
    for (House row : step.base) {
      const CellSet left = map.places(digit, row) - doomed;
      if (left.has_one()) step.placements.push_back({left.lowest(), digit});
    }
    steps.push_back(std::move(step));
  }
  return visit_plainest_first(steps, visit);
}

std::string describe_template(const Step& step, Shape shape) {
  const Digit digit = step.pattern.front().digit;
  std::string text = fmt::format(
      "List every way to put a {} in each of {} with no two in one column or box. None of these "
      "ways uses {}",
      digit, wording::houses(step.base), wording::cells(shape, step.eliminations, "or"));
  if (!step.placements.empty()) {
    text += fmt::format(", and all of them use {}", wording::cells(shape, step.placements));
  }
  return fmt::format("{}. {}", text, wording::conclusion(shape, step));
}

}  // namespace redgrid
