#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "solver/archive.hpp"
#include "solver/constraints/constraint.hpp"

namespace wheelwork {

// Slower than this, a point counts as at rest, along the normal or the tangent.
constexpr double kStillSpeed = 1e-8;
// Slower than this, a point does not bounce. That ends the infinitely many bounces of a ball.
constexpr double kRestSpeed = 1e-4;
// A closed point that penetrates this fast is being crushed, since no finite force holds it.
constexpr double kCrushSpeed = 1e-3;

// A point where two bodies touch. Unlike a constraint's, its Jacobians change with the positions.
struct ContactPoint {
  // With v the speeds of the contact's coordinates, the speed along the axis is G·v, and its rate is G·v' + G'·v.
  struct Axis {
    std::array<double, 6> jacobian{};  // G
    double bias = 0;                   // G'·v
  };

  Axis normal;  // a positive speed separates the bodies
  Axis tangent;
  double gap = 0;  // set only by a contact that keeps its gap, or is stepped

  // The solver sets the rest. A point that is not open is closed, and is stuck or sliding along its tangent.
  Constraint::Mode mode = Constraint::Mode::Open;
  // These describe the impacts of the present event.
  double approachSpeed = 0;
  double normalImpulse = 0;
  double tangentImpulse = 0;
  // These two are set only when they are read.
  double normalForce = 0;
  double tangentForce = 0;

  // These describe the present time step of a stepped contact, whose points are all open.
  struct Held {
    double gap = 0;  // at its start
    double expectedGap = 0;
    double normal = 0;  // the two forces
    double tangent = 0;
  };
  Held held;

  bool hadImpact() const { return approachSpeed > 100 * kStillSpeed && normalImpulse > 0; }
};

// Gives the guard of an open point, which is its gap. After an impact, rounding can leave the point inside the wall by
// up to `penetration`. That raises no new event unless the point approaches again.
inline double gapGuard(double gap, double normalSpeed, double penetration) {
  return gap < 0 && gap > -penetration && normalSpeed > -kStillSpeed ? gap + penetration : gap;
}

class SteppableContact;

// A pair of bodies that may touch. They only push, with Coulomb's friction and Newton's restitution.
class Contact {
 public:
  virtual ~Contact() = default;

  virtual const std::string& elementName() const = 0;
  // Says which contact it is, for a message.
  virtual std::string description() const { return elementName(); }
  virtual SteppableContact* steppable() { return nullptr; }

  // Lists the points that touch in `manifold`. It is called at each event, before any impact.
  virtual void updateManifold(const Instant& at) = 0;
  // Sets the normal and the tangent of each point in the manifold.
  virtual void updateJacobians(const Instant& at) = 0;

  // A point that approaches more slowly than this does not bounce. An elastic point could chatter just above a fixed
  // threshold for ever. So the threshold rises, up to 0.1 m/s, while there are over a thousand impacts a second.
  double restitutionThreshold() const { return std::min(kRestSpeed * (1 + chatter_ * chatter_ / 2500), 0.1); }
  void noteImpact(double time) {
    chatter_ = std::clamp(chatter_ + 1 - 1000 * (time - lastImpact_), 0.0, 2000.0);
    lastImpact_ = time;
  }
  void persistChatter(const Archive& archive) {
    archive.number("rattle", chatter_);
    archive.number("struck_at", lastImpact_);
  }

  std::array<int, 6> coordinates{};  // three for each body, with kGround for those that it lacks
  double friction = 0;
  double restitution = 1;
  // Its closed points are as exact as joints: each step ends with their gaps brought back to 0.
  bool keepsGap = false;
  // An impact passes through its points one after another. Otherwise all points that touch take part at once.
  bool impactsTravel = false;
  // Time steps advance it for now, in place of exact events. Only a SteppableContact ever is.
  bool isStepped = false;
  int account = 0;  // the variable to which its loss is booked
  std::vector<ContactPoint*> manifold;

 private:
  double chatter_ = 0;  // the recent impacts beyond a thousand a second
  double lastImpact_ = 0;
};

}  // namespace wheelwork
