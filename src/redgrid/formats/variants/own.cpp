// Version 2 of Redgrid's JSON, which has `rules`. `puzzle_line` writes those.

#include "redgrid/formats/variants/clues.hpp"

namespace redgrid::formats {
namespace {

int number_in(const Json& clue, std::string_view name) {
  if (const std::optional<int> number = to_integer(member(clue, name))) return *number;
  throw Error(msg("'{field}' must be a whole number", name));
}

/// False if the rule is not about boxes.
bool read_boxes(std::string_view id, const Json& item, Rules& rules) {
  if (id == "jigsaw") {
    const std::string map = text_field(item, "regions");
    rules.boxes.assign(map.begin(), map.end());
  } else if (id == "boxes") {
    rules.boxes = boxes_of(number_in(item, "rows"), number_in(item, "columns"), rules.size);
  } else if (id == "no-boxes") {
    rules.boxes = boxes_of_height(rules.size, 1);
  } else {
    return false;
  }
  return true;
}

Clue read_own_clue(Rule rule, const Json& item, int size) {
  Clue clue{rule, cells_named(member(item, "cells"), size), usual_value(rule, size)};
  const bool needs_value = info(rule).layout >= Layout::Diagonal || rule == Rule::Xv;
  if (needs_value || !member(item, "value").is_null()) clue.value = number_in(item, "value");
  for (const Json& digit : items(member(item, "digits"), "digits")) {
    clue.numbers.push_back(to_integer(digit).value_or(0));
  }
  return clue;
}

Shape read_own_rules(const Json& list, int size, const ReadOptions& options, Notes& notes) {
  Rules rules{size};
  bool has_boxes = false;
  for (const Json& item : items(list, "rules")) {
    const std::string id = item.is_object() ? text_field(item, "rule") : "";
    if (id.empty()) throw Error(msg("each of the rules must be an object that names its 'rule'"));
    const std::optional<Rule> rule = rule_named(id);
    reading(id, [&] {
      if (rule) add_clue(rules, read_own_clue(*rule, item, size));
    });
    if (!rule && !read_boxes(id, item, rules)) {
      add_unknown_rule(id, options, notes);
      continue;
    }
    if (!rule && std::exchange(has_boxes, true)) throw Error(msg("the boxes are given twice"));
    for (const auto& field : item.items()) {
      if (!is_one_of(field.key(), rule ? "rule cells value digits" : "rule regions rows columns")) {
        throw has_rule(id + '.' + field.key());
      }
    }
  }
  if (!has_boxes) Shape::of(size);  // A prime size must say what it has in their place.
  return Shape(std::move(rules));
}

int side_of(std::size_t cells) {
  for (int size = kMinSize; size <= kRulesSize; ++size) {
    if (cells == static_cast<std::size_t>(size) * size) return size;
  }
  return shape_with(cells).size();
}

}  // namespace

Entry read_own_variant(const Json& document, const ReadOptions& options) {
  const std::string line = text_field(document, "puzzle");
  Notes notes{note_in(document, "title"), note_in(document, "author"), note_in(document, "text")};
  if (const Json& drawings = member(document, "drawings"); drawings.is_object()) {
    notes.drawings = drawings.dump();
  }
  const Shape shape =
      read_own_rules(member(document, "rules"), side_of(line.size()), options, notes);
  if (const std::string stated = text_field(document, "solution"); !stated.empty()) {
    reading("solution", [&] { notes.solution = read_grid(stated, shape); });
  }
  Entry entry{read_grid(line, shape)};
  if (notes != Notes()) entry.notes = std::move(notes);
  Fields others;
  for (const auto& [name, value] : document.items()) {
    if (name != "rules" && Meaning(name).affects_puzzle) others.push_back({name, value.dump()});
  }
  return with_fields(std::move(entry), as_text(others, shape));
}

std::string own_json(const Entry& entry) {
  const Notes none;
  const Notes& notes = entry.notes ? *entry.notes : none;
  std::string text =
      entry.givens.shape().is_variant()
          ? puzzle_line(entry.givens)
          : fmt::format(R"({{"format":"redgrid","version":2,"puzzle":"{}","rules":[]}})",
                        to_line(entry.givens));
  text.resize(text.size() - 2);
  for (const std::string& name : notes.unknown_rules) {
    const bool is_ours =
        rule_named(name) || is_one_of(name, "jigsaw boxes no-boxes") || name.empty();
    if (!text.ends_with('[')) text += ',';
    text += Json{{"rule", is_ours ? name + '?' : name}}.dump();
  }
  text += ']';
  const auto add = [&](const char* name, const std::string& value) {
    if (!value.empty()) text += fmt::format(R"(,"{}":{})", name, Json(value).dump());
  };
  add("title", notes.title);
  add("author", notes.author);
  add("text", notes.text);
  if (notes.solution) add("solution", to_line(*notes.solution));
  if (!notes.drawings.empty()) text += R"(,"drawings":)" + notes.drawings;
  return text + '}';
}

}  // namespace redgrid::formats
