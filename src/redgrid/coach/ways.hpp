#pragma once

// What someone who knows only some techniques can do in a position.

#include <functional>
#include <vector>

#include "redgrid/coach/rungs.hpp"

namespace redgrid::coach {

/// What the coach may assume and spend in a search for steps: less than a hint may.
Premises premises_for(const Grid& proper_givens, const Stop& stop);

/// The singles that would place this digit now.
Rungs singles_for(const Position& position, Candidate placement);
/// The singles that would place some digit now.
Rungs singles_in(const Position& position);

/// Makes the step's eliminations. A placement counts as that of its cell's other candidates.
void narrow_by(const Step& step, Position& position);

/// Makes every elimination that these rungs lead to, and places nothing. False if there is none.
bool eliminate_with(Rungs rungs, Position& position, const Premises& premises);

/// Goes as far as singles and these rungs lead.
void solve_with(Rungs rungs, Position& position, const Premises& premises);

/// Any one of these sets of techniques is enough, if all of it is seen. None holds another.
using Ways = std::vector<Rungs>;

/// A way for each of the rungs alone.
Ways each_of(Rungs rungs);
/// The rungs that occur in any of the ways.
Rungs rungs_in(const Ways& ways);

struct Routes {
  Ways ways;     ///< The shortest first.
  Rungs open;    ///< The basic rungs that eliminate something at the start, useful or not.
  Position end;  ///< With the eliminations of all the ways made.
};

/// The ways to reach a goal by eliminations alone. Every combination of the basic rungs is tried.
/// A higher rung is a way by itself if it gets there together with them. Rungs above the hard level
/// are tried only where nothing lower leads to a digit, and then just the first few that apply.
Routes routes_to(const std::function<bool(const Position&)>& is_goal, const Position& start,
                 const Premises& premises);
/// The goal is any single.
Routes routes_to_a_single(const Position& start, const Premises& premises);

/// Eliminations that a player writes one after another, and the steps that would explain them all.
class EliminationRun {
 public:
  /// Begins with the loss of a candidate that the position still has.
  EliminationRun(Candidate gone, const Position& position, const Premises& premises);

  /// The techniques whose steps explain it best. Empty if none does.
  Rungs credited() const { return credited_; }

  /// The basic techniques that were easier than any which explains its start, and also applied.
  Rungs passed_over() const { return passed_over_; }

  /// Takes in the next loss, before it is made. False if the run ends there.
  bool extend(Candidate gone, const Position& position);

  /// Call it once a loss is made: a step that is carried out in full explains the run better than
  /// one that is only begun.
  void weigh(const Position& position);

 private:
  std::vector<Step> steps_;
  Rungs credited_;
  Rungs passed_over_;
};

}  // namespace redgrid::coach
