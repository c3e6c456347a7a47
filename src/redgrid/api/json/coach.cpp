#include "redgrid/api/json/coach.hpp"

#include <cmath>

#include "redgrid/api/json/results.hpp"
#include "redgrid/coach/standing.hpp"

namespace redgrid::api {
namespace {

using namespace coach;
using namespace schema;

Json citation_json(const Citation& citation, Language language) {
  Json json{{"game", citation.game},
            {"started", citation.started},
            {"move", citation.move},
            {"ms", citation.ms},
            {"event", kConductNames[citation.event]},
            {"shift", rounded(citation.shift)}};
  if (citation.hinted) json["hinted"] = msg(technique_at(*citation.hinted).name).in(language);
  return json;
}

Json skill_json(const Profile& profile, Rung rung, Language language) {
  const Technique& technique = technique_at(rung);
  const SkillEstimate& skill = profile.skills[rung];
  const double mastery = skill.belief.mean();
  const double faded = std::max(skill.peak - mastery, 0.0);
  // To see a technique unaided takes both layers, so neither can be weaker than the whole.
  const auto layer = [&](const Rate& rate) {
    return rounded(std::max(rate.estimate(mastery) - faded, mastery));
  };
  Json json{{"technique", technique.id},
            {"mastery", rounded(mastery)},
            {"low", rounded(std::min(mastery, skill.belief.quantile(0.1)))},
            {"high", rounded(std::max(mastery, skill.belief.quantile(0.9)))},
            {"name", msg(technique.name).in(language)},
            {"level", kLevelNames[technique.level]},
            {"seen", skill.seen},
            {"missed", skill.missed},
            {"faded", rounded(faded)},
            {"standing", kStandingNames[standing_of(rung, profile)]},
            {"drill_chance", std::clamp(rounded(profile.drill_chance(rung)), 0.0001, 0.9999)}};
  if (profile.fluency.times_of(rung).count > 0)
    json["seconds"] = to_tenths(profile.fluency.seconds_for(rung));
  if (skill.detects.tries > 0) json["detect"] = layer(skill.detects);
  if (skill.localises.tries > 0) json["localise"] = layer(skill.localises);
  json["moments"] = list_of(skill.citations,
                            [&](const Citation& cited) { return citation_json(cited, language); });
  return json;
}

}  // namespace

double rounded(double value) { return std::round(value * 10'000) / 10'000; }

Json skills_json(const Profile& profile, Language language) {
  Json skills =
      list_of(all_rungs(), [&](Rung rung) { return skill_json(profile, rung, language); });
  for (int rank = 0; Rung rung : by_priority(profile)) skills[rung]["priority"] = ++rank;
  return skills;
}

Json singles_json(const Profile& profile) {
  return list_of(kSingleKinds, [&](SingleKind kind) {
    const int count = profile.fluency.times_of(kind).count;
    Json json{{"where", kSingleKindNames[kind]},
              {"count", count},
              {"usual", usual_seconds(kind)},
              {"slow", profile.fluency.seconds_lost(kind) > 0}};
    if (count > 0) json["seconds"] = to_tenths(profile.fluency.seconds_for(kind));
    return json;
  });
}

Schema single_schema() {
  return object({required("where", choice(kSingleKindNames), "The easiest place in which it shows"),
                 required("count", integer(), "How many were timed"),
                 optional("seconds", number(), "The player's usual time"),
                 required("usual", number(), "A practised player's"),
                 required("slow", boolean(), "Whether it is well worth speeding up")});
}

Schema skill_schema() {
  const Schema citation =
      object({required("game", text(), "Its id"), required("started", text(), "As in the journal"),
              required("move", integer(), "From 0"), required("ms", integer(), "Playing time"),
              required("event", choice(kConductNames), "What happened"),
              required("shift", number(), "What it added to the mastery"),
              optional("hinted", text(), "The name of the technique that a hint showed")});
  return object(
      {required("technique", text(), "An id from `techniques`"),
       required("mastery", number(), "The chance of seeing it unaided, where it is the way on"),
       required("low", number(), "With `high`, an 80% credible interval"),
       required("high", number(), "See `low`"), required("name", text(), "The technique's name"),
       required("level", choice(kLevelNames), "The technique's level"),
       required("seen", integer(), "The moments that spoke for it"),
       required("missed", integer(), "The moments that spoke against it"),
       required("faded", number(), "The mastery lost since it was last met"),
       required("standing", choice(kStandingNames), "All of this in a word"),
       required("priority", integer(), "From 1: the rank of what its weakness costs this player"),
       required("drill_chance", number(), "The chance of a right answer in its next stage-3 drill"),
       optional("seconds", number(), "The time that the player usually takes to find it"),
       optional("detect", number(), "The chance of telling that it is there, given evidence"),
       optional("localise", number(), "The chance of then finding where, given evidence"),
       required("moments", list(citation), "The latest that moved the estimate, oldest first")});
}

Json plan_json(const Plan& plan, const Profile& profile, Language language) {
  Json json{{"technique", technique_at(plan.target).id},
            {"reason", reason_for(plan, profile).in(language)},
            {"purpose", kPurposeNames[plan.purpose]},
            {"drill_first", plan.drill_first}};
  if (plan.where) json["where"] = kSingleKindNames[*plan.where];
  return json;
}

std::vector<Field> plan_fields() {
  return {required("technique", text(), "What to work on"),
          required("reason", text(), "Why, in a sentence for the player"),
          required("purpose", choice(kPurposeNames), "Why, for a program"),
          required("drill_first", boolean(), "Whether drills should come before a puzzle"),
          optional("where", choice(kSingleKindNames), "The kind of single to speed up")};
}

Json probe_json(const ProperPuzzle& puzzle, const Plan& plan, const Profile& profile,
                Language language) {
  Json json{{"puzzle", to_line(puzzle.givens())}};
  json.update(plan_json(plan, profile, language));
  json["solution"] = to_line(puzzle.solution());
  json["level"] = kLevelNames[technique_at(plan.target).level];
  return json;
}

}  // namespace redgrid::api
