// sudoku.coach's links: 81 cells, or "SCv7_32_" and then JSON, deflated and written in base32hex.

#ifndef __EMSCRIPTEN__
#include <zlib.h>
#endif

#include "redgrid/formats/json.hpp"
#include "redgrid/formats/links/link.hpp"

namespace redgrid::formats {
namespace {

bool is_coach_state(std::string_view word) { return lower(word.substr(0, 5)) == "scv7_"; }

std::string unpacked([[maybe_unused]] std::string_view base32hex) {
#ifdef __EMSCRIPTEN__
  throw Error(
      msg("packed sudoku.coach links are read by the redgrid program, but not by this site"));
#else
  // What is no base32hex is then found to be damaged.
  const std::string bytes =
      unpack_bits(lower(base32hex), "0123456789abcdefghijklmnopqrstuv").value_or("");
  std::string text(kMaxLineBytes, '\0');
  uLongf size = text.size();
  const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  if (status == Z_OK) return text.substr(0, size);
  throw Error(status == Z_BUF_ERROR
                  ? msg("the link unpacks to more than the limit of {size} MiB", 1)
                  : msg("the sudoku.coach link is damaged or cut short"));
#endif
}

/// A variant's rules come as further fields, so only those that are known to be harmless pass:
/// what the player adds, draws or colours, and what describes the puzzle.
Shape shape_of_state(const Json& state, Entry plain) {
  constexpr std::string_view kHarmless =
      "gridSize givenDigits title author solution colours cells metaSolver acid";
  for (const auto& [name, value] : state.items()) {
    const bool is_harmless = is_one_of(name, kHarmless) || name.starts_with("user") ||
                             name.starts_with("quickDraw") || name.starts_with("constructor");
    if (name == "regions") {
      if (value.empty()) throw has_rule(name);
      plain = with_fields(plain, {{name, cell_text(value)}});
    } else if (name == "meta") {
      for (const auto& [key, note] : value.items())
        plain = with_fields(plain, {{key, cell_text(note)}});
    } else if (!is_harmless && !value.empty() && value != false && !is_empty(cell_text(value))) {
      throw has_rule(name);
    }
  }
  return plain.givens.shape();
}

Entry read_coach_state(std::string_view state) {
  constexpr std::string_view kHeader = "scv7_32_";
  if (lower(state.substr(0, kHeader.size())) != kHeader) {
    throw Error(msg("of sudoku.coach's packings, only SCv7_32 is supported"));
  }
  const Json fields = parse_json(unpacked(state.substr(kHeader.size())));
  if (!fields.is_object()) throw Error(msg("the sudoku.coach link holds no puzzle"));
  const std::string digits = text_field(fields, "givenDigits");
  const Shape shape =
      shape_of_state(fields, {Grid(Shape::with_cells(digits.size()).value_or(Shape()))});

  Game game{read_grid(digits, shape)};
  const std::string placed = text_field(fields, "userDigits");
  if (!placed.empty()) game.placed = read_grid(placed);
  const std::string marks = text_field(fields, "userCellCandidates");
  if (marks.empty()) return game.entry();
  const std::vector<std::string_view> masks = split(marks, '-');
  check_count(masks.size(), game.marks.size());
  for (Cell cell = 0; cell < game.shape.cell_count(); ++cell) {
    game.note(cell, read_bitmask(masks[cell], game.shape, cell, 1));
  }
  return game.entry();
}

std::optional<Entry> read_coach_link(std::string_view line, const ReadOptions& /*options*/) {
  const std::string_view link = find_foreign_link(line, is_coach_state);
  if (!is_coach_state(link) && !contains(lower(link), "sudoku.coach/")) return std::nullopt;
  const std::string state = longest_part(link);
  if (is_coach_state(state)) return read_coach_state(state);
  if (!contains(link, "/play/") && !contains(link, "/solver/")) return std::nullopt;
  if (state.size() == kClassicCells) return Entry{read_grid(state)};
  throw Error(msg("the sudoku.coach link does not hold 81 cells, and links are never fetched"));
}

}  // namespace

const Codec kCoachLink{.read = read_coach_link};

}  // namespace redgrid::formats
