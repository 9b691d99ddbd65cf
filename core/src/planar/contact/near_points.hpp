#pragma once

#include <functional>
#include <vector>

#include "planar/contact/encounter.hpp"

namespace wheelwork {

// Rounding alone may put a common normal this far outside a feature.
constexpr double kMarginSlack = 1e-10;
// Gaps that differ by less than this count as equal, while no point has sunk in.
constexpr double kLeastTie = 2.5e-7;
// A feature that is deeper behind another than this share of the thinner body has come there from the side.
constexpr double kDeepestShare = 0.05;

// Lists the pairs of features that may touch within a time step. `size` is the thickness of the thinner body, and
// `sunk` the depth of the deepest point that was listed for the last step.
std::vector<Encounter::Separation> findNearPoints(const Encounter& encounter, Lookahead lookahead, double size,
                                                  double sunk, const std::function<bool(FeaturePair)>& wasListed);

}  // namespace wheelwork
