#include "redgrid/search/rules/network.hpp"

#include <algorithm>

#include "redgrid/base/lists.hpp"
#include "redgrid/board/rules/bands.hpp"
#include "redgrid/search/rules/implied.hpp"

namespace redgrid::sweep {
namespace {

class Builder {
 public:
  Builder(const Shape& shape, Depth depth)
      : shape_(shape),
        depth_(depth),
        network_{shape.size(), static_cast<int>(shape.houses().size())} {
    std::array<CellSet, kRulesCells> housemates{};
    for (House house : shape.houses()) {
      pool(shape.cells_of(house));
      for (Cell cell : shape.cells_of(house)) housemates[cell] |= shape.set_of(house);
    }
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      const CellSet others = shape.peer_set(cell) - housemates[cell];
      if (!others.empty()) network_.extra_peers.push_back({cell, pool(others)});
    }
  }

  Network with(const Conditions& conditions) {
    add_links(conditions.pairs);
    for (const Sets& sets : conditions.sets) add_cage(sets);
    for (const Alternatives& cases : conditions.cases) {
      network_.tables.push_back({pool(cases.cells), pool_masks(cases.allowed), cases.is_house});
    }
    for (const auto& [cells, count] : conditions.skylines) {
      network_.skylines.push_back({pool(cells), count});
    }
    for (const redgrid::Sum& sum : conditions.sums) add_sum(sum);
    network_.summed = pool(summed_);
    if (depth_ >= Depth::Implied) add_same_digits();
    network_.has_more_than_peers = !network_.masks.empty() || !network_.sums.empty() ||
                                   !network_.skylines.empty() || !network_.same_digits.empty();
    return std::move(network_);
  }

 private:
  template <class Item>
  static Stretch since(std::size_t first, const std::vector<Item>& pool) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(pool.size() - first)};
  }

  template <class Cells>
  Stretch pool(const Cells& cells) {
    const std::size_t first = network_.cells.size();
    for (Cell cell : cells) network_.cells.push_back(static_cast<std::uint8_t>(cell));
    return since(first, network_.cells);
  }

  Stretch pool_masks(std::span<const DigitSet> masks) {
    const std::size_t first = network_.masks.size();
    for (DigitSet mask : masks) network_.masks.push_back(twice(mask.bits()));
    return since(first, network_.masks);
  }

  /// Digits that allow the same share a pair of masks.
  Stretch pool_table(const PairTable& table) {
    std::array<DigitSet, 2 * kRulesSize> masks{};
    std::size_t count = 0;
    for (Digit digit : shape_.digits()) {
      const DigitSet allowed = table[digit - 1];
      if (allowed.empty()) continue;
      std::size_t at = 0;
      while (at < count && masks[at + 1] != allowed) at += 2;
      count = std::max(count, at + 2);
      masks[at].insert(digit);
      masks[at + 1] = allowed;
    }
    return pool_masks(std::span(masks).first(count));
  }

  /// One look-up serves all the pairs that have the same cell and table. Lines are swept forwards
  /// and then backwards, so that a change runs their whole length at once.
  void add_links(const std::vector<Pair>& pairs) {
    struct Fan {
      Cell cell;
      PairTable allowed;
      CellSet targets;
    };
    std::vector<Fan> fans;
    std::array<std::vector<std::size_t>, kRulesCells> fans_of;
    const auto add_one_way = [&](const Pair& pair) {
      for (std::size_t known : fans_of[pair.from]) {
        if (fans[known].allowed == pair.allowed) return fans[known].targets.insert(pair.to);
      }
      fans_of[pair.from].push_back(fans.size());
      fans.push_back({pair.from, pair.allowed, CellSet::of(pair.to)});
    };
    for (const Pair& pair : pairs) add_one_way(pair);
    std::for_each(pairs.rbegin(), pairs.rend(),
                  [&](const Pair& pair) { add_one_way(pair.reversed()); });
    for (const Fan& fan : fans) {
      const std::size_t first = pool(std::array{fan.cell}).first;
      pool(fan.targets);
      network_.links.push_back({since(first, network_.cells), pool_table(fan.allowed)});
    }
  }

  void add_cage(const Sets& cage) {
    CellSet common_peers = shape_.peer_set(cage.cells.front());
    for (Cell cell : cage.cells) common_peers &= shape_.peer_set(cell);
    const CellSet cells = CellSet::of(cage.cells);
    const std::size_t first = network_.overlaps.size();
    for (House house : depth_ >= Depth::Implied ? shape_.houses() : std::span<const House>()) {
      const CellSet others = shape_.set_of(house);
      if ((cells & others).size() < 2) continue;
      network_.overlaps.push_back({pool(cells - others), pool(others - cells)});
      common_peers -= cells.within(others) ? others : CellSet();
    }
    network_.cages.push_back({pool(cage.cells), pool_masks(cage.sets), pool(common_peers),
                              since(first, network_.overlaps)});
  }

  void add_sum(const redgrid::Sum& sum) {
    const std::size_t first_cell = network_.cells.size();
    const std::size_t first_part = network_.parts.size();
    for (const auto [cells, weight] : cliques_of(sum, shape_)) {
      network_.parts.push_back({pool(cells), weight});
      summed_ |= cells;
    }
    network_.sums.push_back(
        {since(first_cell, network_.cells), since(first_part, network_.parts), sum.total});
  }

  /// Two houses that cross are the smallest case of the law of leftovers.
  void add_same_digits() {
    constexpr int kMostLeftovers = 6;
    const std::span<const House> houses = shape_.houses();
    for (std::size_t i = 0; i < houses.size(); ++i) {
      for (House other : houses.first(i)) {
        const CellSet a = shape_.set_of(houses[i]);
        const CellSet b = shape_.set_of(other);
        if ((a & b).size() < 2 || a == b) continue;
        network_.same_digits.push_back({pool(a - b), pool(b - a)});
      }
    }
    for (const Leftovers& leftovers : leftovers_of(shape_, kMostLeftovers)) {
      if (leftovers.lines.size() == 1) continue;
      network_.same_digits.push_back({pool(leftovers.inside), pool(leftovers.outside)});
    }
  }

  const Shape& shape_;
  Depth depth_;
  Network network_;
  CellSet summed_;
};

}  // namespace

Network network_of(const Shape& shape, Depth depth) {
  Conditions conditions;
  for (const Constraint& constraint : shape.constraints()) conditions.add(constraint, shape);
  if (depth >= Depth::Implied) add_balances(shape, conditions);
  if (depth >= Depth::Combined) add_combined_sums(shape, conditions);
  return Builder(shape, depth).with(conditions);
}

}  // namespace redgrid::sweep
