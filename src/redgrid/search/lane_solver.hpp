#pragma once

// The fast 9x9 solver: many puzzles at once, on the widest vectors that this CPU has.

#include <vector>

#include "redgrid/search/lanes/job.hpp"

namespace redgrid::lanes {

enum class InstructionSet { Portable, Avx2, Avx512 };
inline constexpr auto kInstructionSetNames = names_of<InstructionSet>("portable", "avx2", "avx512");

/// Those that this CPU can run, the fastest last.
std::vector<InstructionSet> available_instruction_sets();

/// The one that the environment variable REDGRID_SIMD names, or else the fastest.
/// Throws an Error if the variable names one that is unknown or not available.
InstructionSet chosen_instruction_set();

/// Counts never depend on the instruction set or on the other puzzles of the job. Which of several
/// solutions comes first does.
Outcome run(const Job& job, InstructionSet instruction_set = chosen_instruction_set());

}  // namespace redgrid::lanes
