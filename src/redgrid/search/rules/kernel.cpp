// The sweep: every rule once, for all lanes at once. Each lane is another node of the search, so
// the same cell of all of them is one vector, and no rule needs a gather, a queue or a branch that
// depends on one node. Like the classic kernel, this is built once for each instruction set.

#include "redgrid/search/rules/choice.hpp"
#include "redgrid/search/rules/sums.hpp"

namespace redgrid::lanes::REDGRID_ISA {
namespace {

class RuleSweep {
 public:
  RuleSweep(const sweep::Network& network, BoardView& view)
      : network_(network), view_(view), all_digits_(number((1 << network.size) - 1)) {}

  /// Returns the number of cells that changed.
  Shorts run() {
    const int cell_count = network_.size * network_.size;
    Shorts before[kRulesCells];
    for (int cell = 0; cell < cell_count; ++cell) before[cell] = view_[cell];

    singles();
    for (const sweep::SameDigits& each : network_.same_digits) same_digits(each);
    for (const sweep::Link& each : network_.links) link(each);
    for (const sweep::Cage& each : network_.cages) cage(each);
    for (const sweep::Table& each : network_.tables) table(each);
    for (const sweep::Skyline& each : network_.skylines) skyline(each);
    if (!network_.sums.empty()) Sums(network_, view_).narrow();
    if (network_.has_more_than_peers) singles();

    Shorts changes = number(cell_count);
    for (int cell = 0; cell < cell_count; ++cell) changes += view_[cell] == before[cell];
    return changes;
  }

 private:
  std::span<const sweep::Twice> masks(sweep::Stretch where) const {
    return sweep::in(network_.masks, where);
  }

  void singles() {
    network_.size == 9 ? houses<9>() : houses<0>();
    for (const auto& [cell, targets] : network_.extra_peers) {
      view_.keep(targets, ~settled(view_[cell]));
    }
  }

  /// Naked and hidden singles. With a size that is known here, a house stays in registers.
  template <int kKnownSize>
  void houses() {
    const std::uint32_t size = kKnownSize != 0 ? kKnownSize : network_.size;
    const std::uint32_t end = size * network_.house_count;
    BoardView view = view_;
    for (sweep::Stretch house{0, size}; house.first != end; house.first += size) {
      Shorts* places[kRulesSize];
      Shorts singles[kRulesSize];
      Shorts placed{};
      Shorts once{};
      Shorts again{};
      for (std::uint32_t i = 0; i < size; ++i) {
        const Shorts digits = *(places[i] = &view[view.cells(house)[i]]);
        placed |= singles[i] = settled(digits);
        again |= once & digits;
        once |= digits;
      }
      Shorts emptiest = all_digits_;
      for (std::uint32_t i = 0; i < size; ++i) {
        const Shorts digits = (*places[i] & ~placed) | singles[i];
        *places[i] = digits & (((digits & ~again) == 0) | ~again);
        emptiest = least(emptiest, digits);
      }
      view.fail((once != all_digits_) | (emptiest == 0), house);
    }
    view_ = view;
  }

  void link(const sweep::Link& link) {
    const Cells cells = view_.cells(link.cells);
    const Shorts digits = view_[cells.front()];
    const std::span<const sweep::Twice> table = masks(link.table);
    Shorts allowed{};
    for (std::size_t i = 0; i < table.size(); i += 2) {
      allowed |= where(digits & broadcast(table[i]), broadcast(table[i + 1]));
    }
    Shorts fails{};
    for (int cell : cells.subspan(1)) fails |= (view_[cell] &= allowed) == 0;
    view_.fail(fails, link.cells);
  }

  void cage(const sweep::Cage& cage) {
    const std::span<const sweep::Overlap> overlaps = sweep::in(network_.overlaps, cage.overlaps);
    Shorts spare = all_digits_;
    for (const sweep::Overlap& overlap : overlaps) spare &= view_.digits_in(overlap.rest_of_house);
    const Shorts needed = keep_sets(cage, all_digits_ & ~spare);
    if (!any(needed & (view_.culprit_count == 0))) return;
    view_.keep(cage.common_peers, ~needed);
    for (const auto& [rest_of_cage, rest_of_house] : overlaps) {
      view_.keep(rest_of_house, ~needed | view_.digits_in(rest_of_cage));
    }
  }

  /// Keeps the sets that have the `required` digits. Returns what all of those have.
  Shorts keep_sets(const sweep::Cage& cage, Shorts required) {
    switch (cage.cells.count) {
      case 2: return keep_sets<2>(cage, required);
      case 3: return keep_sets<3>(cage, required);
      case 4: return keep_sets<4>(cage, required);
      case 5: return keep_sets<5>(cage, required);
      default: return keep_sets<0>(cage, required);
    }
  }

