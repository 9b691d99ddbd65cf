#pragma once

#include <algorithm>
#include <array>
#include <vector>

namespace wheelwork {

// A table over one or two variables. It is linear in each between its points, and held outside them.
struct LookupMap {
  // For each variable, the number of points at or below it.
  using Cell = std::array<int, 2>;

  std::array<std::vector<double>, 2> axes;  // each rising; a map of one variable has a single point on the second
  std::vector<double> values;               // by the first variable, and then by the second

  int cellAlong(std::size_t axis, double x) const {
    return static_cast<int>(std::ranges::upper_bound(axes[axis], x) - axes[axis].begin());
  }

  // Gives the cell's own function, which goes on smoothly past its edges.
  template <class Scalar>
  Scalar value(Cell cell, Scalar x, Scalar y) const {
    const auto alongY = [&](std::size_t i) {
      return interpolate(1, cell[1], y, [&](std::size_t j) { return Scalar(values[i * axes[1].size() + j]); });
    };
    return interpolate(0, cell[0], x, alongY);
  }

 private:
  template <class Scalar, class AtPoint>
  Scalar interpolate(std::size_t axis, int cell, Scalar x, AtPoint atPoint) const {
    const std::vector<double>& points = axes[axis];
    const Scalar low = atPoint(std::max(cell - 1, 0));
    if (cell == 0 || cell == std::ssize(points)) return low;
    return low + (atPoint(cell) - low) * ((x - points[cell - 1]) / (points[cell] - points[cell - 1]));
  }
};

}  // namespace wheelwork
