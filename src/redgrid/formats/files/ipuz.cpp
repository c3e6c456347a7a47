#include <fmt/ranges.h>

#include "redgrid/formats/json.hpp"

namespace redgrid::formats {
namespace {

/// What a cell holds, without the object that may wrap it to give it a style.
Json content_of(const Json& cell) {
  if (!cell.is_object()) return cell;
  Json content;
  for (const auto& [name, value] : cell.items()) {
    if (!is_one_of(name, "style given guess value cell")) throw has_rule(name);
    if (name != "style") content = value;
  }
  return content;
}

/// Reads symbols by the document's own "empty" and "charset".
struct IpuzSymbols {
  std::string empty;
  std::string charset;
  Shape shape;

  std::string operator()(const Json& value) const {
    const std::string text = cell_text(value);
    const std::string_view usual = Alphabet().digits.substr(0, shape.size());
    const bool is_own = charset.size() == usual.size() && charset != usual && value.is_string() &&
                        text.size() == 1 && contains(charset, text);
    return is_own ? std::string{usual[charset.find(text)]} : text == empty ? "." : text;
  }
};

Entry with_saved(Game game, const Json& document, const IpuzSymbols& symbols) {
  const Shape& shape = game.shape;
  const Json& rows = document["saved"];
  check_square(rows);
  if (std::ssize(rows) != shape.size()) throw Error(msg("'saved' is not the size of the puzzle"));

  std::string placed;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const Json content = content_of(rows[shape.row_of(cell)][shape.column_of(cell)]);
    std::string list;
    for (const Json& value : content.is_array() ? content : Json::array({content}))
      list += symbol_in(shape, cell, symbols(value));
    placed += content.is_array() ? "." : list;
    if (content.is_array()) game.note(cell, read_candidates(list, shape, cell, game.alphabet));
  }
  game.placed = read_grid(placed, shape, game.alphabet);
  return game.entry();
}

std::string to_ipuz(const Entry& entry) {
  const Shape& shape = entry.givens.shape();
  const auto value = [&](Digit digit) {
    if (digit == kBlank || shape.size() <= 9) return std::to_string(digit);
    return fmt::format(R"("{}")", Alphabet().symbol(digit));
  };
  const auto given = [&](Cell cell) { return value(entry.givens[cell]); };
  const auto saved = [&](Cell cell) {
    if (!entry.progress->is_open(cell)) return value(entry.progress->grid()[cell]);
    std::vector<std::string> candidates;
    for (Digit digit : entry.progress->candidates(cell)) candidates.push_back(value(digit));
    return fmt::format("[{}]", fmt::join(candidates, ","));
  };
  std::string text = fmt::format(
      R"({{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"],"charset":"{}",)"
      R"("boxes":true,"puzzle":[[{}]])",
      Alphabet().digits.substr(0, shape.size()), joined(shape, given, ",", "],["));
  if (entry.progress) text += fmt::format(R"(,"saved":[[{}]])", joined(shape, saved, ",", "],["));
  return text + '}';
}

}  // namespace

Entry read_ipuz(const Json& document, const ReadOptions& options) {
  const Shape shape = ipuz_shape(document);
  const Json& rows = document["puzzle"];
  Fields others;
  for (const auto& [name, value] : document.items()) {
    if (may_add_rule(name) && !is_one_of(name, "kind zones cages cageborder")) {
      others.push_back({name, cell_text(value)});
    }
  }
  const IpuzSymbols symbols{cell_text(document.value("empty", Json(0))),
                            text_field(document, "charset"), shape};
  Cells cells;
  for (const Json& row : rows) {
    for (const Json& cell : row) cells.push_back(symbols(content_of(cell)));
  }
  std::string line;
  for (Cell cell = 0; !Shape::find(shape.size()) && cell < shape.cell_count(); ++cell) {
    line += symbol_in(shape, cell, cells[cell]);
  }
  Entry entry = line.empty() ? read_cells(cells, options) : Entry{read_grid(line, shape)};
  entry.givens = Grid(shape, entry.givens);
  entry = with_fields(std::move(entry), others);
  if (document.value("saved", Json()).empty()) return entry;
  return with_saved(game_of(entry), document, symbols);
}

// The reader of JSON finds its documents.
const Codec kIpuz{.write = to_ipuz, .gap = kJsonGap};

}  // namespace redgrid::formats
