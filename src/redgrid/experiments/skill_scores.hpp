#pragma once

// How well a set of networks sees, and how well it solves.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "redgrid/experiments/workers.hpp"
#include "redgrid/neural/accuracy.hpp"
#include "redgrid/neural/skill_set.hpp"

namespace redgrid::experiments {

struct SkillScore {
  neural::Skill skill;
  neural::Skill network_of;  ///< The skill itself, or the naked one whose weights it borrowed.
  neural::Task task;
  neural::Accuracy accuracy;
};

/// On every slice met in solving the puzzles. A skill that the set lacks is scored too, if the set
/// has the naked skill of its size.
std::vector<SkillScore> score_skills(const neural::SkillSet& skills, std::span<const Grid> puzzles,
                                     const Workers& workers = {});

/// Counts of puzzles.
struct SolverScore {
  std::uint64_t puzzles = 0;
  std::uint64_t solved = 0;
  std::uint64_t broken = 0;
  std::uint64_t always_yes = 0;  ///< Solved by the control: networks that fire on every row.
};

/// Nothing if the networks only detect.
std::optional<SolverScore> score_solver(const neural::SkillSet& skills,
                                        std::span<const Grid> puzzles, const Workers& workers = {});

std::string to_text(const std::vector<SkillScore>& scores);
std::string to_text(const SolverScore& score);

}  // namespace redgrid::experiments
