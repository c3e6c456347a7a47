#include "redgrid/experiments/network_double.hpp"

#include "redgrid/base/lists.hpp"

namespace redgrid::experiments {
namespace {

/// The candidates of the pattern that the network sees in the cut. None if it sees none.
std::vector<Candidate> pattern_seen(const neural::Network& network, Cut cut,
                                    const Position& position) {
  const Slice slice = cut.from(position);
  std::vector<Candidate> pattern;
  if (neural::pattern_rows(slice, network.design().pattern_size).empty()) return pattern;
  for (int row : neural::rows_seen(network, slice)) {
    for (int column : slice[row]) {
      pattern.push_back(cut.candidate_at(position.shape(), row, column));
    }
  }
  return pattern;
}

std::optional<Step> step_seen(const neural::LearnedSkill& learned, coach::Rung rung,
                              Survey& survey) {
  for (Cut cut : neural::cuts_for(learned.skill, survey.shape())) {
    const std::vector<Candidate> seen = pattern_seen(learned.network, cut, survey.position());
    if (seen.empty()) continue;
    const auto is_that = [&](const Step& step) {
      const std::vector<Candidate>& own = step.placements.empty() ? step.pattern : step.placements;
      return all_of(seen, [&](Candidate candidate) { return contains(own, candidate); });
    };
    if (std::optional<Step> step = coach::first_step(rung, survey, is_that)) return step;
  }
  return std::nullopt;
}

}  // namespace

std::vector<neural::Aim> aims_like(const coach::Profile& profile) {
  std::vector<neural::Aim> aims;
  aims.reserve(neural::kSkills.size());
  for (neural::Skill skill : neural::kSkills) {
    aims.push_back({skill, profile.mastery(coach::rung_of(neural::kSkillNames[skill]))});
  }
  return aims;
}

coach::Eye eye_of(const neural::SkillSet& networks, const coach::Profile& profile) {
  return [&networks, &profile](coach::Rung rung, Survey& survey) -> std::optional<Step> {
    const auto skill = neural::kSkillNames.find(coach::technique_at(rung).id);
    if (const neural::LearnedSkill* learned = skill ? networks.find(*skill) : nullptr) {
      return step_seen(*learned, rung, survey);
    }
    return profile.mastery(rung) > 0.5 ? coach::first_step(rung, survey) : std::nullopt;
  };
}

}  // namespace redgrid::experiments
