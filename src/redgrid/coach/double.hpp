#pragma once

// A player's double: a solver that takes the easiest step that it sees, and is as quick over it as
// they are. Where it sees none it stalls, and a hint takes it to the next digit.

#include <functional>
#include <optional>
#include <vector>

#include "redgrid/coach/profile.hpp"
#include "redgrid/logic/survey.hpp"

namespace redgrid::coach {

/// The step of this technique that the double sees in the surveyed position, if any.
using Eye = std::function<std::optional<Step>(Rung, Survey&)>;

/// The plainest instance that passes the test, for making an Eye.
std::optional<Step> first_step(Rung rung, Survey& survey,
                               const std::function<bool(const Step&)>& is_seen = {});

struct Act {
  Step step;
  double seconds;  ///< Since the start, once the step is taken.
  bool is_hinted;
  /// The double stalled before this step. This is the position just after its last digit.
  std::optional<Position> stall;
};

class Double {
 public:
  /// The profile and the puzzle must outlive it.
  Double(const Profile& profile, const ProperPuzzle& puzzle, const Stop& stop = {});

  /// One solve. Nothing if it was stopped, or if even a hint finds no way on.
  ///
  /// Hints are costly, so each is remembered: a later solve that stalls with the same digits placed
  /// goes on just as the first did, from the first one's candidates.
  std::optional<std::vector<Act>> solve(const Eye& eye);

  /// How many hints and searches above the hard level it has made, which is most of its work.
  int costly_searches() const { return costly_searches_; }

 private:
  struct Help {
    Position from;
    std::vector<Step> steps;
  };

  std::optional<Step> look(const Position& position, const Eye& eye);
  const Help& help_in(const Position& position);
  double seconds_for(const Step& step, const Position& position) const;

  const Profile& profile_;
  const ProperPuzzle& puzzle_;
  const Premises premises_;
  const Rungs repertoire_;
  std::vector<Help> helps_;
  int costly_searches_ = 0;
};

}  // namespace redgrid::coach
