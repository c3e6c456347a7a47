#include "redgrid/neural/skill_set.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "redgrid/base/error.hpp"
#include "redgrid/base/lists.hpp"
#include "redgrid/batch/ordered_map.hpp"

namespace redgrid::neural {
namespace {

/// The requests that one network serves, shortest first, each with its epochs filled in.
std::vector<SkillRequest> requests_sharing(const Design& design, const SkillSetSettings& wanted) {
  std::vector<SkillRequest> requests;
  for (SkillRequest request : wanted.requests) {
    if (pattern_size(request.skill) != design.pattern_size) continue;
    requests.push_back(
        {request.skill, request.epochs.value_or(default_settings(design, 0).epochs)});
  }
  sort_lightest_first(requests, [](SkillRequest request) { return request.epochs; });
  return requests;
}

/// Each skill gets a copy of the network as it stands when that skill's epochs are done.
std::vector<LearnedSkill> train_network(const TrainingSettings& settings,
                                        const SkillSetSettings& wanted,
                                        const EpochObserver& observer, const Stop& stop) {
  const Dataset dataset = settings.epochs == 0 ? Dataset{} : dataset_for(settings, stop);
  Training training(settings);
  std::vector<LearnedSkill> learned;
  for (SkillRequest request : requests_sharing(settings.design, wanted)) {
    while (training.epoch < request.epochs && !training.finished() && !stop.requested()) {
      training.run_epoch(dataset);
      if (observer) observer(training, dataset);
    }
    learned.push_back({request.skill, training.epoch, training.result()});
  }
  return learned;
}

}  // namespace

void SkillSet::put(LearnedSkill learned) {
  if (const int size = learned.network.design().pattern_size; size != pattern_size(learned.skill)) {
    throw Error(fmt::format("a network for patterns of {} rows cannot serve {}", size,
                            kSkillNames[learned.skill]));
  }
  std::erase_if(all_, [&](const LearnedSkill& old) { return old.skill == learned.skill; });
  const auto is_later = [&](const LearnedSkill& other) { return other.skill > learned.skill; };
  const auto place = std::find_if(all_.begin(), all_.end(), is_later);
  all_.insert(place, std::move(learned));
}

const LearnedSkill* SkillSet::find(Skill skill) const {
  for (const LearnedSkill& learned : all_) {
    if (learned.skill == skill) return &learned;
  }
  return nullptr;
}

std::vector<SkillRequest> requests_for(std::span<const Skill> skills, std::optional<int> epochs) {
  std::vector<SkillRequest> requests;
  for (Skill skill : skills) requests.push_back({skill, epochs});
  return requests;
}

std::vector<TrainingSettings> trainings_for(const SkillSetSettings& wanted) {
  std::vector<TrainingSettings> trainings;
  for (int size = 1; size <= kLargestPattern; ++size) {
    const Design design{wanted.model, wanted.task, size};
    const std::vector<SkillRequest> requests = requests_sharing(design, wanted);
    if (requests.empty()) continue;
    trainings.push_back(default_settings(design, wanted.seed));
    trainings.back().epochs = *requests.back().epochs;
  }
  return trainings;
}

std::optional<SkillSet> train_skills(const SkillSetSettings& wanted, int threads,
                                     const EpochObserver& observer, const Stop& stop) {
  const std::vector<TrainingSettings> trainings = trainings_for(wanted);
  auto next = trainings.begin();
  SkillSet skills;
  ordered_map(
      threads, [&] { return next == trainings.end() ? std::nullopt : std::optional(*next++); },
      [&](const TrainingSettings& settings) {
        return train_network(settings, wanted, observer, stop);
      },
      [&](std::vector<LearnedSkill>& trained) {
        for (LearnedSkill& learned : trained) skills.put(std::move(learned));
      });
  if (stop.requested()) return std::nullopt;
  return skills;
}

}  // namespace redgrid::neural
