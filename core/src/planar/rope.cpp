#include "planar/rope.hpp"

namespace wheelwork {
namespace {

// With less slack than this, a rope is taut.
constexpr double kTautGap = 1e-9;

}  // namespace

Rope::Rope(System& system, std::string name, const PointPair& points, double restitutionShare)
    : Element(std::move(name)), points_(points) {
  coordinates = points.coordinates();
  restitution = restitutionShare;
  keepsGap = true;
  account = system.addLoss(this->name());
  system.addContact(*this);
  system.addLoad(*this);
  for (const BodyPoint& end : {points.a, points.b}) {
    if (end.lever() > 0) system.addGuardedAngle(end.coordinate(2));
  }
}

void Rope::listManifold() {
  manifold.clear();
  if (isTaut_) manifold.push_back(&point_);
}

void Rope::updateManifold(const Instant& at) {
  const double gap = length_ - length(points_.motion(at).offset);
  isTaut_ = point_.mode != Constraint::Mode::Open || gap <= kTautGap;
  stretch_ = std::max(-gap, 0.0);
  point_.approachSpeed = point_.normalImpulse = point_.tangentImpulse = 0;
  listManifold();
}

// With n = -d/|d|, the gap's rate is n·d'. The turning of n adds -(n × d')²/|d| to the bias.
void Rope::updateJacobians(const Instant& at) {
  if (!isTaut_) return;
  const PointPair::Motion motion = points_.motion(at);
  const double distance = std::max(length(motion.offset), 1e-30);
  const Vec2 way = (-1 / distance) * motion.offset;
  const double across = cross(way, motion.velocity);
  point_.gap = length_ - distance;
  point_.normal = {motion.along(way), dot(way, motion.bias) - across * across / distance};
}

void Rope::addGuards(const Instant& at, std::vector<double>& guards) const {
  if (point_.mode != Constraint::Mode::Open) return;
  const PointPair::Motion motion = points_.motion(at);
  const double gap = length_ - length(motion.offset);
  guards.push_back(isTaut_ ? gapGuard(gap, -dot(motion.offset, motion.velocity) / length_, stretch_ + kTautGap / 10)
                           : gap);
}

void Rope::reportMode(double time, EventQueue* events) {
  if (events == nullptr || !point_.hadImpact()) return;
  events->raise({"machine:impact",
                 time,
                 name(),
                 {{"tip", 0}, {"wall", 0}, {"impulse", point_.normalImpulse}, {"speed", point_.approachSpeed}}});
}

void Rope::persistMode(const Archive& archive) {
  archive.flag("taut", isTaut_);
  archive.number("stretch", stretch_);
  archive.whole("mode", point_.mode, Constraint::Mode::Open, Constraint::Mode::Backward);
  listManifold();
}

}  // namespace wheelwork
