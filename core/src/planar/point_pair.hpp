#pragma once

#include <array>

#include "planar/body.hpp"

namespace wheelwork {

// A point of a body's own frame. A null body is the ground, whose frame is the world's.
struct BodyPoint {
  const Body* body = nullptr;
  Vec2 local;

  Body::Pose pose(const Instant& at) const { return body != nullptr ? body->pose(at) : startingPose(); }
  Body::Pose startingPose() const {
    if (body != nullptr) return body->startingPose();
    static const Rotation kNone(0);
    return {local, {}, local, kNone};
  }
  double angle(const Instant& at) const { return body != nullptr ? body->angle(at) : 0; }
  double startingAngle() const { return body != nullptr ? body->startingAngle() : 0; }
  int coordinate(std::size_t axis) const { return body != nullptr ? body->coordinates()[axis] : kGround; }
  // Gives its distance from the point about which its body turns.
  double lever() const { return coordinate(2) == kGround ? 0 : length(local - body->localAnchor()); }
};

// Two points, each on its own body, and the vector d from that of b to that of a.
struct PointPair {
  // With r the arms from the bodies' anchors:  d'' = x_a'' + θ_a''·r_a⊥ - x_b'' - θ_b''·r_b⊥ + bias
  struct Motion {
    Vec2 armA;
    Vec2 armB;
    Vec2 offset;    // d
    Vec2 velocity;  // d'
    Vec2 bias;

    // Gives the Jacobian of way·d, with `way` held still, on the coordinates of a and then of b.
    std::array<double, 6> along(Vec2 way) const {
      return {way.u, way.v, cross(armA, way), -way.u, -way.v, -cross(armB, way)};
    }
  };

  BodyPoint a;
  BodyPoint b;

  static Motion motionOf(const Body::Pose& poseA, Vec2 onA, const Body::Pose& poseB, Vec2 onB) {
    const Vec2 armA = poseA.arm(onA);
    const Vec2 armB = poseB.arm(onB);
    return {armA, armB, (poseA.anchor - poseB.anchor) + (armA - armB), poseA.velocityAt(armA) - poseB.velocityAt(armB),
            poseB.speed * poseB.speed * armB - poseA.speed * poseA.speed * armA};
  }
  Motion motion(const Instant& at) const { return motionOf(a.pose(at), a.local, b.pose(at), b.local); }
  Vec2 startingOffset() const { return motionOf(a.startingPose(), a.local, b.startingPose(), b.local).offset; }
  double lever() const { return std::max(a.lever(), b.lever()); }

  std::array<int, 6> coordinates() const {
    return {a.coordinate(0), a.coordinate(1), a.coordinate(2), b.coordinate(0), b.coordinate(1), b.coordinate(2)};
  }
};

}  // namespace wheelwork
