#include "app/store/journals.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "redgrid/board/error.hpp"

namespace redgrid::store {
namespace {

/// Each letter is a kind of move.
coach::Game game(std::string_view id, std::string_view letters, int from = 0) {
  std::vector<std::string> moves;
  for (char letter : letters) moves.push_back(fmt::format(R"({{"ms":1,"do":"{}"}})", letter));
  return coach::read_game(fmt::format(
      R"({{"version":1,"id":"{}","started":"","puzzle":"..3434122143432.","from":{},"moves":[{}]}})",
      id, from, fmt::join(moves, ",")));
}

class JournalsTest : public testing::Test {
 protected:
  ~JournalsTest() override { std::filesystem::remove_all(folder); }

  Outcome add(const coach::Game& game) { return journals.add(key, {game}).games.at(0).outcome; }

  /// "a:xy b:z"
  std::string stored() {
    std::string text;
    for (const coach::JournalLine& line : coach::read_journal(journals.text(key))) {
      text += (text.empty() ? "" : " ") + line.game->id + ':';
      for (const coach::Move& move : line.game->moves) text += move.kind;
    }
    return text;
  }

  std::string key = fresh_key();
  std::filesystem::path folder = std::filesystem::temp_directory_path() / fresh_key();
  Journals journals{folder, 1000};
};

TEST_F(JournalsTest, OverlappingAndRepeatedPiecesMakeOneGame) {
  for (const auto& piece : {game("a", "uv"), game("a", "vwx", 1), game("a", "u"), game("a", "y", 4),
                            game("a", "vwx", 1), game("a", "", 5)}) {
    EXPECT_EQ(add(piece), Outcome::Stored);
  }
  EXPECT_EQ(stored(), "a:uvwxy");
  EXPECT_EQ(journals.changes(key, 0, 1000).revision, 3);
}

TEST_F(JournalsTest, AGapOrAConflictChangesNothing) {
  add(game("a", "uv"));
  coach::Game other_puzzle = game("a", "uvw");
  other_puzzle.puzzle.set(0, 1);
  EXPECT_EQ(add(game("a", "x", 3)), Outcome::Gap);
  EXPECT_EQ(add(game("b", "x", 1)), Outcome::Gap);
  EXPECT_EQ(add(game("a", "xyz", 1)), Outcome::Conflict);
  EXPECT_EQ(add(other_puzzle), Outcome::Conflict);
  EXPECT_EQ(stored(), "a:uv");
}

TEST_F(JournalsTest, ChangesComeInPiecesAndOnlyOnce) {
  for (const auto& piece : {game("a", "u"), game("b", "u"), game("a", "uv")}) add(piece);
  const Changes first = journals.changes(key, 0, 1);
  const Changes second = journals.changes(key, first.revision, 1);
  EXPECT_EQ(coach::read_game(first.lines.at(0)).id, "b");
  EXPECT_EQ(coach::read_game(second.lines.at(0)).moves.size(), 2);
  EXPECT_TRUE(first.more && !second.more);
  EXPECT_TRUE(journals.changes(key, second.revision, 1).lines.empty());
}

TEST_F(JournalsTest, DeletingIsCountedFreesTheQuotaAndRevokesTheLink) {
  const std::string many(40, 'x');
  const std::string link = journals.new_link(key);
  EXPECT_EQ(add(game("a", many)), Outcome::Stored);
  EXPECT_EQ(add(game("b", many)), Outcome::Full);
  EXPECT_EQ(journals.key_behind(link), key);
  EXPECT_EQ(journals.erase(key).deletions, 1);
  EXPECT_EQ(journals.key_behind(link), std::nullopt);
  EXPECT_FALSE(journals.changes(key, 0, 1).more);
  EXPECT_EQ(add(game("b", many)), Outcome::Stored);
  EXPECT_EQ(stored(), "b:" + many);
}

TEST_F(JournalsTest, RefusesADatabaseFromANewerVersion) {
  open_database(folder / "new")->exec("PRAGMA user_version = 1000");
  EXPECT_THAT([&] { open_database(folder / "new"); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("newer Redgrid")));
}

}  // namespace
}  // namespace redgrid::store