  /// A set is like a small house. In a cage of a known size, its naked singles are followed too.
  template <int kKnownCount>
  Shorts keep_sets(const sweep::Cage& cage, Shorts required) {
    const Cells cells = view_.cells(cage.cells);
    const int count = kKnownCount != 0 ? kKnownCount : static_cast<int>(cells.size());
    Shorts before[kRulesSize];
    Shorts after[kRulesSize] = {};
    Shorts present{};
    Shorts again{};
    for (int i = 0; i < count; ++i) {
      before[i] = view_[cells[i]];
      required |= settled(before[i]);
      again |= present & before[i];
      present |= before[i];
    }
    const Shorts is_live = view_.culprit_count == 0;
    Shorts needed = all_digits_;
    for (sweep::Twice bits : masks(cage.sets)) {
      const Shorts set = broadcast(bits);
      Shorts fits = (((set & ~present) | (required & ~set)) == 0) & is_live;
      if (!any(fits)) continue;
      Shorts digits[kRulesSize];
      Shorts singles[kRulesSize];
      Shorts placed{};
      Shorts clash{};
      for (int i = 0; i < count; ++i) {
        digits[i] = before[i] & set;
        singles[i] = kKnownCount != 0 ? settled(digits[i]) : Shorts{};
        clash |= placed & singles[i];
        placed |= singles[i];
      }
      Shorts emptiest = set;
      for (int i = 0; i < count; ++i) {
        digits[i] = (digits[i] & ~placed) | singles[i];
        emptiest = least(emptiest, digits[i]);
      }
      fits = where(emptiest, fits & (clash == 0));
      for (int i = 0; i < count; ++i) after[i] |= digits[i] & fits;
      needed &= set | ~fits;
    }
    const Shorts hidden = needed & ~again;
    for (int i = 0; i < count; ++i) {
      view_[cells[i]] = after[i] & (((after[i] & hidden) == 0) | hidden);
    }
    view_.fail(after[0] == 0, cage.cells);
    return needed;
  }

  void table(const sweep::Table& table) {
    const Cells cells = view_.cells(table.cells);
    const Shorts is_live = view_.culprit_count == 0;
    Shorts after[kLongestClue];
    Shorts survives{};
    for (std::size_t i = 0; i < cells.size(); ++i) after[i] = Shorts{};
    for (auto rest = masks(table.allowed); !rest.empty(); rest = rest.subspan(cells.size())) {
      Shorts emptiest = all_digits_;
      Shorts present = table.is_house ? Shorts{} : all_digits_;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Shorts digits = view_[cells[i]] & broadcast(rest[i]);
        emptiest = least(emptiest, digits);
        present |= digits;
      }
      const Shorts fits = where(emptiest, (present == all_digits_) & is_live);
      if (!any(fits)) continue;
      survives |= fits;
      for (std::size_t i = 0; i < cells.size(); ++i) after[i] |= broadcast(rest[i]) & fits;
    }
    for (std::size_t i = 0; i < cells.size(); ++i) view_[cells[i]] &= after[i];
    view_.fail(~survives, table.cells);
  }

  /// `tops[i][k]` is what the highest of the first i + 1 cells can be if k + 1 of them are seen. A
  /// pass forwards finds those, and one backwards keeps what leads to the clue.
  void skyline(const sweep::Skyline& clue) {
    const Cells line = view_.cells(clue.cells);
    const int size = network_.size;
    const int count = clue.count < size ? clue.count : size + 1;
    Shorts tops[kRulesSize][kRulesSize + 1];
    for (int k = 0; k < count; ++k) tops[0][k] = k == 0 ? view_[line[0]] : Shorts{};
    for (int i = 1; i < size; ++i) {
      const Shorts digits = view_[line[i]];
      const Shorts hiding = above_lowest(digits);
      for (int k = 0; k < count; ++k) {
        tops[i][k] = tops[i - 1][k] & hiding;
        if (k > 0) tops[i][k] |= digits & above_lowest(tops[i - 1][k - 1]);
      }
    }
    Shorts good[kRulesSize + 2] = {};
    if (clue.count <= size) good[clue.count - 1] = number(1 << (size - 1));
    for (int i = size - 1; i > 0; --i) {
      const Shorts digits = view_[line[i]];
      const Shorts hiding = above_lowest(digits);
      Shorts covers{};
      Shorts shown{};
      for (int k = 0; k < count; ++k) {
        const Shorts top = tops[i - 1][k];
        const Shorts hides = top & good[k] & hiding;
        const Shorts rises = digits & good[k + 1] & above_lowest(top);
        good[k] = hides | (top & below_highest(rises));
        covers |= hides;
        shown |= rises;
      }
      view_[line[i]] &= shown | below_highest(covers);
    }
    view_.fail((view_[line[0]] &= good[0]) == 0, clue.cells);
  }

  void same_digits(const sweep::SameDigits& same) {
    const Shorts common = view_.digits_in(same.left) & view_.digits_in(same.right);
    const sweep::Stretch both{same.left.first, same.left.count + same.right.count};
    Shorts emptiest = all_digits_;
    for (int cell : view_.cells(both)) emptiest = least(emptiest, view_[cell] &= common);
    view_.fail(emptiest == 0, both);
  }

  const sweep::Network& network_;
  BoardView& view_;
  Shorts all_digits_;
};

}  // namespace

sweep::Report sweep_once(const sweep::Network& network, const sweep::Costs* costs,
                         sweep::Board& board, unsigned live) {
  sweep::Report report{};
  for (int lane = 0; lane < sweep::kLanes; lane += kWidth) {
    const auto write = [&](sweep::ByLane& field, Shorts value) {
      std::memcpy(&field[lane], &value, sizeof value);
    };
    Shorts is_idle{};
    for (int i = 0; i < kWidth; ++i)
      is_idle[i] = static_cast<std::int16_t>(~live >> (lane + i) & 1);
    if (!any(is_idle == 0)) continue;
    BoardView view(network, board, lane);
    view.culprit_count = is_idle;
    const Shorts changes = RuleSweep(network, view).run();
    write(report.changes, changes);
    write(report.culprit_first, view.culprit_first);
    write(report.culprit_count, view.culprit_count);
    if (costs == nullptr || !any((changes <= number(sweep::kQuiet)) & (view.culprit_count == 0)))
      continue;
    const Choice best =
        network.size == 9 ? choose<9>(network, *costs, view) : choose<0>(network, *costs, view);
    write(report.choice, best.choice);
    write(report.freedom, best.freedom);
  }
  return report;
}

}  // namespace redgrid::lanes::REDGRID_ISA
