#pragma once

// A skill file is JSON. Its weights come back exactly, in the order of their model's layout.
//
//   {"format":"redgrid-skills","version":1,"skills":[
//     {"skill":"naked-pair","model":"tuple","task":"localisation","epochs":8,"weights":[...]}]}
//
// A network of the paper's model also has "hidden_units".

#include <string>
#include <string_view>

#include "redgrid/neural/skill_set.hpp"

namespace redgrid::neural {

inline constexpr std::size_t kLargestSkillFile = 16 << 20;

std::string write_skill_file(const SkillSet& skills);

/// Throws an Error that says whether the text is foreign, cut short, too new or damaged.
SkillSet read_skill_file(std::string_view text);

}  // namespace redgrid::neural
