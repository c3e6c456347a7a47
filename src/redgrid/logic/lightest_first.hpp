#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace redgrid {

/// The items by rising `weight_of`. Equals keep their order, so results are the same everywhere.
template <class Item, class Weigh>
std::vector<const Item*> lightest_first(const std::vector<Item>& items, const Weigh& weight_of) {
  std::vector<const Item*> order;
  order.reserve(items.size());
  for (const Item& item : items) order.push_back(&item);
  std::sort(order.begin(), order.end(), [&](const Item* a, const Item* b) {
    return std::pair(weight_of(*a), a) < std::pair(weight_of(*b), b);
  });
  return order;
}

}  // namespace redgrid
