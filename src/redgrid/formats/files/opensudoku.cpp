// The XML of the Android game OpenSudoku: every `<game>`, in folders or not.

#ifndef __EMSCRIPTEN__
#include <pugixml.hpp>
#endif

#include "redgrid/formats/codec.hpp"

namespace redgrid::formats {
namespace {

#ifndef __EMSCRIPTEN__
/// A game in progress: "version: N", then for each cell its digit, its notes and whether it can be
/// edited, each before a bar. Notes are a list such as "1,2," in version 1, and a mask after that.
/// Version 4 adds a second mask and version 5 a further field, both before "editable".
Entry read_saved_game(std::string_view data) {
  const Shape shape;
  const std::vector<std::string_view> fields = words(data, kSpaces | Chars("|"));
  const std::size_t version = fields.size() > 1 ? to_number(fields[1]).value_or(0) : 0;
  const std::size_t width = std::max<std::size_t>(version, 3);
  if (version < 1 || version > 5 || fields.size() != 2 + width * shape.cell_count()) {
    throw Error(msg("the saved game is damaged, or of a version after 5"));
  }
  Game game;
  for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
    const auto own = std::span(fields).subspan(2 + width * cell, width);
    if (own[0].size() != 1) throw CellError(shape, cell, own[0]);
    for (Digit digit : read_candidates(is_blank(own[0]) ? "" : own[0], shape, cell)) {
      (own.back() == "0" ? game.givens : game.placed).set(cell, digit);
    }
    DigitSet notes;
    for (const std::string_view text : own.subspan(1, version < 4 ? 1 : 2)) {
      std::string digits(is_blank(text) ? "" : text);
      std::erase(digits, ',');
      notes |= version == 1 || digits.empty() ? read_candidates(digits, shape, cell)
                                              : read_bitmask(text, shape, cell);
    }
    game.note(cell, notes);
  }
  return game.entry();
}

Entry read_game(pugi::xml_node game) {
  Fields rules;
  for (const pugi::xml_attribute it : game.attributes()) {
    if (may_add_rule(it.name())) rules.push_back({it.name(), it.value()});
  }
  const std::string_view data =
      trim(game.attribute("cells_data").as_string(game.attribute("data").value()));
  check_puzzle_size(data);
  return with_fields(
      data.starts_with("version:") ? read_saved_game(data) : Entry{read_classic(data)}, rules);
}

/// What comes before a fault is in the tree all the same.
class Games : pugi::xml_tree_walker {
 public:
  explicit Games(Input& input) : input_(input), in_{input.lines.number()} {
    constexpr std::size_t kMostParts = 6'000'000;  // Each takes up to 128 bytes of the tree.
    do {
      in_.append(input.lines.unused());
      input.lines.skip(input.lines.unused().size(), 0);
    } while (input.lines.fill());
    if (Chars("<=").count_in(in_.text) > kMostParts) {
      throw LimitError(
          msg("the document has more than the limit of {millions} million tags and attributes", 6));
    }
    result_ = tree_.load_buffer(in_.text.data(), in_.text.size(), pugi::parse_default,
                                pugi::encoding_utf8);
    tree_.traverse(*this);
    const std::string_view root = tree_.document_element().name();
    if (!root.empty() && lower(root.substr(0, 11)) != "opensudoku") {
      throw LimitError(
          msg("the document is {root}, but the only XML supported is OpenSudoku's", quote(root)));
    }
  }

  bool add_next() {
    if (games_.empty()) {
      const Message fault = msg("not valid XML: {cause}", lower(result_.description()));
      if (!result_) input_.refuse(in_.line_at(result_.offset), fault);
      return false;
    }
    const pugi::xml_node game = games_.front();
    games_.pop_front();
    const Record record =
        try_reading(in_.line_at(game.offset_debug()), [&] { return read_game(game); });
    // A game that the fault lies in is left to the message about that.
    if (record.entry || result_ || !games_.empty()) input_.add(record, Origin::Field);
    return true;
  }

 private:
  bool for_each(pugi::xml_node& node) override {
    if (node.type() != pugi::node_element) return true;
    check_depth(depth() + 1);
    if (lower(std::string_view(node.name()).substr(0, 5)) == "game") games_.push_back(node);
    return true;
  }

  Input& input_;
  Document in_;
  pugi::xml_document tree_;
  pugi::xml_parse_result result_;
  std::deque<pugi::xml_node> games_;
};
#endif

bool open_xml(Input& input) {
  const std::string start = lower(trim(input.lines.peek()->text).substr(0, 11));
  const auto begins = [&](auto... tags) { return (start.starts_with(tags) || ...); };
  const bool has_tag = begins("<?xml", "<opensudoku", "<!doctype", "<html", "<!--");
  if (input.options.format ? start.empty() || !input.options.names("opensudoku") : !has_tag)
    return false;
#ifdef __EMSCRIPTEN__
  throw LimitError(msg("XML files are read by the redgrid program, but not by this site"));
#else
  input.document = [games = std::make_shared<Games>(input)] { return games->add_next(); };
  return true;
#endif
}

std::string to_game(const Entry& entry) {
  return fmt::format(R"(  <game data="{}"/>)", to_zeros_line(entry.givens));
}

}  // namespace

const Codec kOpenSudoku{
    .open = open_xml,
    .write = to_game,
    .holds = Holds::Classic,
    .head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Redgrid</name>\n",
    .foot = "</opensudoku>\n",
    .gap = "  <!-- {} -->"};

}  // namespace redgrid::formats
