#include "planar/body.hpp"

namespace wheelwork {

Body::Body(System& system, std::string name, Settings settings)
    : Element(std::move(name)), settings_(std::move(settings)), angle_(settings_.angle) {
  const Settings& body = settings_;
  anchor_ = body.position + Rotation(body.angle)(localAnchor());
  if (body.fixed) return;
  if (!body.pivot) {
    coordinates_[0] = system.addCoordinate({this->name(), body.mass, anchor_.u, {}, "x", "velocity_x"});
    coordinates_[1] = system.addCoordinate({this->name(), body.mass, anchor_.v, {}, "y", "velocity_y"});
  }
  const Vec2 offset = body.centre - localAnchor();
  coordinates_[2] =
      system.addCoordinate({this->name(), body.inertia + body.mass * dot(offset, offset), body.angle, body.speed});
  system.addLoad(*this);
}

void Body::readStart(const System& system) {
  const auto [x, y, turn] = coordinates_;
  if (x != kGround) anchor_ = {system.startOf(x), system.startOf(y)};
  if (turn != kGround) angle_ = system.startOf(turn);
}

void Body::giveVelocity(System& system, bool hasJoints) const {
  const auto [x, y, turn] = coordinates_;
  if (x == kGround || (hasJoints && !settings_.velocity)) return;
  const Vec2 velocity = settings_.velocity.value_or(Vec2{});
  if (!hasJoints && settings_.centre == Vec2{}) {
    system.coordinates[x].speed = velocity.u;
    system.coordinates[y].speed = velocity.v;
    return;
  }
  const Vec2 swing = leftOf(startingPose().arm({}));
  system.givenSpeeds.push_back({name(), "velocity.0", {{x, 1}, {turn, swing.u}}, velocity.u});
  system.givenSpeeds.push_back({name(), "velocity.1", {{y, 1}, {turn, swing.v}}, velocity.v});
  // The least energy would otherwise make it turn, to slow its centre.
  if (!settings_.speed && swing != Vec2{}) system.startRelations.push_back({name(), {{turn, 1}}, true});
}

Body::Pose Body::startingPose() const { return {anchor_, {}, localAnchor(), Rotation(angle_)}; }

Body::Pose Body::pose(const Instant& at) const {
  const auto [x, y, turn] = coordinates_;
  if (const double now = angle(at); now != lastAngle_) {
    lastAngle_ = now;
    lastRotation_ = Rotation(now + 0.0);
  }
  return {x == kGround ? anchor_ : Vec2{at.position(x), at.position(y)},
          {at.speed(x), at.speed(y)},
          localAnchor(),
          lastRotation_,
          at.speed(turn)};
}

std::array<double, 3> Body::resolve(const Instant& at, Vec2 force, Vec2 point) const {
  return {force.u, force.v, point == localAnchor() ? 0 : cross(pose(at).arm(point), force)};
}

void Body::apply(const Instant& at, const Loads& loads) const {
  const std::array<double, 3> weight = resolve(at, {0, -settings_.mass * settings_.gravity}, settings_.centre);
  const std::size_t moved = settings_.pivot ? 2 : 1;
  loads.apply(coordinates_[moved], weight[moved]);
}

double Body::storedEnergy(const Instant& at) const {
  return settings_.mass * settings_.gravity * pose(at).toWorld(settings_.centre).v;
}

}  // namespace wheelwork
