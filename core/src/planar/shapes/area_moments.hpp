#pragma once

#include "planar/shapes/region.hpp"

namespace wheelwork {

struct AreaMoments {
  double area = 0;  // negative for a loop that runs clockwise
  Vec2 centroid;
  double polarMoment = 0;  // the integral of r² over the area, about the centroid
};

AreaMoments areaMomentsOf(const Region& region);

}  // namespace wheelwork
