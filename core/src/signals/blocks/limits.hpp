#pragma once

#include <cmath>
#include <limits>

namespace wheelwork {

// The range that a block keeps its value in.
struct Limits {
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();

  bool areFinite() const { return std::isfinite(least); }
};

}  // namespace wheelwork
