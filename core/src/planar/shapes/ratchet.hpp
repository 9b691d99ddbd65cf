#pragma once

#include "planar/shapes/region.hpp"

// A ratchet that turns anticlockwise, and the pawl that lies on top of it. Each has its axis at its origin. With the
// pawl at its pivot and both at angle 0, its nose is seated against the face of a tooth.
namespace wheelwork {

struct RatchetSpec {
  int teeth = 0;
  double radius = 0;  // to the tips
  double depth = 0;

  double pitch() const { return 2 * math::kPi / teeth; }
  // It is on the tangent at the tip of the tooth that is held. The load passes below it, and so draws the pawl in.
  Vec2 pivot() const { return {radius, radius}; }
  // The back of a deeper tooth would be too steep to lift the pawl.
  double greatestDepth() const;
};

Region ratchetWheel(const RatchetSpec& spec);
Region ratchetPawl(const RatchetSpec& spec);

}  // namespace wheelwork
