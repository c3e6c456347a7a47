#include "redgrid/generate/near.hpp"

#include <algorithm>
#include <atomic>
#include <climits>
#include <map>
#include <unordered_set>

#include <fmt/format.h>

#include "redgrid/base/error.hpp"
#include "redgrid/batch/ordered_map.hpp"
#include "redgrid/board/equivalence.hpp"
#include "redgrid/generate/aim.hpp"
#include "redgrid/generate/neighbours.hpp"
#include "redgrid/generate/resistance.hpp"

namespace redgrid {
namespace {

/// Fewer dive sooner, and more keep more threads busy.
constexpr std::size_t kLeadsInARound = 4;
// These two hold the memory of a long search to some 200 MB, besides what it has shown.
constexpr std::size_t kMostLeads = 200'000;
constexpr std::size_t kMostRemembered = 4'000'000;

/// Positive if it has too many, and negative if too few.
int excess_givens(const Recipe& recipe, const Grid& givens) {
  if (!recipe.given_count) return 0;
  const int count = givens.filled_count();
  return count - std::clamp(count, recipe.given_count->fewest, recipe.given_count->most);
}

/// Whether it may take spare givens to meet the recipe.
bool wants_easy(const Recipe& recipe) {
  return !recipe.minimal && (recipe.level == Level::Beginner ||
                             (recipe.se && recipe.se->highest < 15) || recipe.minutes);
}

/// How far a puzzle is from the recipe. The number of givens matters first.
struct Gap {
  int givens = 0;
  int difficulty = 0;
  int blanks = 0;  ///< Only of a puzzle that is too hard, and that more givens may ease.

  auto operator<=>(const Gap&) const = default;
};

/// What can be told without a rating.
Gap quick_gap(const Recipe& recipe, const Grid& givens) {
  const int excess = excess_givens(recipe, givens);
  return {std::abs(excess), excess == 0 ? weakness(recipe, givens) : 0};
}

Gap full_gap(const Recipe& recipe, const Grid& givens, const Stop& stop) {
  const Gap gap = quick_gap(recipe, givens);
  if (gap != Gap{}) return gap;
  const Miss miss = measure(recipe, givens, INT_MAX, stop);
  const int blanks = givens.shape().cell_count() - givens.filled_count();
  return {0, miss.distance, miss.stuck_at && wants_easy(recipe) ? blanks : 0};
}

/// FNV-1a of its identity. If two puzzles ever share one, the second is merely passed over.
std::uint64_t fingerprint(const PackedGrid& puzzle) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char c : identity(Grid(puzzle))) hash = (hash ^ c) * 0x100000001b3;
  return hash;
}

/// The neighbours that are worth a look. A search that is stranded needs more of them.
std::vector<PackedGrid> around(const PackedGrid& puzzle, const Recipe& recipe, bool is_stranded,
                               Random random) {
  const int excess = excess_givens(recipe, Grid(puzzle));
  if (excess < 0 && !recipe.minimal && !is_stranded) return neighbours(puzzle, {0, 1}, random);
  std::vector<PackedGrid> found;
  const auto add = [&](Exchange exchange) {
    const std::vector<PackedGrid> more = neighbours(puzzle, exchange, random);
    found.insert(found.end(), more.begin(), more.end());
  };
  const bool can_shed =
      !recipe.given_count || Grid(puzzle).filled_count() > recipe.given_count->fewest;
  if (can_shed) add({1, 0});
  // A spare given could move almost anywhere, and the search would drown in the results.
  if (found.empty() || is_stranded) add({1, 1});
  if (excess == 0 && wants_easy(recipe)) add({0, 1});
  if (excess < 0 || is_stranded) add({1, 2});
  if (is_stranded) add({2, 2});
  return found;
}

class Explorer {
 public:
  Explorer(const NearSearch& search, Visitor<ProperPuzzle> visit)
      : search_(search), visit_(visit), random_(search.seed) {}

  std::optional<Grid> run() {
    take_starts();
    std::vector<PackedGrid> parents;
    while (!is_over()) {
      const bool is_stranded = leads_.empty();
      if (!is_stranded) parents = take_leads();
      judge(new_neighbours(parents, is_stranded));
      if (seen_.size() > kMostRemembered) seen_.clear();
    }
    return closest_;
  }

 private:
  bool is_over() const { return has_enough_ || search_.stop.requested(); }

