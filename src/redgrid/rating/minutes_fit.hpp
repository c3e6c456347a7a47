#pragma once
#include "redgrid/logic/level.hpp"
namespace redgrid::minutes_fit {
inline constexpr double kScale = 0.16, kExponent = 0.718, kLeastEffort = 73, kMostEffort = 1068;
inline constexpr int kFewestGivens = 23, kMostGivens = 32;
inline constexpr Level kHighestLevel = Level::Expert;
}
