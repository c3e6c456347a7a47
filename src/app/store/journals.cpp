#include "app/store/journals.hpp"

#include <algorithm>
#include <random>

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include "redgrid/board/notation.hpp"

namespace redgrid::store {
namespace {

using SQLite::Database;
using SQLite::Statement;
using SQLite::Transaction;
using Integer = std::int64_t;

constexpr std::size_t kKeyLength = 32;
constexpr auto kWriting = SQLite::TransactionBehavior::IMMEDIATE;

/// A statement with its parameters bound.
struct Query : Statement {
  template <class... Values>
  Query(Database& database, const char* sql, const Values&... values) : Statement(database, sql) {
    SQLite::bind(*this, values...);
  }
  Integer integer(int column) const { return getColumn(column).getInt64(); }
  std::string text(int column) const { return getColumn(column).getString(); }
};

struct Player {
  Integer row;
  Edition edition;
  Integer revision;
  Integer bytes;
};

/// A key that is not known makes a new player. A browser sends one cookie to every port of a host,
/// so a key may well come from another server.
Player player_with(Database& database, const std::string& key) {
  Query found(database,
              "SELECT player, journal, deletions, revision, bytes FROM players WHERE key = ?", key);
  if (found.executeStep()) {
    return {
        found.integer(0), {found.text(1), found.integer(2)}, found.integer(3), found.integer(4)};
  }
  const std::string journal = fresh_key();
  Query(database, "INSERT INTO players (key, journal) VALUES (?, ?)", key, journal).exec();
  return {database.getLastInsertRowid(), {journal}, 0, 0};
}

std::vector<std::string> moves_of(Database& database, Integer game, Integer from = 0) {
  Query rows(database, "SELECT move FROM moves WHERE game = ? AND number >= ? ORDER BY number",
             game, from);
  std::vector<std::string> moves;
  while (rows.executeStep()) moves.push_back(rows.text(0));
  return moves;
}

/// From a row that begins with game, head and ms.
std::string line_of(Database& database, const Query& row) {
  return coach::write_game(row.text(1), row.integer(2), moves_of(database, row.integer(0)));
}

struct StoredGame {
  Integer row = 0;  ///< 0 if there is none.
  std::string puzzle;
  Integer ms = 0;
  std::size_t length = 0;
};

StoredGame find_game(Database& database, const Player& player, const std::string& id) {
  Query found(database, "SELECT game, puzzle, ms, length FROM games WHERE player = ? AND id = ?",
              player.row, id);
  if (!found.executeStep()) return {};
  return {found.integer(0), found.text(1), found.integer(2),
          static_cast<std::size_t>(found.integer(3))};
}

bool contradicts(Database& database, const StoredGame& stored, const coach::Game& game) {
  if (stored.puzzle != to_line(game.puzzle)) return true;
  const std::vector<std::string> known =
      moves_of(database, stored.row, static_cast<Integer>(game.from));
  for (std::size_t i = 0; i < std::min(known.size(), game.moves.size()); ++i) {
    if (!coach::same_move(known[i], game.moves[i].json)) return true;
  }
  return false;
}

Receipt add_game(Database& database, Player& player, const coach::Game& game, Integer quota) {
  StoredGame stored = find_game(database, player, game.id);
  const bool is_new = stored.row == 0;
  if (game.from > stored.length) return {Outcome::Gap, stored.length};
  if (!is_new && contradicts(database, stored, game)) return {Outcome::Conflict, stored.length};

  const std::span fresh =
      std::span(game.moves).subspan(std::min(stored.length - game.from, game.moves.size()));
  if (!is_new && fresh.empty() && game.ms <= stored.ms) return {Outcome::Stored, stored.length};
  Integer bytes = is_new ? std::ssize(game.head) : 0;
  for (const coach::Move& move : fresh) bytes += std::ssize(move.json);
  if (player.bytes + bytes > quota) return {Outcome::Full, stored.length};

  if (is_new) {
    Query(database, "INSERT INTO games (player, id, puzzle, head) VALUES (?, ?, ?, ?)", player.row,
          game.id, to_line(game.puzzle), game.head)
        .exec();
    stored.row = database.getLastInsertRowid();
  }
  Statement insert(database, "INSERT INTO moves VALUES (?, ?, ?)");
  for (const coach::Move& move : fresh) {
    SQLite::bind(insert, stored.row, static_cast<Integer>(stored.length++), move.json);
    insert.exec();
    insert.reset();
  }
  player.bytes += bytes;
  Query(database, "UPDATE games SET ms = max(ms, ?), length = ?, revision = ? WHERE game = ?",
        game.ms, static_cast<Integer>(stored.length), ++player.revision, stored.row)
      .exec();
  Query(database, "UPDATE players SET revision = ?, bytes = ? WHERE player = ?", player.revision,
        player.bytes, player.row)
      .exec();
  return {Outcome::Stored, stored.length};
}

}  // namespace

std::string fresh_key() {
  std::random_device device("/dev/urandom");
  std::string key;
  while (key.size() < kKeyLength) key += fmt::format("{:08x}", device());
  return key;
}

bool is_key(std::string_view text) {
  return text.size() == kKeyLength &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Journals::Journals(const std::filesystem::path& folder, std::int64_t quota)
    : database_(open_database(folder)), quota_(quota) {}

Journals::~Journals() = default;

Receipts Journals::add(const std::string& key, const std::vector<coach::Game>& games) {
  const std::scoped_lock lock(mutex_);
  Transaction transaction(*database_, kWriting);
  Player player = player_with(*database_, key);
  Receipts receipts{player.edition};
  for (const coach::Game& game : games) {
    receipts.games.push_back(add_game(*database_, player, game, quota_));
  }
  transaction.commit();
  return receipts;
}

Changes Journals::changes(const std::string& key, std::int64_t since, std::size_t most_bytes) {
  const std::scoped_lock lock(mutex_);
  Transaction transaction(*database_, kWriting);
  const Player player = player_with(*database_, key);
  Changes changes{.edition = player.edition, .revision = player.revision};
  Query rows(*database_,
             "SELECT game, head, ms, revision FROM games WHERE player = ? AND revision > ? "
             "ORDER BY revision",
             player.row, since);
  for (std::size_t bytes = 0; bytes < most_bytes && rows.executeStep();) {
    bytes += changes.lines.emplace_back(line_of(*database_, rows)).size();
    changes.revision = rows.integer(3);
  }
  rows.reset();
  changes.more = changes.revision < player.revision;
  transaction.commit();
  return changes;
}

std::string Journals::text(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  Query rows(*database_,
             "SELECT game, head, ms FROM games JOIN players USING (player) WHERE key = ? "
             "ORDER BY game",
             key);
  std::string text;
  while (rows.executeStep()) text += line_of(*database_, rows) + '\n';
  return text;
}

Edition Journals::erase(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  Transaction transaction(*database_, kWriting);
  Player player = player_with(*database_, key);
  Query(*database_, "DELETE FROM games WHERE player = ?", player.row).exec();
  Query(*database_, "UPDATE players SET link = NULL, bytes = 0, deletions = ? WHERE player = ?",
        ++player.edition.deletions, player.row)
      .exec();
  transaction.commit();
  database_->exec("PRAGMA wal_checkpoint(TRUNCATE)");  // The log still held the games.
  return player.edition;
}

std::string Journals::new_link(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  Transaction transaction(*database_, kWriting);
  std::string link = fresh_key();
  Query(*database_, "UPDATE players SET link = ? WHERE player = ?", link,
        player_with(*database_, key).row)
      .exec();
  transaction.commit();
  return link;
}

std::optional<std::string> Journals::key_behind(const std::string& link) {
  const std::scoped_lock lock(mutex_);
  Query found(*database_, "SELECT key FROM players WHERE link = ?", link);
  return found.executeStep() ? std::optional(found.text(0)) : std::nullopt;
}

}  // namespace redgrid::store