  /// Calls `work` with each puzzle's index, on any thread, and then `take` with the puzzle and the
  /// result, in order. A result that a stop may have cut short is dropped.
  template <class Work, class Take>
  void for_each(const std::vector<PackedGrid>& puzzles, Work work, Take take) {
    std::size_t started = 0;
    std::size_t taken = 0;
    const auto next = [&] {
      return started < puzzles.size() && !is_over() ? std::optional(started++) : std::nullopt;
    };
    ordered_map(search_.threads, next, work, [&](const auto& result) {
      if (!is_over()) take(puzzles[taken++], result);
    });
  }

  /// Ties go at random, which spreads the search far better than taking the oldest or the newest.
  void add_lead(const PackedGrid& puzzle, Gap gap) {
    leads_.emplace(std::pair(gap, random_.next()), puzzle);
    if (leads_.size() > kMostLeads) leads_.erase(std::prev(leads_.end()));
  }

  void take_starts() {
    const auto look_at = [&](std::size_t i) {
      const PackedGrid& start = search_.starts[i];
      return std::pair(fingerprint(start), quick_gap(search_.recipe, Grid(start)));
    };
    for_each(search_.starts, look_at, [&](const PackedGrid& start, const auto& found) {
      if (barred_.insert(found.first).second) add_lead(start, found.second);
    });
  }

  std::vector<PackedGrid> take_leads() {
    std::vector<PackedGrid> best;
    while (!leads_.empty() && best.size() < kLeadsInARound) {
      best.push_back(leads_.extract(leads_.begin()).mapped());
    }
    return best;
  }

  std::vector<PackedGrid> new_neighbours(const std::vector<PackedGrid>& parents, bool is_stranded) {
    const std::uint64_t seed = random_.next();
    const auto explore = [&](std::size_t i) {
      std::vector<std::pair<PackedGrid, std::uint64_t>> found;
      for (const auto& puzzle : around(parents[i], search_.recipe, is_stranded, Random(seed, i))) {
        if (puzzle != parents[i] && !is_over()) found.emplace_back(puzzle, fingerprint(puzzle));
      }
      return found;
    };
    std::vector<PackedGrid> fresh;
    for_each(parents, explore, [&](const PackedGrid& /*parent*/, const auto& found) {
      for (const auto& [puzzle, hash] : found) {
        if (!barred_.contains(hash) && seen_.insert(hash).second) fresh.push_back(puzzle);
      }
    });
    return fresh;
  }

  void judge(const std::vector<PackedGrid>& puzzles) {
    const auto gap_of = [&](std::size_t i) {
      return full_gap(search_.recipe, Grid(puzzles[i]), search_.stop);
    };
    for_each(puzzles, gap_of, [&](const PackedGrid& puzzle, Gap gap) {
      add_lead(puzzle, gap);
      const Grid givens(puzzle);
      if (gap == Gap{}) {
        barred_.insert(fingerprint(puzzle));
        has_enough_ = visit_(ProperPuzzle::proved(givens, *solve(givens).grid)) == Visit::Stop;
      } else if (!closest_ || gap < least_gap_) {
        closest_ = givens;
        least_gap_ = gap;
      }
    });
  }

  const NearSearch& search_;
  Visitor<ProperPuzzle> visit_;
  Random random_;
  std::atomic<bool> has_enough_ = false;
  std::map<std::pair<Gap, std::uint64_t>, PackedGrid> leads_;  ///< The most promising first.
  std::unordered_set<std::uint64_t> barred_;  ///< The starts, and all that has been shown.
  std::unordered_set<std::uint64_t> seen_;    ///< All that has been judged lately.
  std::optional<Grid> closest_;
  Gap least_gap_;
};

}  // namespace

void validate_near(const Recipe& recipe) {
  if (!recipe.shape.is_classic() || !recipe.kinds.empty()) {
    throw Error("a search near other puzzles is only for classic 9x9 ones");
  }
  if (recipe.mask || recipe.symmetry != Symmetry::None) {
    throw Error("a search near other puzzles moves their givens, so it keeps no mask or symmetry");
  }
}

PackedGrid start_of_search(const Grid& givens) {
  validate_near({.shape = givens.shape()});
  const Verdict verdict = solve(givens).verdict;
  if (verdict == Verdict::Unique) return givens.packed();
  throw Error(fmt::format("a search starts from proper puzzles, but this one has {}",
                          verdict == Verdict::Multiple ? "several solutions" : "no solution"));
}

std::optional<Grid> search_near(const NearSearch& search, Visitor<ProperPuzzle> visit) {
  return Explorer(search, visit).run();
}

}  // namespace redgrid
