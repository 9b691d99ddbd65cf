#include "solids/parts/ordering.hpp"

#include <algorithm>
#include <random>

namespace wheelwork {

Ordering improved(Ordering start, const std::vector<int>& formCounts,
                  const std::function<double(const Ordering&)>& cost, int trials, double slack) {
  if (start.row.empty()) return start;
  // The standard fixes this engine's numbers, but not those of its distributions.
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed)
  const auto below = [&](std::size_t count) { return static_cast<int>(random() / 64 % count); };
  Ordering best = start;
  Ordering present = std::move(start);
  double leastCost = cost(best);
  double presentCost = leastCost;
  for (int trial = 0; trial < trials; ++trial) {
    // The last quarter only polishes the best that was found.
    const double threshold = std::max(0.0, slack * (1 - 4.0 * trial / (3 * trials)));
    if (threshold == 0 && presentCost > leastCost) {
      present = best;
      presentCost = leastCost;
    }
    Ordering next = present;
    const auto from = next.row.begin() + below(next.row.size());
    const auto to = next.row.begin() + below(next.row.size());
    const int kind = below(8);
    if (kind < 4) next.forms[*from] = below(formCounts[*from]);
    if (kind == 7) {
      std::reverse(std::min(from, to), std::max(from, to) + 1);
    } else if (kind == 6) {
      const auto [first, last] = std::minmax(from, to);
      std::rotate(first, first + below(last - first + 1), last + 1);
    } else if (kind >= 2) {
      from < to ? std::rotate(from, from + 1, to + 1) : std::rotate(to, from, from + 1);
    }
    const double nextCost = cost(next);
    if (nextCost > presentCost + threshold * below(100) / 100) continue;
    present = std::move(next);
    presentCost = nextCost;
    if (presentCost < leastCost - 1e-9) {
      best = present;
      leastCost = presentCost;
    }
  }
  return best;
}

}  // namespace wheelwork
