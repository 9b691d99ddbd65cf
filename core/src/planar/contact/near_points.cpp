#include "planar/contact/near_points.hpp"

#include <algorithm>

namespace wheelwork {

std::vector<Encounter::Separation> findNearPoints(const Encounter& encounter, Lookahead lookahead, double size,
                                                  double sunk, const std::function<bool(FeaturePair)>& wasListed) {
  const double deepest = kDeepestShare * size;
  const Encounter::Tolerances tolerances{kLeastTie + 2 * std::min(sunk, deepest), lookahead.distance, lookahead.time};
  static thread_local std::vector<FeaturePair> pairs;
  encounter.listNear(lookahead.distance + deepest, lookahead.distance, pairs);
  std::vector<Encounter::Separation> points;
  for (const FeaturePair pair : pairs) {
    const Encounter::Separation separation = encounter.separation(pair);
    if (separation.gap > lookahead.distance || (separation.gap < -deepest && !wasListed(pair))) continue;
    if (std::ranges::min(encounter.margins(separation, tolerances)) < -kMarginSlack) continue;
    if (!encounter.outranked(separation, tolerances, wasListed)) points.push_back(separation);
  }
  return points;
}

}  // namespace wheelwork
