#pragma once

// Marking by replay. Nothing but the student's answers is taken on trust.

#include <optional>
#include <vector>

#include "redgrid/exercise/judge.hpp"

namespace redgrid::exercise {

struct Attempt {
  std::size_t answer;  ///< Its place among those that were given.
  std::optional<Fault> fault;
};

struct Mistake {
  std::size_t question;
  MistakeKind kind;
};

struct Mark {
  std::size_t questions = 0;
  std::size_t answered = 0;       ///< The questions that are over.
  std::size_t right = 0;          ///< Those that were right at the first try.
  std::size_t next = 0;           ///< The first that is not over, or else `questions`.
  std::vector<Mistake> mistakes;  ///< One kind on one question counts once.
  std::vector<Attempt> attempts;  ///< The answers that counted.

  bool finished() const { return answered == questions; }
};

/// A search is answered in order, and each question until it is right or has been shown. Predict's
/// questions may come in any order, and each is over after one answer. Any other answer, or one
/// that does not fit its question, counts for nothing. If stopped, the mark is incomplete.
Mark mark(const Script& script, const std::vector<Answer>& answers, const Stop& stop = {});

}  // namespace redgrid::exercise
