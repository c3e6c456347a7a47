#include "redgrid/coach/intake.hpp"

#include <map>
#include <memory>

#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"

namespace redgrid::coach {
namespace {

/// Moves take several times the room of their text. So in a longer journal each game is read twice,
/// and only one is ever held.
constexpr std::size_t kLongestHeld = 256 << 10;

/// Where a game stands in a journal.
struct Entry {
  Day day;
  std::size_t line = 0;
  std::size_t moves = 0;
  std::string_view text;
  std::shared_ptr<const Game> game;  ///< If it is held.
};

/// The longest copy of each game, oldest first. One with no date follows the one before it.
/// A search exercise says nothing of a player's skills, and is left out.
std::vector<Entry> contents_of(std::string_view journal, std::vector<Problem>& problems) {
  std::vector<Entry> entries;
  std::map<std::string, std::size_t> place_of_id;
  read_journal(journal, [&](JournalLine line) {
    if (line.game && line.game->is_exercise) return;
    if (!line.game || line.game->from > 0) {
      return problems.push_back(
          {line.number, line.game ? msg("it holds only the end of a game") : line.problem});
    }
    const std::size_t moves = line.game->moves.size();
    const auto [place, is_new] = place_of_id.emplace(line.game->id, entries.size());
    if (is_new) {
      const Day last = entries.empty() ? 0 : entries.back().day;
      entries.push_back({read_date(line.game->started).value_or(last)});
    }
    if (Entry& entry = entries[place->second]; is_new || moves > entry.moves) {
      entry = {entry.day, line.number, moves, line.text};
      if (journal.size() <= kLongestHeld)
        entry.game = std::make_shared<Game>(std::move(*line.game));
    }
  });
  sort_lightest_first(entries, [](const Entry& entry) { return entry.day; });
  return entries;
}

}  // namespace

std::vector<Problem> for_each_evidence(std::string_view journal,
                                       const std::function<void(Evidence)>& take,
                                       const Stop& stop) {
  std::vector<Problem> problems;
  for (const Entry& entry : contents_of(journal, problems)) {
    const auto game = entry.game ? entry.game : std::make_shared<Game>(read_game(entry.text));
    if (game->has_unknown_rules) continue;
    std::optional<Evidence> evidence = evidence_in(*game, stop);
    if (stop.requested()) break;
    if (evidence) {
      take(std::move(*evidence));
    } else {
      problems.push_back(
          {entry.line, msg("the game's puzzle is not proper, or is larger than 16x16")});
    }
  }
  sort_lightest_first(problems, [](const Problem& problem) { return problem.line; });
  return problems;
}

std::vector<Problem> take_in_journal(Profile& profile, std::string_view journal, const Stop& stop) {
  std::string whose;
  const auto take = [&](const Evidence& evidence) {
    if (whose.empty()) whose = evidence.pseudonym;
    if (!evidence.pseudonym.empty() && evidence.pseudonym != whose) {
      throw Error(
          msg("this journal has the games of several students; keep only the lines with "
              "one 'pseudonym'"));
    }
    profile.take_in(evidence);
  };
  return for_each_evidence(journal, take, stop);
}

}  // namespace redgrid::coach
