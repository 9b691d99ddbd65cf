#include "planar/rod.hpp"

namespace wheelwork {

Rod::Rod(System& /*system*/, std::string name, const PointPair& points) : Element(std::move(name)), points_(points) {
  equations.resize(1);
  for (const int coordinate : points.coordinates()) equations[0].jacobian.push_back({coordinate});
}

void Rod::setLength(double length) {
  length_ = length;
  reach = std::max(length, points_.lever());
}

void Rod::update(const Instant& at) {
  const PointPair::Motion motion = points_.motion(at);
  const Vec2 way = (-1 / length_) * motion.offset;
  JointEquation& equation = equations[0];
  equation.gap = (length_ + dot(way, motion.offset)) / 2;
  equation.bias = dot(way, motion.bias) - dot(motion.velocity, motion.velocity) / length_;
  Term* term = equation.jacobian.data();
  for (const double coefficient : motion.along(way)) term++->coefficient = coefficient;
}

}  // namespace wheelwork
