#include "redgrid/coach/standing.hpp"

#include <algorithm>

#include "redgrid/base/lists.hpp"

namespace redgrid::coach {
namespace {

/// For the steps of a game that are of the rung.
double seconds_lost_to_slowness(Rung rung, double times_needed, const Profile& profile) {
  constexpr double kEachKindAGame = 10;
  if (!kSingles.contains(rung)) return times_needed * profile.fluency.seconds_lost(rung);
  const std::optional<SingleKind> slowest = slowest_single(rung, profile);
  return slowest ? kEachKindAGame * profile.fluency.seconds_lost(*slowest) : 0;
}

/// In seconds a game.
double cost_of(Rung rung, const Profile& profile) {
  // Being stuck costs more than slowness ever does: the game is no longer one's own.
  constexpr double kStuck = 300;
  constexpr double kSlowest = 150;
  const double to_come = 0.02 * usefulness(rung) * (0.1 + readiness(profile, rung));
  const double needed = to_come + profile.skills[rung].needed / std::max(profile.own_games, 1.0);
  const double shown =
      standing_of(rung, profile) == Standing::BlindSpot ? 0.05 * usefulness(rung) : 0;
  return kStuck * (needed + shown) * (1 - profile.mastery(rung)) +
         std::min(seconds_lost_to_slowness(rung, needed, profile), kSlowest);
}

}  // namespace

std::optional<SingleKind> slowest_single(Rung rung, const Profile& profile) {
  std::optional<SingleKind> slowest;
  double most = 0;
  for (SingleKind kind : kSingleKinds) {
    const double lost = profile.fluency.seconds_lost(kind);
    if (rung_of(kind) != rung || lost <= most) continue;
    slowest = kind;
    most = lost;
  }
  return slowest;
}

Standing standing_of(Rung rung, const Profile& profile) {
  constexpr double kWeak = 0.35;
  constexpr double kSolid = 0.75;
  const SkillEstimate& skill = profile.skills[rung];
  const double mastery = skill.belief.mean();
  if (mastery < kWeak && skill.missed_alone >= 2) return Standing::BlindSpot;
  if (mastery >= kWeak && seconds_lost_to_slowness(rung, 1, profile) > 0) return Standing::Slow;
  if (skill.seen + skill.missed == 0) return Standing::Unmet;
  if (skill.peak >= kSolid && skill.peak - mastery >= 0.15) return Standing::Fading;
  // A high mean may still leave a fair chance that the player does not know it at all.
  const bool is_sure = skill.seen >= 2 && skill.belief.quantile(0.1) >= kWeak;
  return mastery >= kSolid && is_sure ? Standing::Solid : Standing::Unsure;
}

double readiness(const Profile& profile, Rung rung) {
  if (kSingles.contains(rung)) return 1;
  const Level level = technique_at(rung).level;
  const Rungs below = kBasics.contains(rung) ? kSingles
                      : level == Level::Hard ? kBasics
                                             : rungs_up_to(Level{static_cast<int>(level) - 1});
  const auto is_blind = [&](Rung single) {
    return standing_of(single, profile) == Standing::BlindSpot;
  };
  if (is_blind(kHiddenSingle) || is_blind(kNakedSingle)) return 0;
  double mastered = 0;
  for (Rung lower : below) mastered += profile.mastery(lower);
  // A stage begins to open at this mean mastery below it, and is wide open that much later.
  constexpr double kAjar = 0.45;
  constexpr double kOpening = 0.3;
  return std::clamp((mastered / below.size() - kAjar) / kOpening, 0.0, 1.0);
}

std::vector<Rung> by_priority(const Profile& profile) {
  std::vector<Rung> rungs;
  std::vector<double> costs;
  for (Rung rung : all_rungs()) {
    rungs.push_back(rung);
    // The last resort is no skill.
    costs.push_back(pattern_rungs().contains(rung) ? cost_of(rung, profile) : 0);
  }
  sort_lightest_first(rungs, [&](Rung rung) { return -costs[rung]; });
  return rungs;
}

std::optional<PlacingDrill> placing_drill(const Profile& profile) {
  constexpr int kMostQuestions = 20;
  constexpr int kMostOnOne = 3;
  const auto asked_about = [](const SkillEstimate& skill) {
    const auto is_of_drill = [](const Citation& cited) { return is_answer(cited.event); };
    return std::min(static_cast<int>(count_if(skill.citations, is_of_drill)), int{kMostOnOne});
  };
  constexpr int kWeakSpotsWanted = 3;
  int asked = 0;
  for (const SkillEstimate& skill : profile.skills) asked += asked_about(skill);
  if (asked >= kMostQuestions) return std::nullopt;

  // Up the ladder, each until its standing is clear. A few blind spots are enough to work on, and
  // one among the singles is.
  int weak_spots = 0;
  for (Rung rung : kSingles | kBasics | Rungs{rung_of("skyscraper"), rung_of("xy-wing")}) {
    const SkillEstimate& skill = profile.skills[rung];
    const Standing standing = standing_of(rung, profile);
    if (standing == Standing::BlindSpot)
      weak_spots += kSingles.contains(rung) ? kWeakSpotsWanted : 1;
    if (weak_spots >= kWeakSpotsWanted) break;
    const bool is_plain = kSingles.contains(rung) && skill.seen > 0 && skill.missed == 0;
    const bool is_open = standing == Standing::Unmet || standing == Standing::Unsure;
    if (is_open && !is_plain && asked_about(skill) < kMostOnOne)
      return PlacingDrill{rung, Layer::Localise};
  }
  return std::nullopt;
}

}  // namespace redgrid::coach
