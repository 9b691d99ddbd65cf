#include "kinds/planar/body_outputs.hpp"

#include "solver/reading.hpp"

namespace wheelwork {
namespace {

using PointReader = Vec2 (*)(Reading& reading, const Body& body, Vec2 local);

Vec2 positionOf(Reading& reading, const Body& body, Vec2 local) { return body.pose(reading.at()).toWorld(local); }

Vec2 velocityOf(Reading& reading, const Body& body, Vec2 local) {
  const Body::Pose pose = body.pose(reading.at());
  return pose.velocityAt(pose.arm(local));
}

Vec2 accelerationOf(Reading& reading, const Body& body, Vec2 local) {
  const auto [x, y, turn] = body.coordinates();
  const Body::Pose pose = body.pose(reading.at());
  const Vec2 arm = pose.arm(local);
  return Vec2{reading.acceleration(x), reading.acceleration(y)} + reading.acceleration(turn) * leftOf(arm) -
         pose.speed * pose.speed * arm;
}

void addPair(std::vector<Output>& outputs, const std::string& path, PointReader read, const Body& body, Vec2 local) {
  outputs.push_back({path + ".0", [read, &body, local](Reading& r) { return read(r, body, local).u; }});
  outputs.push_back({path + ".1", [read, &body, local](Reading& r) { return read(r, body, local).v; }});
}

}  // namespace

std::vector<Output> bodyOutputs(const Body& body) {
  const auto [x, y, turn] = body.coordinates();
  const Reader angle = turn != kGround ? positionReader(turn) : [&body](Reading&) { return body.settings().angle; };
  // If a free body's origin is its centre, that is two of its coordinates.
  if (x != kGround && body.localAnchor() == Vec2{}) {
    return {{"position.0", positionReader(x)}, {"position.1", positionReader(y)}, {"angle", angle},
            {"velocity.0", speedReader(x)},    {"velocity.1", speedReader(y)},    {"speed", speedReader(turn)}};
  }
  std::vector<Output> outputs;
  addPair(outputs, "position", positionOf, body, {});
  outputs.push_back({"angle", angle});
  addPair(outputs, "velocity", velocityOf, body, {});
  outputs.push_back({"speed", speedReader(turn)});
  return outputs;
}

void addPointOutputs(std::vector<Output>& outputs, const Body& body, const std::string& name, Vec2 local) {
  addPair(outputs, "points." + name + ".position", positionOf, body, local);
  addPair(outputs, "points." + name + ".velocity", velocityOf, body, local);
  addPair(outputs, "points." + name + ".acceleration", accelerationOf, body, local);
}

}  // namespace wheelwork
