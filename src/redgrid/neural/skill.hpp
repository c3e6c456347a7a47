#pragma once

// What a network can learn to see. Each skill is one pattern, k rows locked into k columns, looked
// for on one kind of slice. So a network knows only k, and serves every skill of that size.

#include <array>
#include <vector>

#include "redgrid/board/slice.hpp"

namespace redgrid::neural {

/// In the order that the solver tries them. The names are those of the techniques.
enum class Skill {
  NakedSingle,
  HiddenSingle,
  NakedPair,
  HiddenPair,
  NakedTriple,
  HiddenTriple,
  XWing,
  Swordfish,
};
inline constexpr auto kSkillNames =
    names_of<Skill>("naked-single", "hidden-single", "naked-pair", "hidden-pair", "naked-triple",
                    "hidden-triple", "x-wing", "swordfish");
inline constexpr std::array kSkills{Skill::NakedSingle, Skill::HiddenSingle, Skill::NakedPair,
                                    Skill::HiddenPair,  Skill::NakedTriple,  Skill::HiddenTriple,
                                    Skill::XWing,       Skill::Swordfish};

/// The four of Leu and Abbass.
inline constexpr std::array kPaperSkills{Skill::NakedSingle, Skill::HiddenSingle, Skill::NakedPair,
                                         Skill::HiddenPair};

inline constexpr int kLargestPattern = 3;

/// The k of its pattern.
int pattern_size(Skill skill);

Skill naked_skill(int pattern_size);
inline bool is_naked(Skill skill) { return skill == naked_skill(pattern_size(skill)); }

/// Every slice of a board on which the skill is used.
std::vector<Cut> cuts_for(Skill skill, const Shape& shape);

/// Every single counts. A larger set must eliminate something, and have no single among its rows:
/// two singles that happen to share a house are locked too, but nobody would call them a pair.
bool is_pattern(const Slice& slice, LockedSet set);

/// The exact answer that networks learn: the rows of all patterns of this size.
IndexSet pattern_rows(const Slice& slice, int pattern_size);

IndexSet occupied_rows(const Slice& slice);

/// The columns in which these rows have bits.
IndexSet columns_of(const Slice& slice, IndexSet rows);

}  // namespace redgrid::neural
