#include "redgrid/experiments/skill_scores.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "redgrid/experiments/gated_solver.hpp"
#include "redgrid/neural/mining.hpp"
#include "redgrid/neural/solver.hpp"

namespace redgrid::experiments {
namespace {

using namespace neural;

/// A tuple network with no weights but its last, the bias.
Network always_firing(Skill skill) {
  Network network({.pattern_size = pattern_size(skill)}, Random(0));
  std::fill(network.weights().begin(), network.weights().end(), 0);
  network.weights().back() = 1;
  return network;
}

/// Rounds down, so that only a perfect score shows as 1.
std::string columns(const Tally& tally) {
  const auto shown = [](double ratio) { return std::floor(ratio * 1e4 + 1e-9) / 1e4; };
  return fmt::format("{:>11.4f}{:>8.4f}{:>8.4f}", shown(tally.precision()), shown(tally.recall()),
                     shown(tally.f1()));
}

bool belongs(const Grid& puzzle, Selection selection) {
  if (selection == Selection::NeedingPairs) return needs_pair(puzzle);
  return selection == Selection::Minimal || solve_gated(puzzle, always_yes).solved();
}

}  // namespace

std::vector<SkillScore> score_skills(const SkillSet& skills, std::span<const Grid> puzzles,
                                     const Workers& workers) {
  std::vector<SkillScore> scores;
  for (Skill skill : kSkills) {
    const LearnedSkill* learned = skills.find(skill);
    if (learned == nullptr) learned = skills.find(naked_skill(pattern_size(skill)));
    if (learned != nullptr) {
      scores.push_back({skill, learned->skill, learned->network.design().task});
    }
  }
  // The workers get a copy, since `scores` is written to meanwhile.
  const auto score = [&, blank = scores](std::size_t puzzle) {
    const std::vector<Position> positions = positions_of(puzzles[puzzle]);
    std::vector<Accuracy> accuracies;
    accuracies.reserve(blank.size());
    for (const SkillScore& row : blank) {
      accuracies.push_back(
          accuracy_on(samples_in(positions, row.skill), skills.find(row.network_of)->network));
    }
    return accuracies;
  };
  workers.map(puzzles.size(), score, [&](const std::vector<Accuracy>& accuracies) {
    for (std::size_t i = 0; i < scores.size(); ++i) scores[i].accuracy += accuracies[i];
  });
  return scores;
}

std::optional<SolverScore> score_solver(const SkillSet& skills, std::span<const Grid> puzzles,
                                        const Workers& workers) {
  SkillSet yes_networks;
  for (const LearnedSkill& learned : skills.all()) {
    if (learned.network.design().task == Task::Detection) return std::nullopt;
    yes_networks.put({learned.skill, 0, always_firing(learned.skill)});
  }
  const Solver solver(skills);
  const Solver control(yes_networks);
  SolverScore score;
  workers.map(
      puzzles.size(),
      [&](std::size_t i) {
        return std::pair(solver.attempt(puzzles[i], workers.stop),
                         control.attempt(puzzles[i], workers.stop));
      },
      [&](const std::pair<Attempt, Attempt>& attempts) {
        ++score.puzzles;
        score.solved += attempts.first.solved() ? 1 : 0;
        score.broken += attempts.first.broken ? 1 : 0;
        score.always_yes += attempts.second.solved() ? 1 : 0;
      });
  return score;
}

std::string to_text(const std::vector<SkillScore>& scores) {
  const std::string measures = fmt::format("{:>11}{:>8}{:>8}", "precision", "recall", "F1");
  std::string text = fmt::format("{:35}{:27}{}\n{:<15}{:>9}{:>9}{}{}\n", "", "Detection",
                                 "Localisation", "skill", "slices", "with it", measures, measures);
  for (const auto& [skill, network_of, task, accuracy] : scores) {
    text += fmt::format("{:<15}{:>9}{:>9}{}", kSkillNames[skill], accuracy.slices,
                        accuracy.detection.positives(), columns(accuracy.detection));
    if (task == Task::Localisation) text += columns(accuracy.localisation);
    if (network_of != skill) text += fmt::format("  (by {})", kSkillNames[network_of]);
    text += '\n';
  }
  return text;
}

std::string to_text(const SolverScore& score) {
  const auto share = [&](std::uint64_t count) {
    return fmt::format("{} ({:.1f}%)", count,
                       100.0 * count / std::max<std::uint64_t>(score.puzzles, 1));
  };
  return fmt::format(
      "Of {} puzzles that the four exact skills solve and singles alone do not:\n"
      "  solved by these networks       {}\n"
      "  broken by a wrong call         {}\n"
      "  solved by always-yes networks  {}\n",
      score.puzzles, share(score.solved), share(score.broken), share(score.always_yes));
}

bool needs_pair(const Grid& puzzle) {
  // Pairs are tried only when singles are stuck.
  const Attempt exact = solve_gated(puzzle, always_yes);
  return exact.solved() && exact.uses_of(Skill::NakedPair) + exact.uses_of(Skill::HiddenPair) > 0;
}

std::vector<Grid> unseen_puzzles(Selection selection, std::uint64_t seed, int count,
                                 const Stop& stop) {
  constexpr int kAtOnce = 64;
  Recipe recipe;
  if (selection == Selection::LikeThePapers) recipe.given_count = {27, 27};
  std::vector<Grid> found;
  for (std::uint64_t first = 0; std::ssize(found) < count && !stop.requested(); first += kAtOnce) {
    for (const Grid& puzzle : puzzles_for(Split::Test, seed, first, kAtOnce, recipe)) {
      if (std::ssize(found) < count && belongs(puzzle, selection)) found.push_back(puzzle);
    }
  }
  return found;
}

}  // namespace redgrid::experiments
