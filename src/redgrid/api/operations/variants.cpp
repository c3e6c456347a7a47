// What a page needs to show a variant, and to say which of its rules a player has broken.

#include "redgrid/api/json/marks.hpp"
#include "redgrid/api/json/results.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/api/setters_drawings.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/board/rules/conditions.hpp"
#include "redgrid/board/rules/words.hpp"
#include "redgrid/formats/progress.hpp"
#include "redgrid/formats/reader.hpp"

namespace redgrid::api {
namespace {

using namespace schema;

constexpr double kCellSide = 100;

formats::Entry variant_in(const Json& request) {
  return read_entry(request, {.takes_unknown_rules = true});
}

Json clues_in_words(const Words& words) {
  const Shape& shape = words.shape;
  return list_of(shape.clues(), [&](const Clue& clue) {
    Json json{{"rule", info(clue.rule).id},
              {"name", words(clue_in_full(shape, clue))},
              {"cells", cell_names(shape, clue.cells)}};
    if (clue.rule == Rule::Cage && clue.value > 0) {
      const int count = static_cast<int>(clue.cells.size());
      json["sets"] = list_of(sets_adding_to(clue.value, count, shape.digits()),
                             [](DigitSet set) { return formats::to_symbols(set); });
    }
    return json;
  });
}

Json geometry_json(const Shape& shape) {
  const auto numbers = [](std::span<const Cell> cells) {
    return Json(std::vector(cells.begin(), cells.end()));
  };
  Json peers = Json::array();
  for (Cell cell = 0; cell < shape.cell_count(); ++cell)
    peers.push_back(numbers(shape.peers(cell)));
  return {{"boxes", list_of(shape.houses(HouseKind::Box),
                            [&](House box) { return numbers(shape.cells_of(box)); })},
          {"houses", list_of(shape.extra_houses(),
                             [&](House house) {
                               return Json{{"name", house_id(house)},
                                           {"cells", numbers(shape.cells_of(house))}};
                             })},
          {"peers", std::move(peers)}};
}

Json handle_layout(const Json& request, const Stop& /*stop*/) {
  const formats::Entry entry = variant_in(request);
  const formats::Notes notes = entry.notes.value_or(formats::Notes());
  const Shape& shape = entry.givens.shape();
  const Words words = read_words(request, shape);
  const draw::Frame frame{shape.size(), 0, kCellSide};
  draw::Margins margins = draw::margins_of(shape);
  draw::ClueLayers layers = setters_drawings(notes.drawings, frame, margins);
  const draw::ClueLayers clues = draw_clues(shape, frame, draw::Inks::Colours);
  layers.tints.add(clues.tints, {});
  layers.marks.add(clues.marks, {});
  Json answer{{"kind", words(kind_name(shape))},
              {"statements", list_of(statements(shape), words)},
              {"clues", clues_in_words(words)},
              {"margins", {margins.before, margins.after}},
              {"tints", marks_json(layers.tints)},
              {"marks", marks_json(layers.marks)},
              {"title", notes.title},
              {"author", notes.author},
              {"text", notes.text},
              {"unknown_rules", notes.unknown_rules}};
  answer.update(geometry_json(shape));
  return answer;
}

Json handle_clashes(const Json& request, const Stop& /*stop*/) {
  const formats::Entry entry = variant_in(request);
  const Shape& shape = entry.givens.shape();
  const Words words = read_words(request, shape);
  const Grid grid = formats::read_grid(request.at("grid").get<std::string>(), shape);
  Json clashes = Json::array();
  const auto add = [&](const std::vector<Cell>& cells, const Message& text) {
    clashes.push_back({{"cells", cell_names(shape, cells)}, {"text", words(text)}});
  };
  for (Breach& breach : find_breaches(grid)) {
    const Message text = describe_breach(shape, breach);
    std::erase_if(breach.cells, [&](Cell cell) { return grid[cell] == kBlank; });
    add(breach.cells, text);
  }
  for (const Clash& clash : find_clashes(grid))
    add({clash.first, clash.second}, describe_clash(shape, clash));
  return {{"clashes", std::move(clashes)}};
}

}  // namespace

Operation layout_operation() {
  const Schema clue = object(
      {required("rule", text(), "Such as cage"),
       required("name", text(), "In words, with its number"),
       required("cells", list(text()), "Such as r1c2"),
       optional("sets", list(text()), "Of a cage: each set of digits with its total, as 158")});
  const Schema house = object({required("name", text(), "As a step has it"),
                               required("cells", list(integer()), "As in boxes")});
  return {
      "layout",
      "State a variant's rules, and lay out its clues for drawing",
      {puzzle_field()},
      {required("kind", text(), "Such as Killer. Empty for a classic puzzle"),
       required("statements", list(text()), "The rules beyond the usual ones"),
       required("clues", list(clue), "In the order of their rules"),
       required("margins", list(number()),
                "The cells of room that clues need before and after the grid"),
       required("tints", marks_schema(),
                "What lies behind the digits. A cell is 100 wide, and the first is at 0"),
       required("marks", marks_schema(), "What lies over the grid's lines"),
       required("title", text(), "The setter's, or empty"), required("author", text(), "Likewise"),
       required("text", text(), "The rules in the setter's words"),
       required("unknown_rules", list(text()), "Those that Redgrid cannot check"),
       required("boxes", list(list(integer())),
                "The cells of each, counted from 0 in reading order"),
       required("houses", list(house), "Those that rules add"),
       required("peers", list(list(integer())), "For each cell, those that must differ from it")},
      handle_layout};
}

Operation clashes_operation() {
  const Schema clash = object({required("cells", list(text()), "The filled cells at fault"),
                               required("text", text(), "The rule that they break")});
  return {"clashes",
          "Say which rules the digits on a board break, without solving it",
          {puzzle_field(), required("grid", text(), "All the digits on the board, as a line")},
          {required("clashes", list(clash), "Those of clues first")},
          handle_clashes};
}

}  // namespace redgrid::api
