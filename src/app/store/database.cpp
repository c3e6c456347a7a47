#include "app/store/database.hpp"

#include <array>
#include <cstdlib>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "redgrid/board/error.hpp"

namespace redgrid::store {
namespace {

constexpr int kBusyMilliseconds = 5000;

/// Entry i takes a database from version i to i + 1. Add to the end, and never change one.
constexpr std::array kMigrations{R"(
  CREATE TABLE players (
    player    INTEGER PRIMARY KEY,
    key       TEXT NOT NULL UNIQUE,        -- the cookie
    link      TEXT UNIQUE,                 -- the token of the latest private link
    journal   TEXT NOT NULL,               -- a name for the journal that is no secret
    deletions INTEGER NOT NULL DEFAULT 0,
    revision  INTEGER NOT NULL DEFAULT 0,  -- rises with each change to a game
    bytes     INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE games (
    game     INTEGER PRIMARY KEY,
    player   INTEGER NOT NULL REFERENCES players,
    id       TEXT NOT NULL,
    puzzle   TEXT NOT NULL,
    head     TEXT NOT NULL,
    ms       INTEGER NOT NULL DEFAULT 0,
    length   INTEGER NOT NULL DEFAULT 0,   -- in moves
    revision INTEGER NOT NULL DEFAULT 0,   -- the player's, when it last changed
    UNIQUE (player, id)
  );
  CREATE INDEX games_by_revision ON games (player, revision);
  CREATE TABLE moves (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move   TEXT NOT NULL,
    PRIMARY KEY (game, number)
  ) WITHOUT ROWID;
)"};

std::size_t version_of(SQLite::Database& database) {
  const std::size_t version = database.execAndGet("PRAGMA user_version").getUInt();
  if (version > kMigrations.size()) throw Error("a newer Redgrid wrote it");
  return version;
}

void migrate(SQLite::Database& database) {
  SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
  for (std::size_t version = version_of(database); version < kMigrations.size(); ++version) {
    database.exec(kMigrations[version]);
    database.exec(fmt::format("PRAGMA user_version = {}", version + 1));
  }
  transaction.commit();
}

/// The file holds the players' keys. SQLite gives its log the same permissions.
void create_privately(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  close(descriptor);
}

std::filesystem::path folder_from(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path default_folder() {
  if (const auto data = folder_from("XDG_DATA_HOME"); data.is_absolute()) return data / "redgrid";
  const std::filesystem::path home = folder_from("HOME");
  if (home.empty()) throw Error("there is no home folder to keep games in; name one with --data");
#ifdef __APPLE__
  return home / "Library/Application Support/redgrid";
#else
  return home / ".local/share/redgrid";
#endif
}

std::unique_ptr<SQLite::Database> open_database(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "redgrid.sqlite";
  const auto unusable = [&](const std::string& why) {
    return Error(fmt::format("cannot keep games in {}: {} (--data names another folder)",
                             file.string(), why));
  };
  try {
    std::filesystem::create_directories(folder);
    create_privately(file);
    auto database = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE,
                                                       kBusyMilliseconds);
    version_of(*database);  // Before anything is written.
    database->exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    migrate(*database);
    return database;
  } catch (const std::system_error& error) {
    throw unusable(error.code().message());
  } catch (const std::runtime_error& error) {
    throw unusable(error.what());
  }
}

}  // namespace redgrid::store
