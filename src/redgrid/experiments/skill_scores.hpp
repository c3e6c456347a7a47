#pragma once

// How well a set of networks sees, and how well it solves.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "redgrid/board/grid.hpp"
#include "redgrid/experiments/experiment.hpp"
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

// Generated puzzles to measure networks on. No training ever sees them.

/// Whether the paper's four skills, when exact, solve it, and singles alone do not.
bool needs_pair(const Grid& puzzle);

enum class Selection {
  Minimal,
  NeedingPairs,  ///< Minimal ones that pass `needs_pair`.
  /// Like the paper's own, whose 54 naked singles tell its size: 27 givens, and the four exact
  /// skills solve it.
  LikeThePapers,
};

/// Fewer if it is stopped.
std::vector<Grid> unseen_puzzles(Selection selection, std::uint64_t seed, int count,
                                 const Stop& stop = {});

}  // namespace redgrid::experiments
