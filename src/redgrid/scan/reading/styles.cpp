#include "redgrid/scan/reading/styles.hpp"

#include "redgrid/scan/reading/print.hpp"
#include "redgrid/search/solve.hpp"

namespace redgrid::scan {
namespace {

constexpr float kClearOdds = 6;
constexpr float kSlightOdds = 0.5F;

Colour tint_of(const Colour& colour) {
  const float grey = brightness(colour);
  return {colour[0] - grey, colour[1] - grey, colour[2] - grey};
}

/// The ink as it would be on white paper.
Colour on_white(const Ink& ink) {
  Colour colour{};
  for (int k = 0; k < 3; ++k) colour[k] = 255 * (ink.colour[k] + 20) / (ink.paper[k] + 20);
  return colour;
}

class StyleSorter {
 public:
  StyleSorter(std::span<const Guess> guesses, std::span<const Ink> inks, const Stop& stop)
      : guesses_(guesses), inks_(inks), stop_(stop) {
    for (Cell cell = 0; cell < 81; ++cell) {
      all_.push_back(cell);
      if (digit(cell) != kBlank) filled_.push_back(cell);
    }
    // A screenshot has one background, smooth and of one colour, in many cells.
    is_screenshot_ = any_of(all_, [&](Cell first) {
      const auto is_same = [&](Cell cell) {
        return inks[cell].roughness < 0.5F &&
               colour_distance(inks[cell].paper, inks[first].paper) < 1.5F;
      };
      return count_if(all_, is_same) >= 24;
    });
  }

  std::vector<float> odds() const {
    std::vector<float> odds = print_odds(guesses_, inks_, filled_, is_screenshot_);
    const std::vector<Group> groups =
        styles_of(those_of(filled_, [&](Cell cell) { return odds[cell] > 0; }));
    const Group* givens = nullptr;
    float best = 0;
    for (const Group& group : groups) {
      if (group.size() < kFewestGivens) continue;
      const float score = likeness_to_givens(group);
      if (givens == nullptr || score > best) givens = &group;
      if (givens == &group) best = score;
    }
    if (givens == nullptr) return odds;
    for (const Group& group : groups) {
      if (&group == givens) continue;
      const float theirs = is_highlight(group, *givens) ? kSlightOdds : -contrast(group, *givens);
      for (const Cell cell : group) odds[cell] = std::min(odds[cell], theirs);
    }
    if (is_screenshot_) {
      for (const Cell cell : unshaded(*givens)) odds[cell] = -kClearOdds;
    }
    return odds;
  }

 private:
  Digit digit(Cell cell) const { return guesses_[cell].likeliest(); }

  std::vector<Group> styles_of(const Group& printed) const {
    std::vector<Group> groups =
        groups_of(printed, [&](Cell a, Cell b) { return difference(a, b) < 1; });
    // A chain can run from one style to another, by way of a selected cell or a heavy digit.
    const auto split_by = [&](float least, auto measure) {
      for (std::size_t i = 0, count = groups.size(); i < count; ++i) {
        if (groups[i].size() <= kFewestGivens) continue;
        Group lower = split_off(groups[i], least, [&](Cell cell) { return measure(inks_[cell]); });
        if (!lower.empty()) groups.push_back(std::move(lower));
      }
    };
    if (!is_screenshot_) return groups;
    for (const int k : {0, 2}) split_by(25, [k](const Ink& ink) { return tint_of(ink.colour)[k]; });
    split_by(35, [](const Ink& ink) { return brightness(ink.colour); });
    split_by(0.22F, [](const Ink& ink) { return std::log(ink.weight + 1e-3F); });
    return groups;
  }

  /// Below 1, the same style. In a photo, light and focus leave only the tint to go by.
  float difference(Cell first, Cell second) const {
    const Ink& a = inks_[first];
    const Ink& b = inks_[second];
    const float tint = std::min(colour_distance(tint_of(a.colour), tint_of(b.colour)),
                                colour_distance(tint_of(on_white(a)), tint_of(on_white(b))));
    if (!is_screenshot_) return tint / 30;
    // A thin stroke takes on some of its background.
    const float allowance = 0.2F * colour_distance(a.paper, b.paper);
    const float shade = std::abs(brightness(a.colour) - brightness(b.colour));
    const float weight = std::abs(std::log((a.weight + 1e-3F) / (b.weight + 1e-3F)));
    return std::max({(tint - allowance) / 20, (shade - allowance) / 22, weight / 0.16F});
  }

  /// How sure it is that the groups are meant to differ.
  float contrast(const Group& group, const Group& givens) const {
    const float typical = median_over(group, [&](Cell cell) {
      return median_over(givens, [&](Cell given) { return difference(cell, given); });
    });
    const float support = std::min(static_cast<float>(group.size()), 5.0F) - 1;
    return std::clamp(3 * (typical - 1.5F) + support, -kSlightOdds, kClearOdds);
  }

  /// Some apps shade the givens' cells: a background that many digits have, and no blank. If so,
  /// these are the digits on any other.
  Group unshaded(const Group& printed) const {
    const auto alike = [&](Cell a, Cell b) {
      return colour_distance(inks_[a].paper, inks_[b].paper) < 4;
    };
    for (const Group& shaded : groups_of(all_, alike)) {
      Group others = those_of(printed, [&](Cell cell) { return !alike(cell, shaded[0]); });
      const bool is_all_digits = others.size() + shaded.size() == printed.size();
      if (is_all_digits && !others.empty() && verdict_on(shaded) == Verdict::Unique) {
        return others;
      }
    }
    return {};
  }

  Verdict verdict_on(const Group& group) const {
    if (group.size() < 17) return Verdict::Multiple;
    Grid grid;
    for (const Cell cell : group) grid.set(cell, digit(cell));
    return solve(grid, Goal::Uniqueness, stop_).verdict;
  }

  /// Givens tend to be grey, strong, bold and symmetrical.
  float likeness_to_givens(const Group& group) const {
    const float plainness = median_over(group, [&](Cell cell) {
      const Ink& ink = inks_[cell];
      return std::abs(brightness(ink.colour) - brightness(ink.paper)) / 50 -
             colour_distance(tint_of(ink.colour), {}) / 40 + 5 * std::log(ink.weight + 1e-3F);
    });
    const bool is_symmetrical =
        all_of(group, [&](Cell cell) { return contains(group, 80 - cell); });
    return plainness + (is_symmetrical ? 2 : 0) + (verdict_on(group) == Verdict::Unique ? 5 : 0);
  }

  /// Whether the group looks as it does only for being selected, which hides whose digits they are:
  /// it is all the copies of one digit, or its colours are reversed.
  bool is_highlight(const Group& group, const Group& givens) const {
    const auto is_light = [&](Cell cell) {
      return brightness(inks_[cell].colour) > brightness(inks_[cell].paper);
    };
    const auto is_copy = [&](Cell cell) { return digit(cell) == digit(group[0]); };
    return is_light(group[0]) != is_light(givens[0]) ||
           (group.size() > 1 && all_of(group, is_copy) && !any_of(givens, is_copy));
  }

  std::span<const Guess> guesses_;
  std::span<const Ink> inks_;
  const Stop& stop_;
  Group all_;
  Group filled_;
  bool is_screenshot_ = false;
};

}  // namespace

std::vector<float> given_odds(std::span<const Guess> guesses, std::span<const Ink> inks,
                              const Stop& stop) {
  return StyleSorter(guesses, inks, stop).odds();
}

}  // namespace redgrid::scan
