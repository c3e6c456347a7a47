// f-puzzles' JSON, with the keys that its add-ons have made common. The format has no written
// specification. Where its readers differ, this follows Rangsk's solver.

#include "redgrid/formats/variants/clues.hpp"

namespace redgrid::formats {
namespace {

constexpr std::string_view kHarmlessKeys =
    "size grid title author ruleset solution successMessage highlightConflicts disabledlogic "
    "truecandidatesoptions fogofwar foglight";

/// An add-on draws each of its clues too, and tags the drawing. SudokuPad keeps notes in cages.
bool is_own_drawing(const Json& drawing) {
  const auto has = [&](const char* tag) { return !is_off(member(drawing, tag)); };
  return drawing.is_object() && (has("cells") || has("lines")) && !has("fromConstraint") &&
         !has("isNewConstraint") && !has("isLLConstraint") && !has("fromRangskSolver");
}

class FpuzzlesReader {
 public:
  FpuzzlesReader(const Json& document, const ReadOptions& options)
      : document_(document),
        options_(options),
        grid_(member(document, "grid")),
        rules_{checked_size()},
        notes_{note_in(document, "title"), note_in(document, "author"),
               note_in(document, "ruleset")} {}

  Entry read() {
    reading("grid", [&] { read_cells(); });
    for (const auto& [key, value] : document_.items()) {
      if (!is_off(value) && !is_one_of(key, kHarmlessKeys)) read_key(key, value);
    }
    if (!notes_.unknown_rules.empty()) keep_all_drawings();
    Game game{Grid(Shape(std::move(rules_)))};
    reading("grid", [&] { read_digits(game); });
    Entry entry = game.entry();
    read_solution(game.shape);
    if (!drawings_.empty()) notes_.drawings = drawings_.dump();
    if (notes_ != Notes()) entry.notes = std::move(notes_);
    return entry;
  }

 private:
  int size() const { return rules_.size; }
  const Json& field(Cell cell, std::string_view name) const {
    return member(grid_[cell / size()][cell % size()], name);
  }

  int checked_size() const {
    check_square(grid_);
    const int rows = static_cast<int>(std::min<std::size_t>(grid_.size(), kMaxCells));
    if (to_integer(member(document_, "size")) != rows)
      throw Error(msg("'size' is not that of the grid"));
    if (rows < kMinSize || rows > kMaxSize) Shape::of(rows);
    return rows;
  }

  /// Cells in no region leave the others as extra regions on a board without boxes.
  void read_cells() {
    std::vector<Clue> regions(size(), {Rule::ExtraRegion});
    bool has_boxes = true;
    for (Cell cell = 0; cell < size() * size(); ++cell) {
      const Json& object = grid_[cell / size()][cell % size()];
      if (!object.is_object() && !object.is_null()) throw Error(msg("a cell must be an object"));
      if (object.empty()) {
        regions[rules_.boxes[cell]].cells.push_back(cell);
        continue;
      }
      read_marks(cell);
      if (object.contains("region") && object["region"].is_null()) {
        has_boxes = false;
        continue;
      }
      const int region = object.contains("region") ? to_integer(object["region"]).value_or(size())
                                                   : rules_.boxes[cell];
      if (region >= size()) {
        throw Error(msg("r{row}c{column} is in no region that the board has", cell / size() + 1,
                        cell % size() + 1));
      }
      regions[rules_.boxes[cell] = static_cast<std::uint8_t>(region)].cells.push_back(cell);
    }
    if (has_boxes) return;
    rules_.boxes = boxes_of_height(size(), 1);
    for (Clue& region : regions) {
      if (!region.cells.empty()) add_clue(rules_, std::move(region));
    }
  }

  void read_marks(Cell cell) {
    Clue marks{Rule::Candidates, {cell}};
    for (const Json& digit : items(field(cell, "givenPencilMarks"), "givenPencilMarks")) {
      marks.numbers.push_back(to_integer(digit).value_or(0));
    }
    sort_unique(marks.numbers);
    if (!marks.numbers.empty()) add_clue(rules_, std::move(marks));
    if (const Json& colour = field(cell, "c"); colour.is_string()) {
      const std::string name = name_of({cell / size(), cell % size()});
      drawings_["rectangle"].push_back(
          {{"cells", {name}}, {"baseC", colour}, {"width", 1}, {"height", 1}});
    }
  }

  void read_digits(Game& game) const {
    for (Cell cell = 0; cell < game.shape.cell_count(); ++cell) {
      const Json& value = field(cell, "value");
      if (is_off(value)) continue;
      const Digit digit = to_integer(value).value_or(size() + 1);
      if (digit > size()) throw CellError(game.shape, cell, cell_text(value));
      (is_off(field(cell, "given")) ? game.placed : game.givens).set(cell, digit);
    }
  }

  /// One that is damaged says nothing.
  void read_solution(const Shape& shape) {
    const Json& digits = member(document_, "solution");
    if (!digits.is_array() || std::ssize(digits) != shape.cell_count()) return;
    Grid solution(shape);
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const Digit digit = to_integer(digits[cell]).value_or(kBlank);
      solution.set(cell, digit <= size() ? digit : kBlank);
    }
    if (solution.is_full()) notes_.solution = std::move(solution);
  }

  /// The drawings of add-ons that we do not know are all that shows their clues.
  void keep_all_drawings() {
    for (const std::string_view key : words(kDrawingKeys)) {
      for (const Json& drawing : items(member(document_, key), key)) {
        if (drawing.is_object() && !is_own_drawing(drawing)) drawings_[key].push_back(drawing);
      }
    }
  }

