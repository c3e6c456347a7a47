#pragma once

#include <span>
#include <string>
#include <string_view>

#include "redgrid/board/step.hpp"
#include "redgrid/board/visitor.hpp"
#include "redgrid/logic/level.hpp"

namespace redgrid {

enum class Family { Singles, Intersections, Subsets, Fish };
inline constexpr auto kFamilyNames =
    names_of<Family>("singles", "intersections", "subsets", "fish");

/// A named, exact way to deduce something.
struct Technique {
  std::string_view id;
  std::string_view name;
  Family family;
  Level level;
  /// Visits each instance that places or eliminates something, the plainest first.
  /// It leaves the steps' `technique` empty; `for_each_step` fills it in.
  Visit (*find)(const Position&, Visitor<Step>);
  /// Says why one of its steps holds, and what follows.
  std::string (*describe)(const Step&, Shape);
};

/// Techniques in the order they are tried.
using Ladder = std::span<const Technique>;

/// Every technique, easiest first. Levels never fall along it.
Ladder full_ladder();

/// The rungs of the full ladder that are no harder than `level`.
Ladder ladder_up_to(Level level);

/// Throws an Error if there is no technique with this id.
const Technique& technique(std::string_view id);

Visit for_each_step(const Technique& technique, const Position& position, Visitor<Step> visit);

/// The step in words.
std::string describe(const Step& step, Shape shape);

}  // namespace redgrid
