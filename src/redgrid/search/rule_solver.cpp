#include "redgrid/search/rule_solver.hpp"

#include <algorithm>
#include <bit>
#include <climits>

#include "redgrid/base/lists.hpp"

namespace redgrid {
namespace {

sweep::Kernel* kernel_for([[maybe_unused]] lanes::InstructionSet set) {
#ifdef REDGRID_X86_KERNELS
  if (set != lanes::InstructionSet::Portable) return lanes::avx2::sweep_once;
#endif
  return lanes::portable::sweep_once;
}

/// The first guesses are made in ignorance, so a search starts again after so many sweeps.
constexpr std::uint64_t kRounds[] = {40, 160, 640, 40'000, kNoLimit};

}  // namespace

RuleSolver::Start::Start(const Grid& givens) : bits{} {
  const auto all = static_cast<sweep::Bits>(givens.shape().digits().bits());
  for (Cell cell = 0; Digit digit : givens.digits()) {
    bits[cell++] = digit == kBlank ? all : static_cast<sweep::Bits>(1 << (digit - 1));
  }
}

RuleSolver::RuleSolver(Shape shape, lanes::InstructionSet set)
    : shape_(std::move(shape)),
      kernel_(kernel_for(set)),
      network_(sweep::network_of(shape_, depth_)),
      guide_(shape_) {}

void RuleSolver::fill_lanes() {
  for (; !waiting_.empty() && live_ != IndexSet::all(sweep::kLanes); waiting_.pop_back()) {
    const Node& node = waiting_.back();
    if (answered_[node.query]) continue;
    const int lane = std::countr_one(live_.bits());
    for (Cell cell = 0; cell < kRulesCells; ++cell) {
      board_.candidates[cell][lane] = node.cells.bits[cell];
    }
    tasks_[lane] = {node.query};
    live_.insert(lane);
  }
}

RuleSolver::Start RuleSolver::node_in(int lane) const {
  Start node;
  for (Cell cell = 0; cell < kRulesCells; ++cell) node.bits[cell] = board_.candidates[cell][lane];
  return node;
}

Candidate RuleSolver::cheapest_option(int choice, const Start& node) const {
  std::pair<int, Candidate> best{INT_MAX, {}};
  const auto consider = [&](Candidate option) {
    if (guide_.cost_of(option) < best.first) best = {guide_.cost_of(option), option};
  };
  if (choice < sweep::kFirstHouseChoice) {
    for (Digit digit : DigitSet::from_bits(node.bits[choice])) consider({choice, digit});
    return best.second;
  }
  const Digit digit = choice % 16 + 1;
  for (Cell cell : shape_.cells_of(shape_.houses()[(choice - sweep::kFirstHouseChoice) / 16])) {
    const DigitSet digits = DigitSet::from_bits(node.bits[cell]);
    if (digits.contains(digit) && digits.has_several()) consider({cell, digit});
  }
  return best.second;
}

/// The lane goes on with a guess, and the node without it waits.
void RuleSolver::branch(int lane, int choice, int freedom) {
  Task& task = tasks_[lane];
  if (task.guess) guide_.learn(*task.guess, task.freedom, freedom);
  Start& rest = waiting_.emplace_back(Node{node_in(lane), task.query}).cells;
  const Candidate guess = cheapest_option(choice, rest);
  rest.ban(guess);
  board_.candidates[guess.cell][lane] = static_cast<sweep::Bits>(DigitSet{guess.digit}.bits());
  task = {task.query, guess, freedom};
}

template <class Found>
Count::End RuleSolver::run(std::uint64_t budget, const Stop& stop, const Found& found) {
  constexpr std::uint64_t kSweepsBetweenRefreshes = 8;
  constexpr std::uint64_t kSweepsBetweenLooksAtTheClock = 256;
  for (; fill_lanes(), !live_.empty(); --budget) {
    if (budget == 0) return Count::End::Timeout;
    if (++sweeps_ % kSweepsBetweenRefreshes == 0) guide_.refresh();
    if (sweeps_ % kSweepsBetweenLooksAtTheClock == 0 && stop.requested())
      return Count::End::Timeout;
    const sweep::Report report = kernel_(network_, &guide_.costs(), board_, live_.bits());
    for (int lane : IndexSet(live_)) {
      const Task& task = tasks_[lane];
      if (answered_[task.query]) {
        live_.erase(lane);
      } else if (report.culprit_count[lane] != 0) {
        guide_.blame(in(network_.cells,
                        sweep::Stretch{report.culprit_first[lane], report.culprit_count[lane]}));
        if (task.guess) guide_.learn(*task.guess, task.freedom, std::nullopt);
        live_.erase(lane);
      } else if (report.changes[lane] <= sweep::kQuiet && report.choice[lane] != sweep::kNoChoice) {
        branch(lane, report.choice[lane], report.freedom[lane]);
      } else if (report.changes[lane] == 0) {
        live_.erase(lane);
        if (found(node_in(lane), task.query) == Visit::Stop) return Count::End::Limit;
      }
    }
  }
  return Count::End::Exhausted;
}

/// Working out more of the rules pays once the search has cost about as much.
void RuleSolver::deepen() {
  constexpr std::uint64_t kLong = 600;
  const sweep::Depth due = sweeps_ >= kLong ? sweep::Depth::Combined : sweep::Depth::Implied;
  if (due != depth_) network_ = sweep::network_of(shape_, depth_ = due);
}

Count RuleSolver::search(const Start& start, std::uint64_t limit, Visitor<Grid> visit,
                         const Stop& stop, std::uint64_t budget) {
  std::uint64_t solutions = 0;
  Start first = start;
  Grid grid(shape_);
  const auto found = [&](const Start& solved, std::uint32_t /*query*/) {
    if (solutions > 0 && solved.bits == first.bits) return Visit::Continue;
    if (++solutions == 1) first = solved;
    for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
      grid.set(cell, std::countr_zero(solved.bits[cell]) + 1);
    }
    return visit(grid) == Visit::Stop || solutions == limit ? Visit::Stop : Visit::Continue;
  };
  answered_.assign(1, false);
  for (const std::uint64_t* round = kRounds;; ++round) {
    if (solutions <= 1) {  // Only the first solution is remembered, so a second ends the restarts.
      live_ = {};
      waiting_.assign(1, {start, 0});
    }
    const std::uint64_t share = std::min(*round, budget);
    const Count::End end = run(share, stop, found);
    budget -= share;
    if (end != Count::End::Timeout || budget == 0 || stop.requested()) return {solutions, end};
    deepen();
  }
}

void RuleSolver::start_queries(std::span<const Start> starts) {
  answered_.assign(starts.size(), false);
  live_ = {};
  waiting_.clear();
  for (std::uint32_t query = 0; const Start& start : starts) waiting_.push_back({start, query++});
}

std::vector<bool> RuleSolver::have_solutions(std::span<const Start> starts, const Stop& stop) {
  start_queries(starts);
  run(kNoLimit, stop, [&](const Start& /*solved*/, std::uint32_t query) {
    answered_[query] = true;
    return Visit::Continue;
  });
  return answered_;
}

std::vector<Verdict> RuleSolver::narrow(std::span<const Start> starts) {
  start_queries(starts);
  std::vector<Verdict> verdicts(starts.size(), Verdict::None);
  while (fill_lanes(), !live_.empty()) {
    const sweep::Report report = kernel_(network_, nullptr, board_, live_.bits());
    for (int lane : IndexSet(live_)) {
      const bool is_dead = report.culprit_count[lane] != 0;
      if (is_dead || report.changes[lane] == 0) live_.erase(lane);
      if (is_dead || report.changes[lane] != 0) continue;
      const auto is_settled = [&](const sweep::ByLane& cell) {
        return DigitSet::from_bits(cell[lane]).has_one();
      };
      const bool is_solved =
          all_of(std::span(board_.candidates).first(shape_.cell_count()), is_settled);
      verdicts[tasks_[lane].query] = is_solved ? Verdict::Unique : Verdict::Stuck;
    }
  }
  return verdicts;
}

}  // namespace redgrid
