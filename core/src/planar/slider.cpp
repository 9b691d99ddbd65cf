#include "planar/slider.hpp"

#include "planar/pin.hpp"

namespace wheelwork {
namespace {

double startingTravel(const Slider::Settings& settings) {
  return dot(settings.points.startingOffset(), settings.points.b.startingPose().rotation(settings.direction));
}

}  // namespace

Slider::Slider(System& system, std::string name, const Settings& settings)
    : Element(std::move(name)),
      axis(system.addCoordinate({this->name(), 0, startingTravel(settings), settings.speed, "position"})),
      settings_(settings),
      angle_(settings.points.a.startingAngle() - settings.points.b.startingAngle()) {
  const auto [a, b] = settings.points;
  equations = pinEquations(settings.points);
  for (JointEquation& equation : equations) equation.jacobian.push_back({axis});
  if (!settings.turns)
    equations.push_back({.jacobian = {{a.coordinate(2), 1}, {b.coordinate(2), -1}}, .isAngle = true});
  reach = settings.points.lever() + (b.coordinate(2) == kGround ? 0 : std::abs(system.startOf(axis)));
  system.addJoint(*this);
}

// It is a pin at the point of b that is now s along the line. That point's own travel adds the Coriolis term.
void Slider::update(const Instant& at) {
  const auto [a, b] = settings_.points;
  const Body::Pose poseB = b.pose(at);
  PointPair::Motion motion =
      PointPair::motionOf(a.pose(at), a.local, poseB, b.local + at.position(axis) * settings_.direction);
  const Vec2 way = poseB.rotation(settings_.direction);
  motion.bias = motion.bias - 2 * poseB.speed * at.speed(axis) * leftOf(way);
  setPinEquations(equations, motion);
  equations[0].jacobian.back().coefficient = -way.u;
  equations[1].jacobian.back().coefficient = -way.v;
  if (!settings_.turns) equations[2].gap = a.angle(at) - b.angle(at) - angle_;
}

}  // namespace wheelwork
