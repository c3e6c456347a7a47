#include "redgrid/search/rules/guide.hpp"

#include <algorithm>
#include <cmath>

namespace redgrid::sweep {
namespace {

// These were tuned on the corpus of variants. Only exactly rounded operations are used on them, so
// that every platform gets the same.

constexpr float kStartingShare = 8;  ///< Of a constraint, for its cells to share.
/// Of the bump, so that recent failures count for more.
constexpr float kGrowth = 1 + 1.0F / 4096;
constexpr float kSurviving = 0.3F;  ///< The least that a guess leaves if it does not fail.
constexpr int kLongestMemory = 20;  ///< In guesses, of a rating.

/// What is left of the work after losing so much freedom: half as much for every four bits.
constexpr auto kLeftAfter = [] {
  std::array<float, 256> left{};
  for (float share = 1 - kSurviving; float& each : left) {
    each = kSurviving + share;
    share *= 0.978F;
  }
  return left;
}();

}  // namespace

Guide::Guide(const Shape& shape) {
  weights_.fill(1);
  for (const Constraint& constraint : shape.constraints()) {
    const float share = kStartingShare / static_cast<float>(constraint.cells.size());
    for (Cell cell : constraint.cells) weights_[cell] += share;
  }
  for (auto& ratings : ratings_) ratings.fill(1);
  usual_.fill(0.5F);
  refresh();
}

void Guide::shuffle(Random& random) {
  for (auto& ratings : ratings_) {
    for (float& rating : ratings) rating = 0.75F + static_cast<float>(random.below(256)) / 512;
  }
  refresh();
}

void Guide::refresh() {
  constexpr float kCheapest = 128;
  constexpr float kMargin = 0.05F;
  const float heaviest = *std::max_element(weights_.begin(), weights_.end());
  std::array<float, kRulesCells> scales;
  for (Cell cell = 0; cell < kRulesCells; ++cell) {
    scales[cell] = kCheapest * std::sqrt(heaviest / weights_[cell]);
  }
  for (int digit = 0; digit < kRulesSize; ++digit) {
    for (Cell cell = 0; cell < kRulesCells; ++cell) {
      const float cost =
          std::min(scales[cell] * (ratings_[digit][cell] + kMargin), float{kMostCost});
      costs_[digit][cell] = twice(static_cast<int>(cost));
    }
  }
}

void Guide::blame(std::span<const std::uint8_t> cells) {
  constexpr float kTooLarge = 1e9F;
  const float share = bump_ / static_cast<float>(cells.size());
  for (Cell cell : cells) weights_[cell] += share;
  bump_ *= kGrowth;
  if (bump_ < kTooLarge) return;
  for (float& weight : weights_) weight = weight / kTooLarge + 1;
  bump_ /= kTooLarge;
}

void Guide::learn(Candidate guess, int before, std::optional<int> after) {
  constexpr float kPace = 0.02F;
  const int lost = std::clamp<int>(before - after.value_or(0), 0, kLeftAfter.size() - 1);
  const float left = after ? kLeftAfter[lost] : 0;
  float& usual = usual_[before / kFreedomInAStage];
  usual += (left - usual) * kPace;
  std::uint8_t& tries = tries_[guess.digit - 1][guess.cell];
  if (tries < kLongestMemory) ++tries;
  float& rating = ratings_[guess.digit - 1][guess.cell];
  rating += (left / (usual + kPace) - rating) / static_cast<float>(tries + 1);
}

}  // namespace redgrid::sweep
