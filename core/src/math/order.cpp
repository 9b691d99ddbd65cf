#include "math/order.hpp"

#include <algorithm>
#include <numeric>

namespace wheelwork {

std::vector<std::size_t> sortedPlaces(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& before) {
  std::vector<std::size_t> places(count);
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::cref(before));
  return places;
}

}  // namespace wheelwork
