#pragma once

#include "redgrid/board/names.hpp"

namespace redgrid {

/// How hard a puzzle is for a person, from the hardest technique that it needs.
enum class Level { Beginner, Easy, Medium, Hard, Expert, Extreme };
inline constexpr auto kLevelNames =
    names_of<Level>("beginner", "easy", "medium", "hard", "expert", "extreme");

}  // namespace redgrid
