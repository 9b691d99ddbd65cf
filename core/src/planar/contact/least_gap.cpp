#include "planar/contact/least_gap.hpp"

#include <algorithm>

#include "planar/contact/near_points.hpp"

namespace wheelwork {
namespace {

// Gives the distance between the two, or `least` if that is smaller.
double leastGapBetween(const PlacedBoundary& first, const PlacedBoundary& second, double least) {
  const Encounter encounter({first.boundary, second.boundary}, {first.pose, second.pose});
  const double deepest = kDeepestShare * std::min(first.boundary->thickness, second.boundary->thickness);
  std::vector<FeaturePair> pairs;
  encounter.listNear(std::max(least, deepest), 0, pairs);
  for (const FeaturePair pair : pairs) {
    const Encounter::Separation separation = encounter.separation(pair);
    // The nearest points may be two corners, which make no pair.
    const Feature& other = encounter.feature(pair, 1 - separation.round);
    if (other.hasEnds && encounter.feature(pair, separation.round).isPoint()) {
      for (const Feature::End& end : other.ends) least = std::min(least, length(separation.centre - end.point));
    }
    const Encounter::Tolerances tolerances{kLeastTie};
    if (separation.gap < least && separation.gap > -deepest &&
        std::ranges::min(encounter.margins(separation, tolerances)) >= -kMarginSlack &&
        !encounter.outranked(separation, tolerances, [](FeaturePair) { return false; })) {
      least = separation.gap;
    }
  }
  return least;
}

}  // namespace

double leastGapAmong(const std::vector<PlacedBoundary>& placed) {
  double least = 1e30;
  for (std::size_t i = 0; i < placed.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const PlacedBoundary& first = placed[j];
      const PlacedBoundary& second = placed[i];
      const Vec2 offset = first.pose.anchor - second.pose.anchor;
      const double within = first.boundary->radius + second.boundary->radius + std::max(least, 0.0);
      if (dot(offset, offset) < within * within && !(first.isFixed && second.isFixed))
        least = leastGapBetween(first, second, least);
    }
  }
  return least;
}

}  // namespace wheelwork
