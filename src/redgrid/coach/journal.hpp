#pragma once

// A journal is JSON Lines, a game a line. A game only ever grows, and a move's number is its place
// in the list. Fields and kinds of move that are not known here are kept as they came.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "redgrid/base/message.hpp"
#include "redgrid/board/position.hpp"

namespace redgrid::coach {

inline constexpr std::size_t kMaxLineBytes = 4 << 20;

/// A move's `do`.
enum class MoveKind {
  Unknown,
  Place,
  Erase,
  Eliminate,
  Restore,
  Note,
  Colour,
  Paint,
  Link,
  Undo,
  Redo,
  Rewind,
  Reveal,
  Hint,
  Explain,
  Check,
  Guide,
  Assists,
  Drill,
  GiveUp,
  Abandon
};
inline constexpr auto kMoveKindNames =
    names_of<MoveKind>("", "place", "erase", "eliminate", "restore", "note", "colour", "paint",
                       "link", "undo", "redo", "rewind", "reveal", "hint", "explain", "check",
                       "guide", "assists", "drill", "give-up", "abandon");

/// A link's `kind`. With none, it is rubbed out.
enum class LinkKind { None, Strong, Weak };
inline constexpr auto kLinkKindNames = names_of<LinkKind>("", "strong", "weak");

struct Move {
  std::int64_t ms = 0;  ///< Playing time since the game began.
  MoveKind kind = MoveKind::Unknown;
  std::optional<Cell> cell;  ///< Only if it names a cell of this board.
  Digit digit = kBlank;      ///< Only if it names a digit of this board.
  std::string json;          ///< All of it.

  // The fields of some kinds. One of the wrong type counts as absent.
  std::string technique;   ///< Of a hint or a drill.
  int stage = 0;           ///< Of a hint, or the layer that a drill asked about.
  int count = 0;           ///< Of the acts that a rewind undoes.
  int colour = 0;          ///< From 1.
  bool on = false;         ///< Of a note, a colour, or guided fill.
  bool in_corner = false;  ///< Of a note, which is otherwise in the centre.
  bool right = false;      ///< Of a drill's answer.
  bool joined = false;     ///< It is undone together with the move before.
  bool is_own = true;      ///< False if it has a `by`: a hint or a link made it.
  std::optional<std::vector<std::string>> assists;  ///< Those that are on from here.
  std::optional<Candidate> to;                      ///< The other end of a link.
  LinkKind link = LinkKind::None;
  /// Of a hint that the player chose or asked for by name: the candidates whose fate it showed.
  std::optional<std::vector<Candidate>> told;
};

struct Game {
  /// A line without one gets an id from its start, however that is spelt, and its puzzle.
  std::string id;
  std::string started;
  Grid puzzle;
  std::int64_t ms = 0;   ///< Playing time so far.
  std::size_t from = 0;  ///< The number of the first of `moves`, in a line that continues a game.
  std::vector<Move> moves;
  std::string head;  ///< The fields that never change, as a JSON object.

  std::string needs;          ///< The technique that the puzzle was made for, if it says.
  bool is_repeat = false;     ///< The player had met the puzzle before.
  std::string pseudonym;      ///< Whose it is, in a class's export.
  std::size_t inherited = 0;  ///< The number of moves that a fork shares with another game.
  bool is_exercise = false;   ///< It has a `search`: its moves are answers about one, and no play.
  bool has_unknown_rules = false;  ///< So it was played by eye, and shows nothing.
};

struct JournalLine {
  std::size_t number = 0;  ///< From 1.
  std::optional<Game> game;
  Message problem;        ///< Why there is no game.
  std::string_view text;  ///< Of a game: its part of the text that was read.
};

/// Throws an Error that says what is wrong with the line.
Game read_game(std::string_view line);

/// Every line that is not blank. A damaged one does not affect the others, but what is no journal
/// at all counts as one line: binary data, or a long run of lines without a game.
std::vector<JournalLine> read_journal(std::string_view text);

/// The same a line at a time, for a journal whose games would not all fit into memory.
using LineTaker = std::function<void(JournalLine)>;
void read_journal(std::string_view text, const LineTaker& take);

/// A whole game's line, without its end, from `Game::head` and each `Move::json`.
std::string write_game(std::string_view head, std::int64_t ms,
                       const std::vector<std::string>& moves);
std::string write_game(const Game& game);

/// Whether two `Move::json` say the same, however their numbers are spelt.
bool same_move(std::string_view a, std::string_view b);

}  // namespace redgrid::coach
