#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

// A stable sort for code that is not in a hurry. All types share one instance: std::sort adds a kilobyte to the
// download for each, and leaves the order of equal items to the standard library.
namespace wheelwork {

// The places 0 to count - 1, sorted.
std::vector<std::size_t> sortedPlaces(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& before);

template <class Item, class Key = std::identity>
void sortBy(std::vector<Item>& items, Key key = {}) {
  const auto before = [&](std::size_t a, std::size_t b) {
    return std::invoke(key, items[a]) < std::invoke(key, items[b]);
  };
  const std::vector<std::size_t> places = sortedPlaces(items.size(), before);
  std::vector<Item> unsorted = items;
  for (std::size_t i = 0; i < places.size(); ++i) items[i] = std::move(unsorted[places[i]]);
}

}  // namespace wheelwork
