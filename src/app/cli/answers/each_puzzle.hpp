#pragma once

// The frame of every command that reads puzzles and answers each: it streams, uses all cores, keeps
// the order and reports unreadable records.

#include <functional>
#include <span>

#include "app/cli/answers/results.hpp"
#include "app/cli/io/input.hpp"
#include "redgrid/api/operations/operations.hpp"
#include "redgrid/search/diagnosis.hpp"

namespace redgrid::cli {

inline const formats::Columns kNoColumns;

/// One puzzle to answer.
struct Question {
  const formats::Entry& entry;
  Stop stop;
  Results& results;
  /// Writes out the results so far. Only for an endless answer.
  std::function<void(Results&)> flush;
  Language language;
  std::string_view source;  ///< With the line, where a message says that the puzzle is from.
  std::uint64_t line = 0;
  const formats::Columns& columns = kNoColumns;  ///< If the input's options keep them.

  Words words() const { return {entry.givens.shape(), entry.alphabet, language}; }

  /// Adds an object, with the puzzle as its first field.
  void answer(const api::Json& fields) const;
  /// Adds a verdict in whichever form the results have.
  void answer(Verdict verdict) const;
  /// Adds a verdict and the reasons for it, in whichever form the results have.
  void answer(const Diagnosis& diagnosis) const;
  /// Says so on standard error if the outcome suggests that the puzzle has a hidden rule.
  void warn_of(const Solution& found) const;
  /// For a person who did not ask why: adds as much of a diagnosis as a moment allows.
  void answer_and_say_why(Verdict verdict) const;
};

/// Of an answer as text.
enum class Length {
  Line,
  Paragraph,  ///< Blank lines part the answers.
  Endless,    ///< The same, and it may be too long for memory.
};

struct Answerer {
  /// The JSON fields for `--csv`.
  std::vector<std::string> columns;
  /// Further fields that only some of its JSON has, and that no kept column may pass for.
  std::vector<std::string> fields;
  /// Slow preparation, which waits until the inputs and the output are known to be good.
  std::function<void()> prepare;
  std::function<void(const Question&)> one;
  /// A faster way for plain 9x9 puzzles, if there is one. It is never asked for Form::Board, and
  /// cannot time each puzzle, so with `--timeout` only one that is instant should be given.
  std::function<void(std::span<const PackedGrid>, const Stop&, Results&)> many;
  Length length = Length::Line;
};

/// For `fields`, where a command's JSON is an operation's response.
std::vector<std::string> fields_of(const api::Operation& operation);

/// For `many`, to write what it has found as `one` would: calls `write` with each index.
void for_each_question(std::span<const PackedGrid> puzzles, Results& results,
                       const std::function<void(std::size_t, const Question&)>& write);

struct PuzzleArguments {
  InputArguments input;
  BatchArguments batch;
  bool keep_columns = false;
  std::optional<std::string> skills;   ///< A skill file, if the command takes one.
  std::optional<std::string> journal;  ///< Likewise.
  Language language;                   ///< If the command has that option.

  std::vector<std::string> files_read() const;
  /// Whether a person is reading the results as they come.
  bool is_interactive() const;
};

std::vector<Option> puzzle_options(PuzzleArguments& arguments, bool has_columns = true);

Status answer_each(const PuzzleArguments& arguments, const Answerer& answerer);

/// Ok for a puzzle that was solved and, if anyone asked, is proper.
inline Status status_of(Verdict verdict) {
  return verdict == Verdict::Unique || verdict == Verdict::Solved ? Status::Ok : Status::Unsolved;
}

}  // namespace redgrid::cli
