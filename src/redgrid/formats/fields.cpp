#include "redgrid/formats/fields.hpp"

#include <map>

#include "redgrid/board/notation.hpp"
#include "redgrid/formats/input/lines.hpp"

namespace redgrid::formats {
namespace {

/// The one list of words by which any format may add a rule. A name adds one if it has one of these
/// as a word, or one of six letters or more anywhere. A single skyscraper is a technique.
constexpr std::string_view kRuleWords =
    "rule ruleset constraint restriction variant regions jigsaw irregular squiggly zones "
    "cage killer sums diagonal sudokux xsudoku windoku hyper disjoint extraregion asterisk "
    "knight king antiking queen consecutive kropki dots xv odd even parity inequalit greater "
    "lessthan futoshiki thermo arrow whisper renban palindrom betweenline lockout entropic "
    "modular zipper nabner regionsum sandwich skyscrapers xsum quadruple clone fortress";

/// All that a field needs to say that it adds nothing.
constexpr std::string_view kClassicWords =
    "false null none no n na nan off classic standard normal regular vanilla default basic "
    "plain traditional sudoku rule apply row column box block and";

// Whole names, squeezed. The value of a kind may name a rule.
constexpr std::string_view kKinds = "type kind mode style category puzzletype gametype sudokutype";
constexpr std::string_view kWidths = "boxwidth blockwidth boxcols boxcolumns blockcols boxw bw";
constexpr std::string_view kHeights = "boxheight blockheight boxrows blockrows boxh bh";

bool has_word(std::string_view list, std::string_view word) {
  return is_one_of(word, list) ||
         (word.ends_with('s') && is_one_of(trim(word, Chars("s")), list)) ||
         (word.ends_with("es") && is_one_of(word.substr(0, word.size() - 2), list));
}

bool names_rule(std::string_view name) {
  static const std::vector<std::string_view> stems = words(kRuleWords);
  const std::string whole = squeezed(name);
  if (contains(whole, "symmetr")) return false;  // Of the givens, which may well be diagonal.
  return any_of(name_words(name), [](const auto& word) { return has_word(kRuleWords, word); }) ||
         any_of(stems, [&](auto stem) { return stem.size() >= 6 && contains(whole, stem); });
}

bool names_solution(std::string_view word) {
  return is_one_of(word, "solution solutions answer answers solved");
}

bool says_classic(std::string_view value) {
  const std::vector<std::string> parts = name_words(value);
  const bool has_size = parts.size() > 2 && contains(value, "x");  // "9x9"
  const auto is_classic = [&](const std::string& word) {
    return has_word(kClassicWords, word) || Chars("0").make_up(word) ||
           (has_size && (word == "x" || to_number(word)));
  };
  return all_of(parts, is_classic) && value.find(kForeign) == kNowhere;
}

/// A map has each of its symbols once for each row, and unlike a solution has them side by side.
/// Empty for any other text.
BoxMap regions_in(std::string_view text) {
  static constexpr Chars kAround = kSpaces | Chars(",;|/\"'[]");
  std::vector<std::string_view> cells = words(text, kAround);
  if (!Shape::with_cells(cells.size())) cells = symbols_of(cells);
  const std::optional<Shape> shape = Shape::with_cells(cells.size());
  if (!shape) return {};

  int pairs = 0;
  for (std::size_t cell = 1; cell < cells.size(); ++cell) pairs += cells[cell] == cells[cell - 1];
  if (pairs < shape->cell_count() / 4) return {};
  std::map<std::string_view, int> numbers;
  std::array<int, kMaxSize> sizes{};
  BoxMap boxes;
  for (const std::string_view cell : cells) {
    const int box = numbers.try_emplace(cell, static_cast<int>(numbers.size())).first->second;
    if (box == shape->size() || ++sizes[box] > shape->size()) return {};
    boxes.push_back(static_cast<std::uint8_t>(box));
  }
  return boxes;
}

void set_boxes(BoxMap boxes, Rules& rules) {
  if (boxes.size() == rules.boxes.size() && boxes != rules.boxes &&
      rules.boxes != Rules{rules.size}.boxes) {
    throw Error(msg("the boxes are given twice"));
  }
  rules.boxes = std::move(boxes);
}

/// False if the field may add a rule that cannot be read from it.
bool add_field_rule(std::string_view name, std::string_view value, Rules& rules) {
  const std::string whole = squeezed(name);
  const int length =
      static_cast<int>(std::min<std::uint32_t>(to_number(value).value_or(0), kMaxCells));
  if (is_region_map(value)) {
    set_boxes(regions_in(value), rules);
  } else if (length > 0 && (is_one_of(whole, kWidths) || is_one_of(whole, kHeights))) {
    const int other = rules.size / length;
    set_boxes(is_one_of(whole, kWidths) ? boxes_of(other, length, rules.size)
                                        : boxes_of(length, other, rules.size),
              rules);
  } else if (names_rule(name) && !says_classic(value) && regions_in(value).empty()) {
    if (is_one_of(lower(value), "true yes y on 1") && add_rule_called(name, rules)) return true;
    return is_one_of(whole, "rule rules variant variants constraints") &&
           add_rule_called(value, rules);
  } else if (is_one_of(whole, kKinds) && (names_rule(value) || lower(value) == "x")) {
    return add_rule_called(value, rules);
  }
  return true;
}

Entry with_field_rules(Entry entry, const Fields& fields) {
  const auto affects_puzzle = [](const Field& it) {
    return may_add_rule(it.name) || is_region_map(it.value);
  };
  if (!any_of(fields, affects_puzzle)) return entry;
  Rules rules = entry.givens.shape().rules();
  std::vector<const Field*> unread;
  for (const Field& field : fields) {
    if (field.value == to_line(entry.givens)) continue;  // A puzzle may look like a map.
    if (!add_field_rule(field.name, field.value, rules)) unread.push_back(&field);
  }
  if (rules != entry.givens.shape().rules()) entry = with_rules(entry, std::move(rules));
  for (const Field* field : unread) {
    // A label is harmless where the puzzle has what it says.
    const std::string& label = names_rule(field->value) ? field->value : field->name;
    const Shape& shape = entry.givens.shape();
    const std::string word = squeezed(label);
    if (is_one_of(word, "jigsaw jigsawsudoku irregular squiggly") && shape.is_jigsaw()) continue;
    if (is_one_of(word, "killer killersudoku") && shape.rules().has(Rule::Cage)) continue;
    throw has_rule(names_rule(field->name) ? field->name : field->value);
  }
  return entry;
}

}  // namespace

std::size_t puzzle_name_rank(std::string_view name) {
  static const std::vector<std::string_view> names = words(
      "puzzle puzzles quiz quizzes question questions givens problem mission clues sudoku sudokus "
      "board boards grid grids initialboard initialgrid initial unsolved");
  const auto found = std::find(names.begin(), names.end(), squeezed(name));
  return found == names.end() ? kNowhere : found - names.begin();
}

bool may_add_rule(std::string_view name) {
  const auto has_name = [whole = squeezed(name)](auto list) { return is_one_of(whole, list); };
  return names_rule(name) || has_name(kKinds) || has_name(kWidths) || has_name(kHeights);
}

bool names_progress(std::string_view name) {
  return is_one_of(lower(name), "placed candidates eliminated");
}

Meaning::Meaning(std::string_view name)
    : rank(puzzle_name_rank(name)),
      is_solution(any_of(name_words(name), names_solution)),
      affects_puzzle(may_add_rule(name) || names_progress(name)) {}

std::optional<std::string> value_of(const Fields& fields, std::string_view name) {
  for (const Field& field : fields) {
    if (field.name == name) return field.value;
  }
  return std::nullopt;
}

Entry with_fields(Entry entry, const Fields& fields) {
  entry = with_field_rules(std::move(entry), fields);
  std::optional<Game> game;
  for (const Field& field : fields) {
    const auto& [name, value] = field;
    // Statistics have such names too, and hold a count.
    const bool is_count = value.size() < 8 && kPlainCells.make_up(value);
    if (!names_progress(name) || is_count || is_blank(value)) continue;
    if (!game) game = {.givens = entry.givens, .alphabet = entry.alphabet, .notes = entry.notes};
    reading(field.name, [&] { game->add_field(lower(field.name), field.value); });
  }
  return game ? game->entry() : std::move(entry);
}

bool add_rule_called(std::string_view name, Rules& rules) {
  std::string word;
  for (const std::string& part : name_words(name)) {
    if (!is_one_of(part, "is has sudoku rule constraint")) word += part;
  }
  if (is_one_of(word, "x diagonal diagonals sudokux xsudoku")) {
    rules.add(Rule::FallingDiagonal);
    rules.add(Rule::RisingDiagonal);
  } else if (is_one_of(word, "windoku hyper hypersudoku")) {
    rules.add_windows();
  } else if (is_one_of(word, "antiknight antiking nonconsecutive disjoint disjointgroups")) {
    rules.add(word == "antiknight" ? Rule::AntiKnight
              : word == "antiking" ? Rule::AntiKing
              : word[0] == 'n'     ? Rule::Nonconsecutive
                                   : Rule::DisjointGroups);
  } else {
    return false;
  }
  return !Chars("+").any_in(name) && !name.ends_with('-');  // As f-puzzles names one diagonal.
}

void check_version(std::string_view version) {
  if (version == std::to_string(kVersion) || version == std::to_string(kVersionWithRules)) return;
  throw Error(
      msg("this is version {version} of the format, which needs a newer Redgrid", quote(version)));
}

bool is_region_map(std::string_view text) {
  if (text.size() < 16 || text.size() > 16 * kMaxCells) return false;
  const BoxMap boxes = regions_in(text);
  return !boxes.empty() && boxes != Shape::with_cells(boxes.size())->rules().boxes;
}

Entry with_regions(const Entry& entry, std::string_view map) {
  Rules rules = entry.givens.shape().rules();
  set_boxes(regions_in(map), rules);
  return with_rules(entry, std::move(rules));
}

}  // namespace redgrid::formats
