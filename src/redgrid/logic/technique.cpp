#include "redgrid/logic/technique.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "redgrid/board/error.hpp"
#include "redgrid/logic/fish.hpp"
#include "redgrid/logic/intersections.hpp"
#include "redgrid/logic/singles.hpp"
#include "redgrid/logic/subsets.hpp"

namespace redgrid {
namespace {

using enum Family;
using enum Level;

// clang-format off
constexpr auto kLadder = std::to_array<Technique>({
  {"hidden-single", "Hidden Single", Singles,       Easy,   find_hidden_singles,    describe_hidden_single},
  {"naked-single",  "Naked Single",  Singles,       Easy,   find_naked_singles,     describe_naked_single},
  {"pointing",      "Pointing",      Intersections, Medium, find_pointing,          describe_intersection},
  {"claiming",      "Claiming",      Intersections, Medium, find_claiming,          describe_intersection},
  {"naked-pair",    "Naked Pair",    Subsets,       Medium, find_naked_subsets<2>,  describe_naked_subset},
  {"hidden-pair",   "Hidden Pair",   Subsets,       Medium, find_hidden_subsets<2>, describe_hidden_subset},
  {"naked-triple",  "Naked Triple",  Subsets,       Hard,   find_naked_subsets<3>,  describe_naked_subset},
  {"hidden-triple", "Hidden Triple", Subsets,       Hard,   find_hidden_subsets<3>, describe_hidden_subset},
  {"x-wing",        "X-Wing",        Fish,          Hard,   find_basic_fish<2>,     describe_basic_fish},
});
// clang-format on

}  // namespace

Ladder full_ladder() { return kLadder; }

Ladder ladder_up_to(Level level) {
  return full_ladder().first(std::count_if(kLadder.begin(), kLadder.end(),
                                           [&](const auto& rung) { return rung.level <= level; }));
}

const Technique& technique(std::string_view id) {
  for (const Technique& rung : kLadder) {
    if (rung.id == id) return rung;
  }
  throw Error(fmt::format("there is no technique called '{}'", id));
}

Visit for_each_step(const Technique& technique, const Position& position, Visitor<Step> visit) {
  return technique.find(position, [&](Step step) {
    step.technique = technique.id;
    return visit(step);
  });
}

std::string describe(const Step& step, Shape shape) {
  return technique(step.technique).describe(step, shape);
}

}  // namespace redgrid
