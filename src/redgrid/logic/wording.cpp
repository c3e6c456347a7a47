#include "redgrid/logic/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace redgrid::wording {
namespace {

/// "3 from r1c2 and r1c5; 7 and 8 from r1c2": digits that have the same cells go together.
std::string by_digit(Shape shape, std::span<const Candidate> candidates,
                     std::string_view preposition) {
  std::vector<std::pair<std::vector<Cell>, DigitSet>> groups;
  for (Digit digit : digits_of(candidates)) {
    std::vector<Cell> places;
    for (Candidate candidate : candidates) {
      if (candidate.digit == digit) places.push_back(candidate.cell);
    }
    const auto same = std::find_if(groups.begin(), groups.end(),
                                   [&](const auto& group) { return group.first == places; });
    (same == groups.end() ? groups.emplace_back(places, DigitSet()) : *same).second.insert(digit);
  }
  std::string text;
  for (const auto& [places, group] : groups) {
    text += fmt::format("{}{} {} {}", text.empty() ? "" : "; ", digits(group), preposition,
                        cells(shape, places));
  }
  return text;
}

}  // namespace

std::vector<Cell> cells_of(std::span<const Candidate> candidates) {
  std::vector<Cell> list;
  list.reserve(candidates.size());
  for (Candidate candidate : candidates) list.push_back(candidate.cell);
  std::sort(list.begin(), list.end());
  list.erase(std::unique(list.begin(), list.end()), list.end());
  return list;
}

DigitSet digits_of(std::span<const Candidate> candidates) {
  DigitSet set;
  for (Candidate candidate : candidates) set.insert(candidate.digit);
  return set;
}

DigitSet digits_at(std::span<const Candidate> candidates, Cell cell) {
  DigitSet set;
  for (Candidate candidate : candidates) {
    if (candidate.cell == cell) set.insert(candidate.digit);
  }
  return set;
}

std::string cells(Shape shape, std::span<const Cell> cells, std::string_view conjunction) {
  return list_in_words(cell_names(shape, {cells.begin(), cells.end()}), conjunction);
}

std::string cells(Shape shape, std::span<const Candidate> candidates,
                  std::string_view conjunction) {
  return cells(shape, cells_of(candidates), conjunction);
}

std::string digits(DigitSet digits, std::string_view conjunction) {
  std::vector<std::string> names;
  for (Digit digit : digits) names.push_back(std::to_string(digit));
  return list_in_words(names, conjunction);
}

std::string houses(std::span<const House> houses) {
  std::vector<std::string> kinds;
  for (HouseKind kind : {HouseKind::Row, HouseKind::Column, HouseKind::Box}) {
    DigitSet numbers;
    for (House house : houses) {
      if (house.kind == kind) numbers.insert(house.index + 1);
    }
    if (numbers.empty()) continue;
    const std::string_view plural = kind == HouseKind::Box ? "es" : "s";
    kinds.push_back(fmt::format("{}{} {}", kHouseKindNames[kind], numbers.has_one() ? "" : plural,
                                digits(numbers)));
  }
  return list_in_words(kinds);
}

std::string conclusion(Shape shape, const Step& step) {
  std::string text;
  if (!step.eliminations.empty()) {
    text = fmt::format("Remove {}.", by_digit(shape, step.eliminations, "from"));
  }
  if (!step.placements.empty()) {
    text +=
        fmt::format("{}Put {}.", text.empty() ? "" : " ", by_digit(shape, step.placements, "in"));
  }
  return text;
}

}  // namespace redgrid::wording
