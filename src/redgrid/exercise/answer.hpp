#pragma once

// What a student answers, and the ways in which that can be wrong.

#include <optional>
#include <vector>

#include "redgrid/base/message.hpp"
#include "redgrid/exercise/script.hpp"

namespace redgrid::exercise {

/// What becomes of a new node. The first three break a rule of the puzzle.
enum class Fate { Clash, NoCandidate, NoPlace, Bound, Live, Solution };
inline constexpr auto kFateNames =
    names_of<Fate>("clash", "no-candidate", "no-place", "bound", "live", "solution");

/// Those that a node can meet in this exercise.
std::vector<Fate> fates_in(const Exercise& exercise);

/// Each question reads only its own fields. Cells and digits must be those of the board.
struct Answer {
  std::size_t question = 0;  ///< Its place in the script.
  bool show = false;         ///< The student asks to be shown.

  std::optional<NodeId> node;
  std::optional<Cell> cell;  ///< To branch on, or that shows a clash or has no candidate.
  std::optional<DigitSet> digits;
  std::optional<Fate> fate;
  std::optional<Digit> digit;  ///< That has no place.
  std::optional<int> bound;    ///< When maximising, of a node that breaks no rule.
  std::optional<std::vector<NodeId>> nodes;
  std::optional<bool> dies;
};

/// Whether it has all that the question asks for, and names only nodes that were live.
bool is_answer_to(const Script& script, const Question& question, const Answer& answer);

/// The answer in words. It must be one to the question.
Message said(const Script& script, const Question& question, const Answer& answer);

enum class MistakeKind {
  WrongOrder,
  WrongTie,
  WrongCell,
  MissedChild,
  ExtraChild,
  MissedDeadEnd,
  FalseDeadEnd,
  WrongReason,
  MissedSolution,
  FalseSolution,
  WrongBound,
  MissedPrune,
  FalsePrune,
  Shown,
};
/// These are stored and exported, so they never change.
inline constexpr auto kMistakeNames =
    names_of<MistakeKind>("wrong-order", "wrong-tie", "wrong-cell", "missed-child", "extra-child",
                          "missed-dead-end", "false-dead-end", "wrong-reason", "missed-solution",
                          "false-solution", "wrong-bound", "missed-prune", "false-prune", "shown");

/// "Kept a node that breaks a rule"
Message label_of(MistakeKind kind);

}  // namespace redgrid::exercise
