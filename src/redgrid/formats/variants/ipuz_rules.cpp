// The variants of ipuz: its kinds, and its zones, cages and bars.

#include "redgrid/formats/variants/clues.hpp"
#include "redgrid/formats/variants/walls.hpp"

namespace redgrid::formats {
namespace {

/// The last words of the kinds, such as "killersudoku". A wordoku only spells its digits.
std::vector<std::string> ipuz_kinds(const Json& kinds) {
  constexpr std::string_view kKnown =
      "wordoku latinsquare diagonalsudoku hypersudoku jigsawsudoku killersudoku";
  if (kinds.empty()) throw Error(msg("the ipuz file does not name its kind"));
  std::vector<std::string> names;
  for (const Json& kind : kinds) {
    const std::string name = lower(cell_text(kind));
    const std::string path = name.substr(0, name.find('#'));
    if (path.ends_with("//ipuz.org/sudoku")) continue;
    names.push_back(path.substr(path.rfind('/') + 1));
    if (!path.ends_with("//ipuz.org/sudoku/" + names.back()) || !is_one_of(names.back(), kKnown)) {
      throw unknown_variant(msg("the ipuz kind is {kind}", quote(name)));
    }
  }
  return names;
}

/// A place is a column and then a row, counted from 1.
std::vector<Cell> ipuz_cells(const Json& group, int size) {
  const auto index = [](const Json& list, std::size_t at) {
    return (list.is_array() && at < list.size() ? to_integer(list[at]).value_or(0) : 0) - 1;
  };
  std::vector<Cell> cells;
  for (const Json& place : items(member(group, "cells"), "cells")) {
    cells.push_back(cell_at({index(place, 1), index(place, 0)}, size));
  }
  if (const Json& rect = member(group, "rect"); !rect.is_null()) {
    for (int row = index(rect, 1); row <= index(rect, 3); ++row) {
      for (int column = index(rect, 0); column <= index(rect, 2); ++column) {
        cells.push_back(cell_at({row, column}, size));
      }
    }
  }
  sort_unique(cells);
  return cells;
}

/// Colours and shapes are only looks, but signs between cells would compare them.
std::string bars_of(const Json& document, const Json& cell) {
  const Json* style = &member(cell, "style");
  if (style->is_string()) style = &member(member(document, "styles"), cell_text(*style));
  for (const char* rule : {"lessthan", "greaterthan", "equal"}) {
    if (style->contains(rule)) throw has_rule(rule);
  }
  return style->contains("barred") ? lower(cell_text(style->at("barred"))) : "";
}

/// False if it has none.
bool read_bars(const Json& document, Rules& rules) {
  const int size = rules.size;
  std::vector<std::string> bars;
  for (const Json& row : document["puzzle"]) {
    for (const Json& cell : row) bars.push_back(bars_of(document, cell));
  }
  if (all_of(bars, std::mem_fn(&std::string::empty))) return false;
  const auto has = [&](int row, int column, const char* side) {
    return contains(bars[row * size + column], side);
  };
  const std::vector<int> areas = areas_between(
      size, [&](int row, int column) { return has(row, column, "r") || has(row, column + 1, "l"); },
      [&](int row, int column) { return has(row, column, "b") || has(row + 1, column, "t"); });
  rules.boxes.assign(areas.begin(), areas.end());
  reading("barred", [&] { checked({size, rules.boxes}); });
  return true;
}

/// Where there are no boxes yet, the first zones are those if they fill the board.
void read_zones(const Json& zones, bool has_boxes, Rules& rules) {
  const int size = rules.size;
  std::vector<Clue> regions;
  for (const Json& zone : items(zones, "zones")) {
    regions.push_back({Rule::ExtraRegion, ipuz_cells(zone, size)});
  }
  BoxMap boxes(size * size, UINT8_MAX);
  for (int box = 0; box < size && std::ssize(regions) >= size; ++box) {
    for (Cell cell : regions[box].cells) boxes[cell] = static_cast<std::uint8_t>(box);
  }
  if (!contains(boxes, UINT8_MAX) && (!has_boxes || boxes == rules.boxes)) {
    rules.boxes = std::move(boxes);
    regions.erase(regions.begin(), regions.begin() + size);
  }
  for (Clue& region : regions) {
    if (region.cells == ray(size, 0, 1, 1)) {
      rules.add(Rule::FallingDiagonal);
    } else if (region.cells == ray(size, size - 1, 1, -1)) {
      rules.add(Rule::RisingDiagonal);
    } else if (!contains(rules.clues, region)) {
      add_clue(rules, std::move(region));
    }
  }
}

void read_ipuz_cages(const Json& cages, Rules& rules) {
  for (const Json& cage : items(cages, "cages")) {
    const Json& sign = member(cage, "operator");
    if (!is_off(sign) && sign != "+") throw has_rule("operator " + cell_text(sign));
    const std::optional<int> total = to_integer(member(cage, "value"));
    if (!total) throw Error(msg("'{field}' must be a whole number", std::string_view("value")));
    add_clue(rules, {Rule::Cage, ipuz_cells(cage, rules.size), *total});
  }
}

}  // namespace

Shape ipuz_shape(const Json& document) {
  const std::vector<std::string> kinds = ipuz_kinds(member(document, "kind"));
  const auto is = [&](const char* kind) { return contains(kinds, kind); };
  check_square(member(document, "puzzle"));
  const int size = static_cast<int>(std::min<std::size_t>(document["puzzle"].size(), kMaxCells));
  if (size < kMinSize || size > kRulesSize) shape_with(static_cast<std::size_t>(size) * size);

  Rules rules{size};
  const Json& boxes = member(document, "boxes");
  bool has_boxes = boxes.is_null() ? !is("latinsquare") && !is("jigsawsudoku") : boxes == true;
  if (has_boxes) shape_with(static_cast<std::size_t>(size) * size);
  if (!has_boxes) rules.boxes = boxes_of_height(size, 1);
  has_boxes = read_bars(document, rules) || has_boxes;
  if (is("diagonalsudoku")) rules.clues = {{Rule::FallingDiagonal}, {Rule::RisingDiagonal}};
  if (is("hypersudoku") && is_off(member(document, "zones"))) rules.add_windows();
  reading("zones", [&] { read_zones(member(document, "zones"), has_boxes, rules); });
  // In a calcudoku a cage may repeat a digit, so the kind has to say which this is.
  if (is("killersudoku") == is_off(member(document, "cages"))) {
    throw is("killersudoku") ? Error(msg("the Killer has no cages")) : has_rule("cages");
  }
  reading("cages", [&] { read_ipuz_cages(member(document, "cages"), rules); });
  Shape shape(std::move(rules));
  if (is("jigsawsudoku") && (!shape.has_boxes() || shape.rules().boxes == Rules{size}.boxes)) {
    throw Error(msg("the jigsaw has no regions"));
  }
  return shape;
}

}  // namespace redgrid::formats
