#pragma once

#include <array>

namespace wheelwork {

// The quaternion is w, x, y, z, of any length but 0.
template <class Vector, class S>
Vector turnedBy(const std::array<S, 4>& quaternion, const Vector& a) {
  const Vector v{quaternion[1], quaternion[2], quaternion[3]};
  const S w = quaternion[0];
  return a + 2 / (w * w + dot(v, v)) * (w * cross(v, a) + cross(v, cross(v, a)));
}

// The turn by `second`, and then by `first`.
inline std::array<double, 4> composed(const std::array<double, 4>& first, const std::array<double, 4>& second) {
  const auto [w, x, y, z] = first;
  const auto [a, b, c, d] = second;
  return {w * a - x * b - y * c - z * d, w * b + x * a + y * d - z * c, w * c - x * d + y * a + z * b,
          w * d + x * c - y * b + z * a};
}

}  // namespace wheelwork
