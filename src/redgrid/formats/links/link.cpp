// What all links share, and Redgrid's own: `ADDRESS#/play?puzzle=LINE`, and
// `&placed=...&candidates=...&v=1` as far as there is progress. A variant has `&rules=...&v=2`,
// where the rules are its JSON, packed.

#include "redgrid/formats/links/link.hpp"

#include "redgrid/formats/json.hpp"
#include "redgrid/formats/links/lz_string.hpp"
#include "redgrid/formats/writer.hpp"

namespace redgrid::formats {
namespace {

constexpr Chars kUrlSeparators("/?&#;");

bool is_address(std::string_view word) {
  if (!contains(word, "/")) return false;
  const std::string host = lower(word.substr(0, word.find('/')));
  const std::string_view domain = std::string_view(host).substr(host.rfind('.') + 1);
  return contains(word, "://") || contains(word, "#/play?") ||
         (contains(host, ".") &&
          (contains(host, "sudoku") || is_one_of(domain, "com org net app io ly")));
}

std::string_view find_link(std::string_view line, bool (*is_packed)(std::string_view)) {
  static constexpr Chars kAround(" \t,\"'<>()[]");
  if (!contains(line, "/") && (is_packed == nullptr || !kLetters.any_in(line))) return "";
  for (const std::string_view word : words(line, kAround)) {
    if (!is_address(word) && (is_packed == nullptr || !is_packed(word))) continue;
    if (word.ends_with("://")) continue;  // Its host is in brackets.
    // There need not even be a space between a puzzle and its source.
    const std::size_t slash = contains(word, "/") ? word.find('/') : 0;
    return find_grid(line.substr(0, word.data() - line.data() + slash)) ? "" : word;
  }
  return "";
}

/// All that counts of a link of Redgrid's, whose address may be anything. Empty if it has none.
Fields route_of(std::string_view link) {
  return parameters(link.substr(std::min(link.find("#/"), link.size())));
}

/// Whether the link names where a list is from: a site or a file, rather than one puzzle.
bool is_source(std::string_view link, std::string_view line) {
  const std::vector<std::string> before = name_words(line.substr(0, link.data() - line.data()));
  if (any_of(before, [](const std::string& word) { return is_one_of(word, "source from see by"); }))
    return true;
  const std::vector<std::string_view> parts = words(link, Chars("/"));
  return !contains(link, "?") && (contains(parts.back(), ".") || link.ends_with('/'));
}

Entry read_route_with_rules(Fields route, const ReadOptions& options) {
  const std::optional<std::string> json = lz_unpacked(value_of(route, "rules").value_or(""));
  if (!json) throw Error(msg("the link is damaged or cut short"));
  Entry entry = read_json_field(*json, options);
  entry.givens = read_grid(*value_of(route, "puzzle"), entry.givens.shape());
  std::erase_if(route, [](const Field& field) { return field.name == "rules"; });
  return with_fields(std::move(entry), route);
}

/// As the last to be offered a link, it also refuses those that no format knows.
std::optional<Entry> read_link(std::string_view line, const ReadOptions& options) {
  constexpr std::size_t kShortestPayload = 50;  // Longer than the name of a page.
  const std::string_view link = find_link(line, nullptr);
  if (link.empty()) return std::nullopt;
  const Fields route = route_of(link);
  if (const std::optional<std::string> puzzle = value_of(route, "puzzle")) {
    if (const std::optional<std::string> version = value_of(route, "v")) check_version(*version);
    if (value_of(route, "v") == "2") return read_route_with_rules(route, options);
    return with_fields(read_symbols(*puzzle, ReadOptions()), route);
  }
  if (longest_part(link).size() >= kShortestPayload) {
    throw Error(
        msg("this is not a link of Redgrid, f-puzzles, SudokuPad, Sudoku Exchange, SudokuWiki or "
            "sudoku.coach, and links are never fetched"));
  }
  if (find_grid(line) || is_source(link, line)) return std::nullopt;
  throw Error(
      msg("this link only points to a puzzle, and links are never fetched: open it and copy the "
          "puzzle, or put # before it"));
}

std::string to_route(const Entry& entry) {
  const bool has_rules = entry.givens.shape().is_variant() || entry.notes;
  std::string link = "#/play?puzzle=" + to_line(entry.givens);
  if (has_rules) {
    // The version comes first, lest a link that is cut short pass for a classic one.
    link += fmt::format("&v={}&rules=", kVersionWithRules);
    const Entry rules{.givens = Grid(entry.givens.shape()), .notes = entry.notes};
    for (const char c : lz_packed(Json::parse(own_json(rules)).dump(-1, ' ', true))) {
      if (c != '=') link += c == '+' ? '-' : c == '/' ? '_' : c;
    }
  }
  const ProgressFields fields = to_fields(entry);
  if (!fields.placed.empty()) link += "&placed=" + fields.placed;
  if (!fields.candidates.empty()) link += "&candidates=" + fields.candidates;
  if (entry.progress && !has_rules) link += fmt::format("&v={}", kVersion);
  return link;
}

}  // namespace

std::string_view find_foreign_link(std::string_view line, bool (*is_packed)(std::string_view)) {
  const std::string_view link = find_link(line, is_packed);
  return value_of(route_of(link), "puzzle") ? "" : link;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool escape = text[at] == '%' && at + 2 < text.size();
    const std::optional<std::uint32_t> byte =
        escape ? to_number(text.substr(at + 1, 2), 16) : std::nullopt;
    decoded += byte ? static_cast<char>(*byte) : text[at];
    if (byte) at += 2;
  }
  return decoded;
}

Fields parameters(std::string_view link) {
  Fields fields;
  for (const std::string_view part : words(link, kUrlSeparators)) {
    const std::size_t equals = part.find('=');
    if (equals == kNowhere) continue;
    fields.push_back({lower(part.substr(0, equals)), percent_decoded(part.substr(equals + 1))});
  }
  return fields;
}

std::string longest_part(std::string_view link) {
  std::string_view longest;
  for (const std::string_view part : words(link, kUrlSeparators)) {
    if (part.size() > longest.size()) longest = part;
  }
  return percent_decoded(longest);
}

const Codec kLink{.read = read_link, .write = to_route, .holds = Holds::Rules};

}  // namespace redgrid::formats
