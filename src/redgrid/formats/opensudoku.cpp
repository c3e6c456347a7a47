#include "redgrid/formats/opensudoku.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "redgrid/formats/document.hpp"
#include "redgrid/formats/progress.hpp"

namespace redgrid::formats {
namespace {

/// A game in progress: "version: N", then "digit|notes|editable|" for each cell. Notes are a list
/// such as "1,2," in version 1, and a mask in the next two.
Entry read_saved_game(std::string_view data) {
  const Shape shape;
  const std::vector<std::string_view> fields = words(data, kSpaces | Chars("|"));
  const std::uint32_t version = fields.size() > 1 ? to_number(fields[1]).value_or(0) : 0;
  if (version < 1 || version > 3 || static_cast<int>(fields.size()) != 2 + 3 * shape.cell_count()) {
    throw Error("the saved game is damaged, or of a version after 3");
  }
  std::string given;
  std::string filled;
  Marks marks = no_marks(shape);
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const std::string_view digit = fields[2 + 3 * cell];
    std::string notes(fields[3 + 3 * cell]);
    if (digit.size() != 1) throw CellError(shape, cell, digit);
    filled += digit;
    given += fields[4 + 3 * cell] == "0" ? digit : ".";
    if (is_blank(notes)) continue;
    std::erase(notes, ',');
    marks[cell] = version == 1 ? read_candidates(notes, shape, cell)
                               : DigitSet::from_bits(to_number(notes).value_or(~0U));
    if (!marks[cell].within(shape.digits())) throw CellError(shape, cell, notes);
  }
  return with_progress({read_symbols(given, Alphabet())}, read_symbols(filled, Alphabet()), marks);
}

Entry read_game(pugi::xml_node game) {
  const std::string_view data = trim(game.attribute("data").value());
  if (data.starts_with("version:")) return read_saved_game(data);
  Entry entry{read_symbols(data, Alphabet())};
  require_classic(entry.givens, "OpenSudoku");
  return entry;
}

class Games {
 public:
  Games(std::string text, std::uint64_t first_line)
      : text_(std::move(text)), lines_(text_, first_line) {}

  std::optional<Record> next() {
    if (!std::exchange(started_, true)) {
      if (std::optional<Record> problem = parse()) return problem;
    }
    while (!node_.empty()) {
      const pugi::xml_node node = node_;
      advance();
      const auto line = [&] { return lines_.line_at(node.offset_debug()); };
      if (depth_ >= kMaxDepth) {
        node_ = {};
        return Record{.line = line(), .problem = too_deep().what()};
      }
      if (lower(node.name()) == "game") return try_reading(line(), [&] { return read_game(node); });
    }
    return std::nullopt;
  }

 private:
  std::optional<Record> parse() {
    const auto problem = [&](std::size_t offset, std::string cause) {
      return Record{.line = lines_.line_at(offset), .problem = std::move(cause)};
    };
    // The tree of a document within the limit on size could still be many times as large.
    constexpr std::size_t kMostParts = 8'000'000;
    if (Chars("<=").count_in(text_) > kMostParts) {
      return problem(0, "the document has more than the limit of 8 million tags and attributes");
    }
    const pugi::xml_parse_result result =
        document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) return problem(result.offset, "not valid XML: " + lower(result.description()));
    const pugi::xml_node root = document_.document_element();
    if (lower(root.name()) != "opensudoku") {
      return problem(0,
                     fmt::format("the document is {}, but the only XML supported is OpenSudoku's",
                                 quote(root.name())));
    }
    node_ = root;
    return std::nullopt;
  }

  /// To the next node in the order of the text.
  void advance() {
    if (!node_.first_child().empty()) {
      node_ = node_.first_child();
      ++depth_;
      return;
    }
    for (; !node_.empty() && node_.next_sibling().empty(); --depth_) node_ = node_.parent();
    node_ = node_.next_sibling();
  }

  std::string text_;
  LineCounter lines_;
  pugi::xml_document document_;
  pugi::xml_node node_;
  int depth_ = 0;
  bool started_ = false;
};

}  // namespace

RecordSource read_opensudoku(std::string text, std::uint64_t first_line) {
  return [games = std::make_shared<Games>(std::move(text), first_line)] { return games->next(); };
}

}  // namespace redgrid::formats
