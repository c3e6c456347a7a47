#include "redgrid/coach/run.hpp"

#include <algorithm>

#include "redgrid/board/lists.hpp"
#include "redgrid/logic/survey.hpp"

namespace redgrid::coach {
namespace {

bool is_finished(const Step& step, const Position& position) {
  return std::none_of(step.eliminations.begin(), step.eliminations.end(),
                      [&](Candidate gone) { return position.allows(gone); });
}

}  // namespace

Run::Run(Candidate gone, const Position& position, const Premises& premises) {
  Rungs open;
  Survey survey(position, premises);
  for (Rung rung : pattern_rungs() - kSingles) {
    // Nearly any elimination is also some chain, so the higher rungs get only what is left over.
    if (!credited_.empty() && technique_at(rung).level > Level::Hard) break;
    if (!(credited_ & kBasics).empty() && !kBasics.contains(rung)) break;
    for_each_step(technique_at(rung), survey, [&](const Step& step) {
      open.insert(rung);
      if (contains(step.eliminations, gone)) {
        steps_.push_back(step);
        credited_.insert(rung);
      }
      return Visit::Continue;
    });
  }
  if (!credited_.empty()) passed_over_ = open & kBasics & rungs_below(credited_.lowest());
}

/// Two small steps in a row can look like one large one. So a run ends once any of its steps is
/// finished, and the steps that go on then share its credit.
bool Run::extend(Candidate gone, const Position& position) {
  const bool ends = std::any_of(steps_.begin(), steps_.end(),
                                [&](const Step& step) { return is_finished(step, position); });
  std::erase_if(steps_, [&](const Step& step) { return !contains(step.eliminations, gone); });
  if (!ends && !steps_.empty()) return true;
  for (const Step& step : steps_) credited_.insert(rung_of(step.technique));
  return false;
}

void Run::weigh(const Position& position) {
  Rungs begun;
  Rungs finished;
  for (const Step& step : steps_) {
    (is_finished(step, position) ? finished : begun).insert(rung_of(step.technique));
  }
  credited_ = finished.empty() ? begun : finished;
}

}  // namespace redgrid::coach
