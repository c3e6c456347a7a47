#include "redgrid/rating/se/chains/memo.hpp"

#include <utility>

namespace redgrid::se {
namespace {

/// Entries and chains, about 200 bytes each, in one generation.
constexpr std::size_t kMostWeight = 60'000;

}  // namespace

Memo::Key Memo::key_of(const Board& board, ChainClass of) {
  Key key(2 * kCells + 1, static_cast<char>(of));
  for (Cell cell = 0; cell < kCells; ++cell) {
    key[cell] = static_cast<char>(board.digits(cell).bits());
    key[kCells + cell] = static_cast<char>(board.digits(cell).bits() >> 8);
  }
  return key;
}

const std::vector<Chain>* Memo::find(const Key& key) {
  if (const auto young = young_.find(key); young != young_.end()) return &young->second;
  auto old = old_.extract(key);
  if (!old) return nullptr;
  young_weight_ += 1 + old.mapped().size();
  return &young_.insert(std::move(old)).position->second;
}

const std::vector<Chain>& Memo::remember(const Key& key, std::span<const Chain> chains) {
  if (young_weight_ > kMostWeight) {
    old_ = std::exchange(young_, {});
    young_weight_ = 0;
  }
  young_weight_ += 1 + chains.size();
  return young_.try_emplace(key, chains.begin(), chains.end()).first->second;
}

}  // namespace redgrid::se
