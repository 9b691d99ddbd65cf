#include "planar/pin.hpp"

namespace wheelwork {

std::vector<JointEquation> pinEquations(const PointPair& points) {
  const auto [a, b] = points;
  std::vector<JointEquation> equations(2);
  for (std::size_t axis = 0; axis < 2; ++axis)
    equations[axis].jacobian = {
        {a.coordinate(2)}, {b.coordinate(2)}, {a.coordinate(axis), 1}, {b.coordinate(axis), -1}};
  return equations;
}

void setPinEquations(std::vector<JointEquation>& equations, const PointPair::Motion& motion) {
  JointEquation& x = equations[0];
  JointEquation& y = equations[1];
  x.gap = motion.offset.u;
  y.gap = motion.offset.v;
  x.bias = motion.bias.u;
  y.bias = motion.bias.v;
  x.jacobian[0].coefficient = -motion.armA.v;
  y.jacobian[0].coefficient = motion.armA.u;
  x.jacobian[1].coefficient = motion.armB.v;
  y.jacobian[1].coefficient = -motion.armB.u;
}

Pin::Pin(System& system, std::string name, const PointPair& points, std::optional<double> speed)
    : Element(std::move(name)), axis(system.addCoordinate({this->name(), 0, 0, speed})), points_(points) {
  equations = pinEquations(points);
  reach = points.lever();
  Terms relation;
  addScaled(relation, {{axis, 1}, {points.a.coordinate(2), -1}, {points.b.coordinate(2), 1}}, 1);
  system.addGear({this->name(), relation});
  system.addJoint(*this);
}

void Pin::update(const Instant& at) { setPinEquations(equations, points_.motion(at)); }

void Pin::readStart(System& system) const {
  system.coordinates[axis].start = points_.a.startingAngle() - points_.b.startingAngle();
}

}  // namespace wheelwork
