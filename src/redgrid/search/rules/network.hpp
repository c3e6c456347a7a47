#pragma once

// The constraint network: a shape's rules, laid out for the sweep.

#include <cstdint>
#include <span>
#include <vector>

#include "redgrid/board/shape.hpp"

namespace redgrid::sweep {

/// Sixteen bits in both halves of a word, which a CPU spreads over a vector as it loads it.
using Twice = std::uint32_t;
constexpr Twice twice(std::uint32_t bits) { return bits * 0x10001U; }

/// Where some items stand in one of the network's pools.
struct Stretch {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// A settled cell's digit leaves the targets, with which it shares no house.
struct ExtraPeers {
  int cell;
  Stretch targets;
};

/// The other cells keep what some candidate of the first allows them. The table is pairs of
/// masks: any digit of the first mask allows those of the second.
struct Link {
  Stretch cells;
  Stretch table;
};

/// Where a house runs through a cage. A digit that the cage needs and `rest_of_cage` lacks is lost
/// to `rest_of_house`, and one that `rest_of_house` lacks is needed.
struct Overlap {
  Stretch rest_of_cage;
  Stretch rest_of_house;
};

/// Cells that hold the digits of one of some sets. What all the sets have leaves their peers.
struct Cage {
  Stretch cells;
  Stretch sets;
  Stretch common_peers;
  Stretch overlaps;
};

struct Table {
  Stretch cells;
  Stretch allowed;  ///< A mask for each cell, case after case.
  bool is_house;
};

struct Skyline {
  Stretch cells;
  int count;
};

/// Cells of a sum that have one weight and all differ.
struct Part {
  Stretch cells;
  int weight;
};

struct Sum {
  Stretch cells;
  Stretch parts;
  int total;
};

/// Two sides that hold the same digits. In the pool, the right one follows the left.
struct SameDigits {
  Stretch left;
  Stretch right;
};

struct Network {
  int size;
  int house_count;
  bool has_more_than_peers;
  std::vector<ExtraPeers> extra_peers;
  std::vector<Link> links;
  std::vector<Cage> cages;
  std::vector<Table> tables;
  std::vector<Skyline> skylines;
  std::vector<Sum> sums;
  std::vector<SameDigits> same_digits;
  Stretch summed;  ///< The cells that are in any sum.

  // The pools.
  std::vector<std::uint8_t> cells;  ///< It begins with those of each house.
  std::vector<Twice> masks;
  std::vector<Part> parts;
  std::vector<Overlap> overlaps;
};

template <class Item>
[[gnu::always_inline]] inline std::span<const Item> in(const std::vector<Item>& pool,
                                                       Stretch where) {
  return {pool.data() + where.first, where.count};
}

/// How much is worked out before a search. Each takes about ten times as long as the one before.
enum class Depth {
  Stated,    ///< What the rules say.
  Implied,   ///< Also the rule of 45, the law of leftovers, and where houses and cages cross.
  Combined,  ///< Also sums added together, where their cells crowd each other.
};

Network network_of(const Shape& shape, Depth depth);

}  // namespace redgrid::sweep
