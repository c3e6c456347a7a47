#include "redgrid/coach/journal.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/base/text.hpp"
#include "redgrid/board/notation.hpp"
#include "redgrid/coach/date.hpp"
#include "redgrid/formats/json.hpp"

namespace redgrid::coach {
namespace {

using Json = nlohmann::json;

/// A game of a variant has version 2, and its puzzle is a line of JSON.
int version_for(std::string_view puzzle) { return puzzle.starts_with('{') ? 2 : 1; }

constexpr std::size_t kLongestId = 64;
constexpr double kLargestCount = 1e12;
constexpr std::size_t kLongestRun = 100;
constexpr std::size_t kMostDamagedLines = 10'000;

const Json& field(const Json& object, const char* name) {
  static const Json absent;
  const auto found = object.find(name);
  return found == object.end() ? absent : *found;
}

std::string text_field(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_string()) throw Error(msg("'{field}' must be text", std::string(name)));
  return value.get<std::string>();
}

std::int64_t count_field(const Json& object, const char* name) {
  const Json& value = field(object, name);
  if (!value.is_number() || value < 0 || value > kLargestCount) {
    throw Error(msg("'{field}' must be a number, 0 or more", std::string(name)));
  }
  return value.get<std::int64_t>();
}

std::string text_or_none(const Json& value) {
  return value.is_string() ? value.get<std::string>() : std::string();
}

int count_or_zero(const Json& value) {
  const bool is_in_range = value.is_number() && value >= 0 && value <= kMaxLineBytes;
  return is_in_range && value == value.get<int>() ? value.get<int>() : 0;
}

std::optional<std::vector<std::string>> texts_in(const Json& value) {
  if (!value.is_array() || !all_of(value, std::mem_fn(&Json::is_string))) return std::nullopt;
  return value.get<std::vector<std::string>>();
}

std::optional<Candidate> other_end(const Json& link, const Shape& shape) {
  const std::optional<Cell> cell = cell_named(shape, text_or_none(field(link, "to_cell")));
  const Digit digit = count_or_zero(field(link, "to_digit"));
  if (!cell || digit == kBlank || digit > shape.size()) return std::nullopt;
  return Candidate{*cell, digit};
}

/// From names such as "r1c2=5" and "r1c2-5".
std::optional<std::vector<Candidate>> candidates_in(const Json& value, const Shape& shape) {
  const std::optional<std::vector<std::string>> names = texts_in(value);
  if (!names) return std::nullopt;
  std::vector<Candidate> candidates;
  for (const std::string& name : *names) {
    for (const char sign : {'=', '-'}) {
      if (const auto named = candidate_named(shape, name, sign)) candidates.push_back(*named);
    }
  }
  return candidates;
}

Move read_move(const Json& json, const Shape& shape) {
  const Digit digit = count_or_zero(field(json, "digit"));
  return {.ms = count_field(json, "ms"),
          .kind = kMoveKindNames.find(text_field(json, "do")).value_or(MoveKind::Unknown),
          .cell = cell_named(shape, text_or_none(field(json, "cell"))),
          .digit = digit <= shape.size() ? digit : kBlank,
          .json = json.dump(),
          .technique = text_or_none(field(json, "technique")),
          .stage = count_or_zero(field(json, "stage")),
          .count = count_or_zero(field(json, "count")),
          .colour = count_or_zero(field(json, "colour")),
          .on = field(json, "on") == true,
          .in_corner = field(json, "kind") == "corner",
          .right = field(json, "right") == true,
          .joined = field(json, "joined") == true,
          .is_own = field(json, "by").is_null(),
          .assists = texts_in(field(json, "on")),
          .to = other_end(json, shape),
          .link = kLinkKindNames.find(text_or_none(field(json, "kind"))).value_or(LinkKind::None),
          .told = candidates_in(field(json, "told"), shape)};
}

formats::Entry read_puzzle(std::string line) {
  const bool has_rules = version_for(line) == 2;
  if (!has_rules && line.size() > kMaxSize * kMaxSize) {
    throw Error(msg("'puzzle' is larger than the limit of {size}x{size}", kMaxSize));
  }
  try {
    if (has_rules) return formats::read_json_field(line, {.takes_unknown_rules = true});
    std::replace(line.begin(), line.end(), '0', '.');
    return {from_line(line)};
  } catch (const Error& error) {
    throw Error(msg("in 'puzzle', {problem}", error.message()));
  }
}

/// 64-bit FNV-1a. The page makes the same ids.
std::string fingerprint(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

std::string read_id(const Json& json, const Game& game) {
  if (field(json, "id").is_null()) {
    const std::string text = text_field(json, "puzzle");
    return fingerprint(in_utc(game.started).value_or(game.started) +
                       (version_for(text) == 2 ? text : to_line(game.puzzle)));
  }
  std::string id = text_field(json, "id");
  if (id.empty() || id.size() > kLongestId) {
    throw Error(msg("'id' must have 1 to {most} characters", kLongestId));
  }
  return id;
}

std::string_view take_line(std::string_view& text) {
  static constexpr Chars kLineEnds("\r\n");
  const std::string_view line = text.substr(0, kLineEnds.find_in(text));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

bool is_control(unsigned char byte) { return byte < '\t'; }

/// Damaged lines with no game between them.
struct DamagedRun {
  std::vector<JournalLine> lines;
  bool is_binary = false;
  bool ends_reading = false;

  void hand_to(const LineTaker& take) {
    if (is_binary || ends_reading || lines.size() > kLongestRun) {
      const std::size_t last = lines.back().number;
      Message& problem = lines.front().problem;
      if (is_binary) problem = msg("this is binary data, not a journal in UTF-8");
      if (lines.size() > 1)
        problem = msg("{problem}; no game follows up to line {line}", problem, last);
      if (ends_reading) {
        problem = msg("{problem}; after {most} damaged lines the rest is not read", problem,
                      kMostDamagedLines);
      }
      lines.resize(1);
    }
    for (JournalLine& line : lines) take(std::move(line));
  }
};

}  // namespace

Game read_game(std::string_view line) {
  if (line.size() > kMaxLineBytes)
    throw Error(msg("the line is longer than the limit of {size} MiB", kMaxLineBytes >> 20));
  formats::check_json(line);
  Json json = Json::parse(line, nullptr, false);
  if (!json.is_object()) throw Error(msg("it is not a JSON object"));
  const int version = version_for(text_or_none(field(json, "puzzle")));
  if (field(json, "version") != version) {
    throw Error(msg("'version' must be {version}; a later one needs a newer Redgrid", version));
  }

  std::string started = text_field(json, "started");
  const formats::Entry entry = read_puzzle(text_field(json, "puzzle"));
  Game game{.started = std::move(started), .puzzle = entry.givens};
  game.has_unknown_rules = entry.notes && !entry.notes->unknown_rules.empty();
  game.id = read_id(json, game);
  game.needs = text_or_none(field(json, "needs"));
  game.is_exercise = field(json, "search").is_object();
  game.pseudonym = text_or_none(field(json, "pseudonym"));
  game.is_repeat = field(json, "repeat") == true;
  game.inherited = count_or_zero(field(field(json, "fork"), "moves"));
  if (!field(json, "ms").is_null()) game.ms = count_field(json, "ms");
  if (!field(json, "from").is_null()) game.from = count_field(json, "from");
  if (!field(json, "moves").is_array()) throw Error(msg("'moves' must be a list"));
  game.moves.reserve(field(json, "moves").size());
  for (const Json& move : field(json, "moves")) {
    try {
      game.moves.push_back(read_move(move, game.puzzle.shape()));
    } catch (const Error& error) {
      throw Error(
          msg("in move {number}, {problem}", game.from + game.moves.size(), error.message()));
    }
    game.ms = std::max(game.ms, game.moves.back().ms);
  }

  for (const char* name : {"version", "ms", "from", "moves"}) json.erase(name);
  json["id"] = game.id;
  game.head = json.dump();
  return game;
}

void read_journal(std::string_view text, const LineTaker& take) {
  std::size_t damaged = 0;
  DamagedRun run;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    std::optional<Game> game;
    try {
      game = read_game(line);
    } catch (const Error& error) {
      run.lines.push_back({.number = number, .problem = error.message()});
      run.is_binary = run.is_binary || std::any_of(line.begin(), line.end(), is_control);
      run.ends_reading = ++damaged == kMostDamagedLines;
      if (run.ends_reading) break;
      continue;
    }
    std::exchange(run, {}).hand_to(take);
    take({.number = number, .game = std::move(game), .text = line});
  }
  run.hand_to(take);
}

std::vector<JournalLine> read_journal(std::string_view text) {
  std::vector<JournalLine> lines;
  read_journal(text, [&](JournalLine line) { lines.push_back(std::move(line)); });
  return lines;
}

std::string write_game(std::string_view head, std::int64_t ms,
                       const std::vector<std::string>& moves) {
  const bool may_have_rules = contains(head, R"("puzzle":"{)");
  const int version = may_have_rules ? version_for(text_field(Json::parse(head), "puzzle")) : 1;
  return fmt::format(R"({{"version":{},{},"ms":{},"moves":[{}]}})", version,
                     head.substr(1, head.size() - 2), ms, fmt::join(moves, ","));
}

std::string write_game(const Game& game) {
  std::vector<std::string> moves;
  moves.reserve(game.moves.size());
  for (const Move& move : game.moves) moves.push_back(move.json);
  return write_game(game.head, game.ms, moves);
}

bool same_move(std::string_view a, std::string_view b) {
  return a == b || Json::parse(a) == Json::parse(b);
}

}  // namespace redgrid::coach
