// A 9x9 solver that runs one search node in each lane of a vector.
//
//                 stalled               once every lane is taken
//      working  ----------->  waiting  -------------------------> two children each
//       ^   |                                                           |
//       |   +--> dead or solved                                         v
//       +------------------------------------------------------------ stack  <-- new puzzles
//
// Nodes of any puzzles share the vectors, so many easy puzzles and one hard puzzle both keep the
// lanes full. Only a few nodes stall in each sweep; letting them wait for each other means that
// branching, too, works on full vectors.

#include <vector>

#include "redgrid/search/lanes/branch.hpp"
#include "redgrid/search/lanes/job.hpp"
#include "redgrid/search/lanes/packing.hpp"
#include "redgrid/search/lanes/propagate.hpp"

namespace redgrid::lanes::REDGRID_ISA {
namespace {

class Search {
 public:
  explicit Search(const Job& job) : job_(job) {}

  Outcome run() {
    while (refill()) {
      if (++outcome_.sweeps % kSweepsPerPoll == 0 && job_.stop.requested()) {
        outcome_.stopped = true;
        break;
      }
      const SweepResult result = sweep(working_);
      working_.live &= ~result.dead;
      if (const Mask solved = working_.live & result.solved) record(solved);
      for (Mask stalled = working_.live & ~result.progress; stalled != 0;
           stalled &= working_.live) {
        transfer(working_, stalled, waiting_);
        if (waiting_.live == kAllLanes) branch_waiting();
      }
    }
    return outcome_;
  }

 private:
  static constexpr std::uint64_t kSweepsPerPoll = 4096;
  /// The triad rule costs more than it saves on proper puzzles, so it waits for a long search.
  static constexpr std::uint64_t kSweepsBeforeTriadRule = 2048;

  /// Gives idle lanes something to do. False when there is nothing left at all.
  bool refill() {
    while (working_.live != kAllLanes) {
      if (depth_ > 0) {
        take_from_stack();
      } else if (next_puzzle_ < job_.puzzles.size()) {
        admit_puzzles();
      } else if (waiting_.live != 0) {
        branch_waiting();
      } else {
        break;
      }
    }
    return working_.live != 0;
  }

  void take_from_stack() {
    Nodes& top = stack_[depth_ - 1];
    // Nodes of a finished puzzle are dropped as they surface, not dug out of the stack.
    top.live &= ~finished(top);
    if (top.live != 0) transfer(top, top.live, working_);
    if (top.live == 0) --depth_;
  }

  void admit_puzzles() {
    const std::size_t count = std::min<std::size_t>(kLanes, job_.puzzles.size() - next_puzzle_);
    Nodes& roots = *push(1);
    unpack(job_.puzzles.subspan(next_puzzle_, count), next_puzzle_, roots);
    for (std::size_t lane = 0; lane < count; ++lane, ++next_puzzle_) {
      job_.counts[next_puzzle_] = 0;
      if (!job_.bans.empty()) ban(roots, lane, job_.bans[next_puzzle_]);
    }
    triad_rule_from_ = outcome_.sweeps + kSweepsBeforeTriadRule * count / kLanes;
  }

  void branch_waiting() {
    if (outcome_.sweeps >= triad_rule_from_) {
      if (const Mask changed = apply_triad_rule(waiting_) & waiting_.live) {
        Nodes& again = *push(1) = waiting_;
        again.live = changed;
        waiting_.live ^= changed;
      }
    }
    outcome_.branchings += std::popcount(waiting_.live);
    Nodes* children = push(2);
    branch(waiting_, children[1], children[0]);
    waiting_.live = 0;
  }

  void record(Mask solved) {
    working_.live ^= solved;
    Mask firsts = 0;
    bool any_finished = false;
    for (; solved != 0; solved &= solved - 1) {
      const int lane = std::countr_zero(solved);
      std::uint64_t& count = job_.counts[working_.puzzle()[lane]];
      firsts |= static_cast<Mask>(count == 0) << lane;
      count += static_cast<int>(count < job_.limit);
      any_finished |= count == job_.limit;
    }
    if (firsts != 0 && !job_.solutions.empty()) {
      const Planes planes = planes_of_solutions(working_);
      for (; firsts != 0; firsts &= firsts - 1) {
        const int lane = std::countr_zero(firsts);
        pack(planes, lane, job_.solutions[working_.puzzle()[lane]]);
      }
    }
    if (any_finished) {
      any_finished_ = true;
      working_.live &= ~finished(working_);
      waiting_.live &= ~finished(waiting_);
    }
  }

  /// The lanes whose puzzle has reached the limit.
  Mask finished(const Nodes& nodes) const {
    if (!any_finished_) return 0;
    Mask lanes = 0;
    for (int lane = 0; lane < kLanes; ++lane) {
      lanes |= static_cast<Mask>(job_.counts[nodes.puzzle()[lane]] == job_.limit) << lane;
    }
    return lanes;
  }

  Nodes* push(std::size_t count) {
    depth_ += count;
    if (depth_ > stack_.size()) stack_.resize(depth_);
    return &stack_[depth_ - count];
  }

  Nodes working_{};
  Nodes waiting_{};
  std::vector<Nodes> stack_;
  std::size_t depth_ = 0;

  const Job& job_;
  std::size_t next_puzzle_ = 0;
  std::uint64_t triad_rule_from_ = 0;
  bool any_finished_ = false;
  Outcome outcome_;
};

}  // namespace

Outcome run(const Job& job) { return Search(job).run(); }

}  // namespace redgrid::lanes::REDGRID_ISA
