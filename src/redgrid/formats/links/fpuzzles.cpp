// The links of f-puzzles and SudokuPad that hold a whole puzzle: its JSON, packed by lz-string.

#include "redgrid/formats/json.hpp"
#include "redgrid/formats/links/link.hpp"
#include "redgrid/formats/links/lz_string.hpp"

namespace redgrid::formats {
namespace {

/// Some sites take two slashes in a row for a slip, so each is tried doubled.
Entry read_payload(std::string_view rest_of_line, const ReadOptions& options) {
  constexpr int kMostRepairs = 50;
  const std::string payload = percent_decoded(rest_of_line);
  std::size_t slash = 0;
  for (int tries = 0; tries <= kMostRepairs && slash != kNowhere; ++tries) {
    const std::optional<std::string> text = lz_unpacked(
        tries == 0 ? payload
                   : fmt::format("{}/{}", payload.substr(0, slash), payload.substr(slash)));
    if (text && is_json(*text)) return read_fpuzzles(parse_json(*text), options);
    slash = payload.find('/', slash + 1);
  }
  throw Error(msg("the link is damaged or cut short"));
}

/// What follows the first of these words in the link, up to the end of the line. A plus that has
/// become a space ends the link too soon.
std::optional<std::string_view> after(std::string_view link, std::string_view line,
                                      std::initializer_list<std::string_view> markers) {
  for (const std::string_view marker : markers) {
    const std::size_t at = link.find(marker);
    if (at != kNowhere) return line.substr(link.data() - line.data() + at + marker.size());
  }
  return std::nullopt;
}

bool is_bare_payload(std::string_view word) {
  return word.starts_with("N4Ig") || word.starts_with("fpuzzlesN4") || word.starts_with("fpuzN4");
}

std::optional<Entry> read_fpuzzles_link(std::string_view line, const ReadOptions& options) {
  const std::string_view link = find_foreign_link(line, is_bare_payload);
  if (link.starts_with("N4Ig")) return read_payload(*after(link, line, {""}), options);
  if (!contains(lower(link.substr(0, link.find('?'))), "f-puzzles.com")) return std::nullopt;
  if (const auto payload = after(link, line, {"load="})) return read_payload(*payload, options);
  if (!contains(link, "id=") || find_grid(line)) return std::nullopt;
  throw Error(
      msg("this short link only points to a puzzle, and links are never fetched: open it, and in "
          "f-puzzles choose Export and Open With Link to get the long one"));
}

std::optional<Entry> read_sudokupad_link(std::string_view line, const ReadOptions& options) {
  const std::string_view link = find_foreign_link(line, is_bare_payload);
  const std::string site = lower(link.substr(0, 50));
  if (!link.starts_with("fpuz") && !contains(site, "sudokupad.") &&
      !contains(site, "crackingthecryptic.")) {
    return std::nullopt;
  }
  if (const auto payload = after(link, line, {"fpuzzles", "fpuz"})) {
    return read_payload(*payload, options);
  }
  if (longest_part(link).size() > 50 || after(link, line, {"/scl", "/ctc", "/scf"})) {
    throw Error(
        msg("this SudokuPad link holds a drawing of the puzzle and not its rules: ask for its "
            "f-puzzles link, or set it in Your own puzzle"));
  }
  if (link.ends_with('/') || link.ends_with(".app") || find_grid(line)) return std::nullopt;
  throw Error(
      msg("this short link only points to a puzzle, and links are never fetched: ask for its long "
          "f-puzzles link, which begins with f-puzzles.com/?load="));
}

std::string to_fpuzzles_link(const Entry& entry) {
  return "https://www.f-puzzles.com/?load=" + lz_packed(to_fpuzzles(entry));
}

std::string to_sudokupad_link(const Entry& entry) {
  std::string link = "https://sudokupad.app/fpuzzles";
  for (const char c : lz_packed(to_fpuzzles(entry))) {
    link += c == '/' ? "%2F" : c == '+' ? "%2B" : c == '=' ? "%3D" : std::string{c};
  }
  return link;
}

}  // namespace

const Codec kFpuzzlesLink{
    .read = read_fpuzzles_link, .write = to_fpuzzles_link, .holds = Holds::Rules};
const Codec kSudokuPadLink{
    .read = read_sudokupad_link, .write = to_sudokupad_link, .holds = Holds::Rules};

}  // namespace redgrid::formats