  void read_key(const std::string& key, const Json& value) {
    if (is_one_of(key, kDrawingKeys)) {
      for (const Json& drawing : items(value, key)) {
        if (is_own_drawing(drawing)) drawings_[key].push_back(drawing);
      }
    } else if (key == "negative") {
      for (const Json& item : items(value, key)) {
        if (item == "ratio" || item == "xv") {
          rules_.add(item == "xv" ? Rule::AllXv : Rule::AllRatios);
        } else {
          add_unknown_rule("negative " + cell_text(item), options_, notes_);
        }
      }
    } else if (const std::optional<Rule> rule = rule_with_key(key)) {
      reading(key, [&] { read_rule(*rule, key, value); });
    } else {
      add_unknown_rule(key, options_, notes_);
    }
  }

  static std::optional<Rule> rule_with_key(std::string_view key) {
    // These have their keys only in a cell, or in the list of negative rules.
    constexpr std::array kElsewhere{Rule::Candidates, Rule::AllRatios, Rule::AllXv};
    for (const RuleInfo& row : all_rules()) {
      if (row.fpuzzles_key == key && !contains(kElsewhere, row.rule)) return row.rule;
    }
    return std::nullopt;
  }

  void read_rule(Rule rule, std::string_view key, const Json& value) {
    if (info(rule).layout == Layout::Board) {
      if (value != true && value != 1) throw Error(msg("this must be true or false"));
      return rules_.add(rule);
    }
    for (const Json& entry : items(value, key)) {
      if (!entry.is_object()) throw Error(msg("a clue must be an object"));
      if (const std::optional<int> number = number_of(rule, entry)) read_clue(rule, entry, *number);
    }
  }

  /// Nothing for a clue that says nothing without one.
  std::optional<int> number_of(Rule rule, const Json& entry) {
    const Json& value = member(entry, "value");
    if (!info(rule).has_value || rule == Rule::Arrow) return 0;
    if (is_off(value)) {
      for (const char* name : {"sum", "total"}) {
        if (!is_off(member(entry, name))) throw has_rule(name);
      }
      if (rule == Rule::Xv || info(rule).layout >= Layout::Diagonal) return std::nullopt;
      return usual_value(rule, size());
    }
    const std::string text = lower(cell_text(value));
    if (rule == Rule::Xv && (text == "x" || text == "v")) return text == "x" ? 10 : 5;
    if (const std::optional<int> number = to_integer(value); number && rule != Rule::Xv)
      return number;
    if (rule != Rule::Cage) throw Error(msg("{text} is not a value that it can have", quote(text)));
    drawings_["cage"].push_back(entry);  // What the label means is in the puzzle's text.
    return 0;
  }

  void read_clue(Rule rule, const Json& entry, int value) {
    const Layout layout = info(rule).layout;
    if (layout >= Layout::Diagonal)
      return add_clue(rules_, {rule, seen_from(entry, layout), value});
    Clue clue{rule, cells_named(member(entry, "cells"), size()), value};
    if (layout == Layout::Single) {
      if (entry.contains("cell")) clue.cells = {cell_at(spot_named(entry["cell"]), size())};
      if (clue.cells.empty()) add_clue(rules_, clue);
      for (Cell cell : clue.cells) add_clue(rules_, {rule, {cell}});
    } else if (layout == Layout::Line || layout == Layout::Arrow) {
      if (layout == Layout::Line && !entry.contains("lines")) add_clue(rules_, {rule, {}, value});
      for (const Json& names : items(member(entry, "lines"), "lines")) {
        add_line(clue, cells_named(names, size()));
      }
    } else {
      const std::vector<Cell> copies = cells_named(member(entry, "cloneCells"), size());
      if (layout == Layout::Copies) check_count(copies.size(), clue.cells.size());
      clue.cells.insert(clue.cells.end(), copies.begin(), copies.end());
      for (const Json& digit : items(member(entry, "values"), "values")) {
        clue.numbers.push_back(to_integer(digit).value_or(0));
      }
      if (rule != Rule::Quadruple || !clue.numbers.empty()) add_clue(rules_, std::move(clue));
    }
  }

  /// An arrow's line begins in its bulb.
  void add_line(Clue clue, const std::vector<Cell>& line) {
    const bool is_arrow = clue.rule == Rule::Arrow;
    if (line.size() <= (is_arrow ? 1 : 0)) return;
    if (is_arrow) clue.value = static_cast<int>(clue.cells.size());
    clue.cells.resize(is_arrow ? clue.value : 0);
    clue.cells.insert(clue.cells.end(), line.begin() + (is_arrow ? 1 : 0), line.end());
    add_clue(rules_, std::move(clue));
  }

  std::vector<Cell> seen_from(const Json& entry, Layout layout) const {
    const auto [row, column] = spot_named(member(entry, "cell"));
    const auto inwards = [&](int place) { return place < 0 ? 1 : place >= size() ? -1 : 0; };
    Spot step{inwards(row), inwards(column)};
    const bool is_outside = step.row != 0 || step.column != 0;
    if (layout == Layout::Diagonal) {
      const std::string direction = lower(cell_text(member(entry, "direction")));
      if (!is_one_of(direction, "ul ur dl dr"))
        throw Error(msg("the direction must be UL, UR, DL or DR"));
      step = {direction[0] == 'u' ? -1 : 1, direction[1] == 'l' ? -1 : 1};
    }
    if (!is_outside)
      throw Error(msg("r{row}c{column} is not outside the grid", row + 1, column + 1));
    return ray(size(), cell_at({row + step.row, column + step.column}, size()), step.row,
               step.column);
  }

  const Json& document_;
  const ReadOptions& options_;
  const Json& grid_;
  Rules rules_;
  Notes notes_;
  Json drawings_;
};

}  // namespace

Entry read_fpuzzles(const Json& document, const ReadOptions& options) {
  return FpuzzlesReader(document, options).read();
}

}  // namespace redgrid::formats
