#pragma once

// What `explain` and `hint` say about a player's position, for the commands and the API alike.

#include <optional>

#include "redgrid/formats/record.hpp"
#include "redgrid/logic/hint.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::api {

/// The whole solve from a position.
struct Explanation {
  Verdict verdict;
  std::optional<Hint> mistakes;        ///< What the player must mend before it can start.
  std::optional<Deduction> deduction;  ///< Set if the puzzle is proper and there are no mistakes.
};
Explanation explain(const formats::Entry& entry, const Stop& stop);

struct Advice {
  Verdict verdict;
  std::optional<Hint> hint;  ///< Set unless the verdict leaves nothing to say.
};
/// The next step, from the given rungs.
Advice advise(const formats::Entry& entry, Ladder ladder, const Stop& stop);
/// A hint whose steps are every instance of these techniques. They hold in each solution, so a
/// puzzle with several has them too.
Advice list_instances(const formats::Entry& entry, Ladder ladder, const Stop& stop);

}  // namespace redgrid::api
