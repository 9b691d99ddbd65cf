#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "planar/outline.hpp"
#include "planar/shapes/region.hpp"
#include "solver/system.hpp"

namespace wheelwork {

// A rigid body in the plane, under gravity along -y. A free one has three coordinates, a hinged one only its angle,
// and a fixed one none.
class Body final : public Element {
 public:
  struct Settings {
    bool fixed = false;
    double mass = 0;
    double inertia = 0;  // about its centre
    Vec2 position;
    double angle = 0;
    std::optional<Vec2> velocity;
    std::optional<double> speed;
    // The next five are in the body's own frame. The position and the velocity are those of that frame's origin.
    Vec2 centre;
    std::optional<Vec2> pivot;
    std::vector<Vec2> tips;
    Outline outline;
    std::shared_ptr<const Region> region;  // null without an `outline` in the document
    double gravity = 0;
  };

  // The body at one time. It turns about its anchor: its centre, or its pivot.
  struct Pose {
    Vec2 anchor;
    Vec2 anchorVelocity;
    Vec2 localAnchor;
    Rotation rotation;
    double speed = 0;

    // Gives the vector from the anchor to a point of the body, in the world's axes.
    Vec2 arm(Vec2 local) const { return rotation(local - localAnchor); }
    Vec2 toWorld(Vec2 local) const { return anchor + arm(local); }
    Vec2 toLocal(Vec2 world) const { return localAnchor + rotation.back(world - anchor); }
    Vec2 velocityAt(Vec2 arm) const { return anchorVelocity + speed * leftOf(arm); }
  };

  Body(System& system, std::string name, Settings settings);

  void apply(const Instant& at, const Loads& loads) const override;
  double storedEnergy(const Instant& at) const override;

  const Settings& settings() const { return settings_; }
  // Gives the coordinates of x, y and the angle, with kGround for those that it lacks.
  const std::array<int, 3>& coordinates() const { return coordinates_; }
  double angle(const Instant& at) const { return settings_.fixed ? settings_.angle : at.position(coordinates_[2]); }
  Pose pose(const Instant& at) const;
  Pose startingPose() const;
  double startingAngle() const { return angle_; }
  // Gives the point of its own frame about which its coordinates describe it.
  Vec2 localAnchor() const { return settings_.pivot.value_or(settings_.centre); }
  // Turns a force or an impulse at a point of its own frame into a generalised one on each coordinate.
  std::array<double, 3> resolve(const Instant& at, Vec2 force, Vec2 point) const;

  // Takes up its coordinates' starting values, after joints have moved them.
  void readStart(const System& system);
  // States its velocity at the start. If none is given, a body with joints gets what they give it, and another none.
  void giveVelocity(System& system, bool hasJoints) const;

 private:
  Settings settings_;
  std::array<int, 3> coordinates_{kGround, kGround, kGround};
  // These two hold at the start.
  Vec2 anchor_;
  double angle_;
  // Each of a body's joints asks for the same rotation in turn.
  mutable double lastAngle_ = 0;
  mutable Rotation lastRotation_{0};
};

}  // namespace wheelwork
