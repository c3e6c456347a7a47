#pragma once

// Whether one answer is right, and if not, why not.

#include <optional>

#include "redgrid/exercise/answer.hpp"

namespace redgrid::exercise {

struct Fault {
  MistakeKind kind;
  Message reason;  ///< What is wrong with this answer, which need not give the right one away.
};

/// Nothing if it is right. A node may have several reasons to die, and any true one will do.
/// It must be an answer to the question.
std::optional<Fault> fault_in(const Script& script, const Question& question, const Answer& answer);

/// What the search itself does at this question, in words.
Message right_answer(const Script& script, const Question& question);

}  // namespace redgrid::exercise
