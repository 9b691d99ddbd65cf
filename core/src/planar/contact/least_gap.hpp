#pragma once

#include <vector>

#include "planar/body.hpp"
#include "planar/contact/boundary.hpp"

namespace wheelwork {

struct PlacedBoundary {
  const Boundary* boundary = nullptr;
  Body::Pose pose;
  bool isFixed = false;
};

// Gives the least distance between two of them that are not both fixed. It is negative where one has sunk into another.
double leastGapAmong(const std::vector<PlacedBoundary>& placed);

}  // namespace wheelwork
