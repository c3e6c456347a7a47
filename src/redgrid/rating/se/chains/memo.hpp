#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "redgrid/rating/se/chains/chain.hpp"

namespace redgrid::se {

/// The nested chains of positions met lately. The same ones come up again and again: each class
/// retraces the branches of the one before, and a step changes few branches of the next.
class Memo {
 public:
  using Key = std::string;
  static Key key_of(const Board& board, ChainClass of);

  // What these return is valid until the next call.
  const std::vector<Chain>* find(const Key& key);
  const std::vector<Chain>& remember(const Key& key, std::span<const Chain> chains);

 private:
  /// When the young generation is full, it replaces the old one. An entry in use moves back.
  std::unordered_map<Key, std::vector<Chain>> young_;
  std::unordered_map<Key, std::vector<Chain>> old_;
  std::size_t young_weight_ = 0;
};

}  // namespace redgrid::se
