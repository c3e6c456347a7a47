#pragma once

// The networks that make up a solver's proficiency, and how they are trained together.

#include <functional>
#include <optional>
#include <vector>

#include "redgrid/batch/stop.hpp"
#include "redgrid/neural/skill.hpp"
#include "redgrid/neural/trainer.hpp"

namespace redgrid::neural {

struct LearnedSkill {
  Skill skill;
  int epochs;  ///< That the network was trained for.
  Network network;

  bool operator==(const LearnedSkill&) const = default;
};

/// At most one network for each skill, in the order of the skills.
class SkillSet {
 public:
  /// In place of any that the skill had. Throws an Error if the network is for another pattern.
  void put(LearnedSkill learned);

  const LearnedSkill* find(Skill skill) const;
  const std::vector<LearnedSkill>& all() const { return all_; }

  bool operator==(const SkillSet&) const = default;

 private:
  std::vector<LearnedSkill> all_;
};

struct SkillRequest {
  Skill skill;
  std::optional<int> epochs;  ///< If not the model's default.
};

/// The same number of epochs for each skill.
std::vector<SkillRequest> requests_for(std::span<const Skill> skills,
                                       std::optional<int> epochs = {});

/// Which networks to train. The defaults are those of a solver that is given no skill file.
struct SkillSetSettings {
  Model model = Model::Tuple;
  Task task = Task::Localisation;
  std::uint64_t seed = 1;
  std::vector<SkillRequest> requests = requests_for(kPaperSkills);
};

/// One network is trained for each size of pattern, for the most epochs that any skill asks of it.
std::vector<TrainingSettings> trainings_for(const SkillSetSettings& wanted);

/// Told of each epoch, from whichever thread ran it.
using EpochObserver = std::function<void(const Training&, const Dataset&)>;

/// Nothing if it was stopped.
std::optional<SkillSet> train_skills(const SkillSetSettings& wanted, int threads = 1,
                                     const EpochObserver& observer = {}, const Stop& stop = {});

}  // namespace redgrid::neural
