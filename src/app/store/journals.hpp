#pragma once

// Every player's journal. Games only grow, so storing the same moves twice changes nothing.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "app/store/database.hpp"
#include "redgrid/board/names.hpp"
#include "redgrid/coach/journal.hpp"

namespace redgrid::store {

/// A secret of 128 random bits, in hexadecimal. Whoever holds a player's key is that player.
std::string fresh_key();
bool is_key(std::string_view text);

/// Tells a device whether what it remembers about the server's copy still holds.
struct Edition {
  std::string journal;
  std::int64_t deletions = 0;
};

enum class Outcome {
  Stored,    ///< All its moves are there, perhaps from before.
  Gap,       ///< It continues from moves that are not there.
  Conflict,  ///< The game with this id has another puzzle, or other moves.
  Full,      ///< The player has no room left.
};
inline constexpr auto kOutcomeNames = names_of<Outcome>("stored", "gap", "conflict", "full");

struct Receipt {
  Outcome outcome;
  std::size_t moves = 0;  ///< How many the stored game now has.
};

struct Receipts {
  Edition edition;
  std::vector<Receipt> games;
};

struct Changes {
  Edition edition;
  std::vector<std::string> lines;  ///< Whole games, the one that changed last at the end.
  std::int64_t revision = 0;       ///< Ask from here next time.
  bool more = false;
};

/// May be used from any thread. What a call has returned from is on the disk.
class Journals {
 public:
  /// `quota` is in bytes for each player.
  explicit Journals(const std::filesystem::path& folder, std::int64_t quota = 256 << 20);
  ~Journals();

  Receipts add(const std::string& key, const std::vector<coach::Game>& games);

  /// The games that have changed after that revision, until they pass `most_bytes`.
  Changes changes(const std::string& key, std::int64_t since, std::size_t most_bytes);

  /// All games as JSON Lines, in the order in which they arrived.
  std::string text(const std::string& key);

  /// Deletes the games, and revokes the private link.
  Edition erase(const std::string& key);

  /// A token for a private link, which takes the place of any earlier one.
  std::string new_link(const std::string& key);
  std::optional<std::string> key_behind(const std::string& link);

 private:
  std::unique_ptr<SQLite::Database> database_;
  std::int64_t quota_;
  std::mutex mutex_;
};

}  // namespace redgrid::store
