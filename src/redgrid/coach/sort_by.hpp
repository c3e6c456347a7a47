#pragma once

#include <algorithm>
#include <utility>
#include <vector>

namespace redgrid::coach {

/// The lowest key first. Items with equal keys keep their order, so it is the same on any platform.
template <class Item, class Key>
void sort_by(std::vector<Item>& items, Key key) {
  std::vector<std::pair<decltype(key(items.front())), std::size_t>> order;
  order.reserve(items.size());
  for (const Item& item : items) order.emplace_back(key(item), order.size());
  std::sort(order.begin(), order.end());
  const std::vector<Item> unsorted = items;
  for (std::size_t i = 0; i < items.size(); ++i) items[i] = unsorted[order[i].second];
}

}  // namespace redgrid::coach
