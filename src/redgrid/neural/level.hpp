#pragma once

// Training that stops at a chosen level. A network's level is its recall: of the slices with its
// pattern, the share in which it names the rows. So it can be set beside a person's mastery.

#include <optional>
#include <span>
#include <vector>

#include "redgrid/neural/skill_set.hpp"

namespace redgrid::neural {

/// The rows that the network names, if they really are an instance of its pattern. Else none.
IndexSet rows_seen(const Network& network, const Slice& slice);

struct Aim {
  Skill skill;
  double level;
};

struct Attainment {
  Aim aim;
  // These two are measured on slices that neither trained it nor told it when to stop.
  double level;
  double false_calls;  ///< The share of all slices in which it names rows that are no pattern.
  int samples;         ///< That it trained on, repeats included.
};

struct LevelledSkills {
  SkillSet skills;
  std::vector<Attainment> attainments;  ///< In the order of the aims.
};

/// Trains a localising network for each aim until it is near that level and seldom calls wrongly.
/// One that is slow to get there keeps the weights that came closest. Nothing if it was stopped.
/// Throws an Error for the paper's model, which learns no skill.
std::optional<LevelledSkills> train_to_levels(std::span<const Aim> aims, Model model,
                                              std::uint64_t seed, int threads = 1,
                                              const Stop& stop = {});

}  // namespace redgrid::neural
