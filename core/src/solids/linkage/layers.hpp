#pragma once

#include "solids/linkage/members.hpp"

namespace wheelwork {

// The frame is behind all members. A pin that cannot reach it past them is held by a second frame in front.
struct Layers {
  struct Pin {
    std::vector<Layer> pieces;  // more than one if something sweeps through its place
    bool isHeldInFront = false;
    int inTheWay = -1;
  };

  std::vector<Layer> members;
  std::vector<Pin> pins;  // by hinge
  std::array<Layer, 2> frames;
};

Layers layersOf(const MemberSet& set);

// Where a hinge is in the world, at a sample.
Vec2 placeOf(const Hinge& hinge, const MemberSet& set, std::size_t sample);

}  // namespace wheelwork
