#include "redgrid/coach/profile.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "redgrid/base/lists.hpp"
#include "redgrid/coach/inference.hpp"

namespace redgrid::coach {
namespace {

constexpr std::size_t kCitationsKept = 8;
constexpr std::size_t kRecentGamesKept = 8;
constexpr std::size_t kMilestonesKept = 200;

Belief prior_for(Rung rung, const Profile& profile) {
  const Weights& weights = profile.weights;
  if (kSingles.contains(rung)) return Belief::prior(weights.singles_prior);
  if (kBasics.contains(rung)) return Belief::prior(weights.basics_prior);
  if (technique_at(rung).level > Level::Hard) return Belief::prior(weights.hard_prior / 2);
  Belief belief = Belief::prior(weights.hard_prior);
  belief.observe(profile.grounding);
  return belief;
}

/// Whoever lacks the basics seldom knows what rests on them.
void reground(Profile& profile) {
  constexpr double kSlope = 3;
  double basics = 0;
  for (Rung rung : kBasics) basics += profile.mastery(rung) / kBasics.size();
  const double grounding = std::exp(kSlope * (basics - profile.weights.basics_prior));
  for (Rung rung : rungs_up_to(Level::Hard) - kBasics - kSingles) {
    profile.skills[rung].belief.retract(profile.grounding);
    profile.skills[rung].belief.observe(grounding);
  }
  profile.grounding = grounding;
}

/// In days. What has often been used lasts longer.
double half_life(const SkillEstimate& skill) { return 45 * (1 + std::min(skill.seen, 30) / 3.0); }

template <class Item>
void append(std::vector<Item>& items, Item item, std::size_t most) {
  items.push_back(std::move(item));
  if (items.size() > most) items.erase(items.begin());
}

void note_habits(Profile& profile, const Moment& moment) {
  const Conduct event = moment.event;
  if (rungs_in(moment.ways).within(kSingles)) return;
  if (is_sighting(event)) profile.writes.add(event == Conduct::Eliminated);
  if (is_failure(event)) {
    profile.guesses.add(event == Conduct::Guessed || event == Conduct::WrongDigit);
    profile.quits.add(event == Conduct::GaveUp || event == Conduct::Explained ||
                      event == Conduct::Left);
  }
}

/// Only a moment that points at one technique says which layer of it held or failed.
void note_layers(Profile& profile, const Moment& moment) {
  const Rungs rungs = rungs_in(moment.ways);
  if (rungs.size() != 1) return;
  SkillEstimate& skill = profile.skills[rungs.lowest()];
  const Conduct event = moment.event;
  if (is_sighting(event) || event == Conduct::HintNamed) skill.detects.add(is_sighting(event));
  if (is_sighting(event) || event == Conduct::FoundWhenNamed) skill.localises.add(true);
  if (event == Conduct::HintLocated) skill.localises.add(false);
}

void cite(SkillEstimate& skill, const Evidence& game, const Effect& effect) {
  const Moment& moment = *effect.moment;
  std::vector<Citation>& citations = skill.citations;
  const bool is_hint = moment.event == Conduct::HintNamed || moment.event == Conduct::HintLocated;
  if (is_hint && !citations.empty() && citations.back().game == game.id &&
      citations.back().event == Conduct::AskedHint) {
    citations.back().shift += effect.shift;
    citations.back().hinted = moment.ways.front().lowest();
    return;
  }
  ++(effect.shift > 0 ? skill.seen : skill.missed);
  const bool was_passed_over = is_sighting(moment.event) && effect.shift < 0;
  const Conduct event = was_passed_over ? Conduct::PassedOver
                        : is_hint       ? Conduct::AskedHint
                                        : moment.event;
  append(citations,
         {game.id, game.started, moment.move, moment.ms, event, effect.shift,
          is_hint ? moment.ways.front().lowest() : moment.hinted},
         kCitationsKept);
}

double luck_in(Layer layer, const Weights& weights) {
  return std::array{weights.detect_luck, weights.localise_luck, weights.apply_luck}.at(
      static_cast<int>(layer));
}

void take_in_answer(Profile& profile, const Evidence& round, const Moment& answer) {
  constexpr double kMemoryOfApplying = 0.95;
  const Rung rung = answer.ways.front().lowest();
  SkillEstimate& skill = profile.skills[rung];
  const bool is_right = answer.event == Conduct::DrillRight;
  const double luck = luck_in(answer.layer, profile.weights);
  const double slip = profile.weights.slip;
  const double before = skill.belief.mean();
  skill.belief.observe(is_right ? (1 - slip) / luck : slip / (1 - luck));
  cite(skill, round, {&answer, rung, skill.belief.mean() - before});
  skill.belief.learn(profile.weights.drill_gain);
  skill.peak = skill.belief.mean();
  skill.missed_alone += is_right ? 0 : 1;
  switch (answer.layer) {
    case Layer::Detect: skill.detects.add(is_right); break;
    case Layer::Localise: skill.localises.add(is_right); break;
    case Layer::Apply: skill.applies.add(is_right, kMemoryOfApplying); break;
  }
}

/// A place where singles ran out, and the player either found a way on or did without one.
bool is_wall(const Moment& moment) {
  const bool is_settled = is_sighting(moment.event) || is_failure(moment.event);
  return is_settled && !rungs_in(moment.ways).within(kSingles);
}

/// What was the only way on from an impasse, and what a hint named. A step that a hint only takes
/// on its way does not count, since seeing it would have led nowhere.
Rungs missed_in(std::span<const Moment> moments) {
  Rungs missed;
  Rungs ways_on = all_rungs();
  for (const Moment& moment : moments) {
    const Rungs rungs = rungs_in(moment.ways);
    if (moment.event == Conduct::HintNamed) missed |= rungs & ways_on;
    if (!is_failure(moment.event) || rungs.empty()) continue;
    ways_on = rungs;
    if (rungs.has_one()) missed |= rungs;
  }
  return missed;
}

/// A hint shows a technique at once, and the review shows the first way that was missed.
void allow_for_learning(Profile& profile, std::span<const Moment> moments) {
  Rungs shown;
  for (const Moment& moment : moments) {
    if (moment.ways.empty() || moment.event == Conduct::Stalled) continue;
    if (moment.event == Conduct::HintNamed || (is_impasse(moment.event) && shown.empty())) {
      shown |= moment.ways.front();
    }
  }
  for (Rung rung : shown) profile.skills[rung].belief.learn(profile.weights.lesson_gain);
}

/// The ways through a wall share it, and one that a hint names counts in full.
void note_needs(Profile& profile, std::span<const Moment> moments) {
  constexpr double kMemory = 0.9;
  profile.own_games = profile.own_games * kMemory + 1;
  for (SkillEstimate& skill : profile.skills) skill.needed *= kMemory;
  for (const Moment& moment : moments) {
    const bool is_shared = is_wall(moment) && !moment.hinted;
    if (!is_shared && moment.event != Conduct::HintNamed) continue;
    for (Rungs way : moment.ways) {
      for (Rung rung : way) profile.skills[rung].needed += 1.0 / std::ssize(moment.ways);
    }
  }
}

void take_in_play(Profile& profile, const Evidence& game, std::span<const Moment> moments) {
  for (const Moment& moment : moments) {
    note_habits(profile, moment);
    note_layers(profile, moment);
  }
  const std::vector<Effect> effects = infer(profile, moments);
  allow_for_learning(profile, moments);
  reground(profile);
  for (const Effect& effect : effects) {
    cite(profile.skills[effect.rung], game, effect);
    profile.skills[effect.rung].peak = profile.mastery(effect.rung);
  }
  for (Rung rung : missed_in(moments)) ++profile.skills[rung].missed_alone;
}

/// A game has dozens of sightings and few misses, so only the first few of each technique count.
void take_in_variant(Profile& profile, const Evidence& game) {
  constexpr int kMostSightings = 2;
  std::map<std::string_view, int> sightings;
  for (const VariantMoment& moment : game.variant_moments) {
    const bool is_success = moment.event == Conduct::Placed || moment.event == Conduct::DrillRight;
    for (const Technique* technique : moment.techniques) {
      if (moment.move < game.inherited || technique->family != Family::Killer) continue;
      KillerSkill& skill = profile.killer[technique->id];
      ++(is_success ? skill.seen : skill.missed);
      if (moment.event == Conduct::Placed && ++sightings[technique->id] > kMostSightings) continue;
      skill.rate.add(is_success);
    }
  }
}

RecentGame recent_game_of(const Evidence& game, std::span<const Moment> moments) {
  const auto is_trouble = [](const Moment& moment) { return is_failure(moment.event); };
  return {game.needed, any_of(moments, is_trouble), !game.is_set};
}

void forecast_walls(const Profile& profile, std::span<const Moment> moments,
                    std::vector<Forecast>& forecasts) {
  std::vector<double> masteries;
  for (const Moment& moment : moments) {
    if (!is_wall(moment)) continue;
    for (Rung rung = static_cast<Rung>(masteries.size()); rung < rung_count(); ++rung)
      masteries.push_back(profile.mastery(rung));
    forecasts.push_back({moment.ways.front().lowest(), false, chance_of_any(moment.ways, masteries),
                         is_sighting(moment.event)});
  }
}

void add_milestone(Profile& profile, const Evidence& game) {
  double mastered = 0;
  for (const SkillEstimate& skill : profile.skills) {
    if (skill.seen > 0 && skill.belief.mean() > 0.5) mastered += skill.belief.mean();
  }
  std::vector<Milestone>& progress = profile.progress;
  if (!progress.empty() && progress.back().games == profile.games) progress.pop_back();
  progress.push_back({profile.games, game.started, mastered});
  if (progress.size() <= kMilestonesKept) return;
  const auto gap = [&](std::size_t i) { return progress[i + 1].games - progress[i - 1].games; };
  std::size_t closest = 1;
  for (std::size_t i = 2; i + 1 < progress.size(); ++i) {
    if (gap(i) < gap(closest)) closest = i;
  }
  progress.erase(progress.begin() + static_cast<std::ptrdiff_t>(closest));
}

}  // namespace

void Rate::add(bool success, double memory) {
  successes = successes * memory + (success ? 1 : 0);
  tries = tries * memory + 1;
}

Profile::Profile(const Weights& model) : weights(model) {
  for (Rung rung : all_rungs()) skills.push_back({prior_for(rung, *this)});
}

Rungs Profile::with_mastery(double least) const {
  Rungs rungs;
  for (Rung rung : all_rungs()) {
    if (mastery(rung) >= least) rungs.insert(rung);
  }
  return rungs;
}

void Profile::pass_time(Day until) {
  const double days = until - day.value_or(until);
  if (days < 0) return;
  day = until;
  if (days == 0) return;
  for (Rung rung : all_rungs()) {
    SkillEstimate& skill = skills[rung];
    skill.belief.fade(1 - std::exp2(-days / half_life(skill)), prior_for(rung, *this));
  }
}

double Profile::drill_chance(Rung rung, Layer layer) const {
  const double luck = luck_in(layer, weights);
  const double by_mastery = luck + (1 - weights.slip - luck) * mastery(rung);
  if (layer != Layer::Apply) return by_mastery;

  const SkillEstimate& skill = skills[rung];
  const double record = (skill.applies.successes + 1.2) / (skill.applies.tries + 2);
  const double sum = weights.apply_bias + weights.apply_record * log_odds(record) +
                     weights.apply_mastery * log_odds(by_mastery) +
                     weights.apply_novelty / (1.0 + skill.seen + skill.missed);
  return chance_from(sum);
}

bool Profile::take_in(const Game& game, const Stop& stop) {
  const std::optional<Evidence> evidence = evidence_in(game, stop);
  if (!evidence || stop.requested()) return false;
  take_in(*evidence);
  return true;
}

void Profile::take_in(const Evidence& evidence, std::vector<Forecast>* forecasts) {
  if (!evidence.has_moves) return;
  if (evidence.puzzle.givens().shape().is_variant()) return take_in_variant(*this, evidence);
  if (evidence.day) pass_time(*evidence.day);
  std::span<const Moment> moments = evidence.moments;
  while (!moments.empty() && moments.front().move < evidence.inherited)
    moments = moments.subspan(1);

  for (const Moment& moment : moments) {
    if (!is_answer(moment.event)) continue;
    const Rung rung = moment.ways.front().lowest();
    if (forecasts != nullptr) {
      forecasts->push_back(
          {rung, true, drill_chance(rung, moment.layer), moment.event == Conduct::DrillRight});
    }
    take_in_answer(*this, evidence, moment);
  }
  if (forecasts != nullptr) forecast_walls(*this, moments, *forecasts);
  take_in_play(*this, evidence, moments);
  for (const auto& [kind, seconds] : evidence.times) fluency.add(kind, seconds);

  drills += evidence.drills;
  if (evidence.drills == 0) {
    ++games;
    if (!evidence.is_set) note_needs(*this, moments);
    append(recent, recent_game_of(evidence, moments), kRecentGamesKept);
  }
  add_milestone(*this, evidence);
}

}  // namespace redgrid::coach
