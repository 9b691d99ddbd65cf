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

}  // namespace wheelwork
