#include "redgrid/scan/reading/reading.hpp"

#include <map>
#include <optional>

#include "redgrid/base/lists.hpp"

namespace redgrid::scan {
namespace {

// Costs and margins are log odds. The network's margin on a clear digit is about 10.
constexpr float kMostCostOfAChange = 7;
constexpr float kMostCostInAll = 12;
constexpr int kMostSolves = 500;
constexpr float kSureMargin = 3;
constexpr float kSureStyle = 1.5F;
// Players are mostly right.
constexpr float kRightDigitPrior = 0.5F;
constexpr float kWrongDigitPrior = -3;

/// Another way to read one cell of the givens.
struct Change {
  Cell cell;
  Digit given;
  float cost;
  bool is_of_style;  ///< The digit stays, and only changes hands.
};

/// Cheapest first.
std::vector<Change> changes_to(const Grid& puzzle, std::span<const Guess> guesses,
                               std::span<const float> given_odds) {
  std::vector<Change> changes;
  for (Cell cell = 0; cell < 81; ++cell) {
    const Guess& guess = guesses[cell];
    const Digit best = guess.likeliest();
    const float odds = given_odds[cell];
    for (Digit digit = 0; digit <= 9; ++digit) {
      if (digit == puzzle[cell]) continue;
      const float cost = guess.digits[best] - guess.digits[digit] + std::max(0.0F, -odds);
      changes.push_back({cell, digit, cost, digit == best});
    }
    if (puzzle[cell] != kBlank) changes.push_back({cell, kBlank, odds, true});
  }
  sort_lightest_first(changes, [](const Change& change) { return change.cost; });
  return changes;
}

bool is_proper(const Grid& puzzle, const Stop& stop) {
  return puzzle.filled_count() >= 17 &&
         solve(puzzle, Goal::Uniqueness, stop).verdict == Verdict::Unique;
}

/// The cheapest set of changes that makes the puzzle proper. Sets are met in order of cost: each
/// leads to one with the next change added, and one with that in place of its last.
std::vector<Change> cheapest_repair(const Grid& puzzle, const std::vector<Change>& changes,
                                    const Stop& stop) {
  std::multimap<float, std::vector<std::size_t>> queue;
  const auto offer = [&](float cost, std::vector<std::size_t> set, std::size_t next) {
    if (next == changes.size() || changes[next].cost > kMostCostOfAChange) return;
    set.push_back(next);
    cost += changes[next].cost;
    if (cost <= kMostCostInAll) queue.emplace(cost, std::move(set));
  };
  offer(0, {}, 0);
  for (int solves = 0; solves < kMostSolves && !queue.empty() && !stop.requested(); ++solves) {
    auto node = queue.extract(queue.begin());
    std::vector<std::size_t>& set = node.mapped();
    Grid changed = puzzle;
    std::vector<Change> repair;
    for (const std::size_t i : set) {
      changed.set(changes[i].cell, changes[i].given);
      repair.push_back(changes[i]);
    }
    if (is_proper(changed, stop)) return repair;
    const std::size_t last = set.back();
    offer(node.key(), set, last + 1);
    set.pop_back();
    offer(node.key() - changes[last].cost, set, last + 1);
  }
  return {};
}

struct Choice {
  Digit digit;
  bool is_sure;
};

/// What a cell that is no given holds. A clear digit stands even if it is a mistake.
Choice players_digit(Guess guess, std::optional<Digit> right) {
  const Digit seen = guess.likeliest();
  for (Digit digit = 1; digit <= 9 && right; ++digit) {
    guess.digits[digit] += digit == right ? kRightDigitPrior : kWrongDigitPrior;
  }
  const Digit chosen = guess.likeliest();
  std::sort(guess.digits.begin(), guess.digits.end());
  return {chosen, chosen == seen && guess.digits[9] - guess.digits[8] >= kSureMargin};
}

/// The givens that could as well be read otherwise. If they are no proper puzzle, something is
/// probably misread: where they clash, or else where the network was least sure.
std::vector<Cell> doubtful_givens(const Reading& reading, const std::vector<Change>& changes,
                                  const Stop& stop) {
  std::vector<Cell> cells;
  const bool is_unique = reading.verdict == Verdict::Unique;
  for (const Change& change : changes) {
    if (change.cost >= (change.is_of_style ? kSureStyle : kSureMargin)) continue;
    Grid changed = reading.puzzle;
    changed.set(change.cell, change.given);
    if (!is_unique || is_proper(changed, stop)) cells.push_back(change.cell);
  }
  if (is_unique) return cells;
  for (const Clash& clash : find_clashes(reading.puzzle)) {
    cells.insert(cells.end(), {clash.first, clash.second});
  }
  if (cells.empty()) cells.push_back(changes.front().cell);
  return cells;
}

}  // namespace

Reading settle(std::span<const Guess> guesses, std::span<const float> given_odds,
               const Stop& stop) {
  Reading reading{Grid(), Grid(), {}, Verdict::Unique};
  for (Cell cell = 0; cell < 81; ++cell) {
    if (given_odds[cell] > 0) reading.puzzle.set(cell, guesses[cell].likeliest());
  }
  const std::vector<Change> changes = changes_to(reading.puzzle, guesses, given_odds);
  std::vector<Cell>& uncertain = reading.uncertain;
  if (!is_proper(reading.puzzle, stop)) {
    for (const Change& change : cheapest_repair(reading.puzzle, changes, stop)) {
      reading.puzzle.set(change.cell, change.given);
      uncertain.push_back(change.cell);
    }
  }
  const Solution solution = solve(reading.puzzle, Goal::Uniqueness, stop);
  reading.verdict = solution.verdict;
  for (const Cell cell : doubtful_givens(reading, changes, stop)) uncertain.push_back(cell);

  for (Cell cell = 0; cell < 81; ++cell) {
    if (reading.puzzle[cell] != kBlank) continue;
    std::optional<Digit> right;
    if (solution.verdict == Verdict::Unique) right = (*solution.grid)[cell];
    const Choice choice = players_digit(guesses[cell], right);
    reading.placed.set(cell, choice.digit);
    if (!choice.is_sure) uncertain.push_back(cell);
  }
  sort_unique(uncertain);
  return reading;
}

}  // namespace redgrid::scan
