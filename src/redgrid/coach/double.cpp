#include "redgrid/coach/double.hpp"

#include <algorithm>
#include <utility>

#include "redgrid/logic/hint.hpp"

namespace redgrid::coach {
namespace {

/// A usual time is a geometric mean, but a game takes the sum of its steps, slow ones included.
/// This is the median ratio among Nam and McClelland's learners, in their last 32 right answers.
constexpr double kMeanOverUsual = 1.09;

/// Nearly any elimination is also some chain, so the small masteries that every player is granted
/// in the many higher techniques would add up to an expert. Those count only once they are shown.
Rungs repertoire_of(const Profile& profile) {
  constexpr double kShown = 0.3;
  return rungs_up_to(Level::Hard) | (profile.with_mastery(kShown) & pattern_rungs());
}

/// As long as a pause must be for the coach to call it a stall.
double stall_seconds(const Profile& profile) {
  return std::max(60.0, 8 * profile.fluency.seconds_for(kHiddenSingle));
}

}  // namespace

std::optional<Step> first_step(Rung rung, Survey& survey,
                               const std::function<bool(const Step&)>& is_seen) {
  std::optional<Step> seen;
  for_each_step(technique_at(rung), survey, [&](const Step& step) {
    if (!is_seen || is_seen(step)) seen = step;
    return seen ? Visit::Stop : Visit::Continue;
  });
  return seen;
}

Double::Double(const Profile& profile, const ProperPuzzle& puzzle, const Stop& stop)
    : profile_(profile),
      puzzle_(puzzle),
      premises_{.proper_givens = &puzzle.givens(), .stop = stop},
      repertoire_(repertoire_of(profile)) {}

std::optional<std::vector<Act>> Double::solve(const Eye& eye) {
  std::vector<Act> acts;
  Position position(puzzle_.givens());
  Position after_digit = position;
  double seconds = 0;
  const auto take = [&](Step step, bool is_hinted, std::optional<Position> stall) {
    seconds += seconds_for(step, position);
    apply(step, position);
    if (!step.placements.empty()) after_digit = position;
    acts.push_back({std::move(step), seconds, is_hinted, std::move(stall)});
  };
  while (position.open_count() > 0) {
    if (std::optional<Step> step = look(position, eye)) {
      take(std::move(*step), false, std::nullopt);
      continue;
    }
    const Help& help = help_in(position);
    if (help.steps.empty() || premises_.stop.requested()) return std::nullopt;
    seconds += stall_seconds(profile_);
    position = help.from;
    std::optional<Position> stall = after_digit;
    for (const Step& step : help.steps) take(step, true, std::exchange(stall, std::nullopt));
  }
  return acts;
}

std::optional<Step> Double::look(const Position& position, const Eye& eye) {
  Survey survey(position, premises_);
  for (Rung rung : repertoire_) {
    if (technique_at(rung).level > Level::Hard) ++costly_searches_;
    if (std::optional<Step> step = eye(rung, survey)) return step;
  }
  return std::nullopt;
}

const Double::Help& Double::help_in(const Position& position) {
  for (const Help& help : helps_) {
    if (help.from.grid() == position.grid()) return help;
  }
  ++costly_searches_;
  return helps_.emplace_back(
      Help{position, hint(position, puzzle_.solution(), full_ladder(), premises_).steps});
}

double Double::seconds_for(const Step& step, const Position& position) const {
  const Rung rung = rung_of(step.technique);
  StepKind kind = rung;
  if (kSingles.contains(rung)) kind = *kind_of_single(position, step.placements.front());
  return kMeanOverUsual * profile_.fluency.seconds_for(kind);
}

}  // namespace redgrid::coach
