#pragma once

// What `explain` and `hint` say about a puzzle, for the commands and the API alike.

#include <optional>
#include <string_view>
#include <vector>

#include "redgrid/formats/record.hpp"
#include "redgrid/logic/why_not.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::api {

/// Reads "r1c2=5" or "r1c2-5", as `sign` says. Throws an Error if it is not like that.
Candidate read_candidate(std::string_view name, char sign, const Shape& shape);

/// The whole solve from a position.
struct Explanation {
  Verdict verdict;
  std::optional<Hint> mistakes;        ///< What the player must mend before it can start.
  std::optional<Deduction> deduction;  ///< Set if the puzzle is proper and there are no mistakes.

  /// It has a grid only if the steps reach the end.
  Solution solution() const {
    if (deduction && deduction->solved()) return {verdict, deduction->end.grid()};
    return {verdict};
  }
};
Explanation explain(const formats::Entry& entry, const Stop& stop);
/// The same, where each single has its `ruled_out`, as a hint's does.
Explanation explain_with_ruled_out(const formats::Entry& entry, const Stop& stop);

struct Advice {
  Verdict verdict;
  std::optional<Hint> hint;  ///< Set unless the verdict leaves nothing to say.
};
/// Those with these ids or in these families, as in "singles,x-wing". The easiest come first.
std::vector<Technique> techniques_among(std::string_view names);
/// The next step, from the given rungs, or with none from all.
Advice advise(const formats::Entry& entry, Ladder ladder, const Stop& stop);
/// A hint whose steps are every instance of these techniques. They hold in each solution, so a
/// puzzle with several has them too.
Advice list_instances(const formats::Entry& entry, Ladder ladder, const Stop& stop);

/// Has an answer unless the advice is a verdict or a mistake, which come first.
struct Inquiry {
  Advice advice;
  std::optional<WhyNot> answer;
};
/// Why a candidate such as "r1c2=5" is not right. What the player wrote in its cell, or whether
/// they crossed it out, is set aside. Throws an Error if it names no cell that is to be filled.
Inquiry ask_why_not(const formats::Entry& entry, std::string_view candidate, Reach reach,
                    Ladder ladder, const Words& words, const Stop& stop);

}  // namespace redgrid::api
