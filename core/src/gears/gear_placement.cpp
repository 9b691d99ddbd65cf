#include "gears/gear_placement.hpp"

#include "math/quaternion.hpp"

namespace wheelwork {

SpaceFrame frameFrom(Vec3 origin, const std::array<double, 4>& quaternion) {
  const auto turn = [&](Vec3 a) { return turnedBy(quaternion, a); };
  return {origin, turn({1, 0, 0}), turn({0, 1, 0}), turn({0, 0, 1})};
}

SpaceFrame pairFrame(const SpaceFrame& first, const SpaceFrame& second) {
  const Vec3 y = unit(cross(first.z, second.origin - first.origin));
  return {first.origin, cross(y, first.z), y, first.z};
}

MeshPose meshPoseOf(const MeshKinematics& mesh, const SpaceFrame& first, const SpaceFrame& second) {
  const SpaceFrame pair = pairFrame(first, second);
  const Vec3 centre = pair.fromWorld(second.origin - first.origin);
  const Vec3 firstMark = pair.fromWorld(first.x);
  const double angle = math::atan2(firstMark.y, firstMark.x);

  // The second gear has spun about z and then leant over, about an axis in the xy plane.
  const Vec3 x = pair.fromWorld(second.x);
  const Vec3 y = pair.fromWorld(second.y);
  const Vec3 z = pair.fromWorld(second.z);
  const double spin = math::atan2(x.y - y.x, x.x + y.y);
  const double sine = length(Vec2{z.x, z.y});
  const double lean = sine > 0 ? math::atan2(sine, z.z) / sine : 1;

  const double pitch = mesh.pitchAngle * mesh.radius[0];
  const double midway = -mesh.backlash / 2 - mesh.lead * centre.z / mesh.working.u;
  const double travel = mesh.radius[0] * angle + mesh.radius[1] * spin;
  return {std::fmod(angle, mesh.pitchAngle),
          travel - pitch * std::floor((travel - midway) / pitch + 0.5),
          {centre.x - mesh.centreDistance, -centre.z, -lean * z.y, lean * z.x}};
}

}  // namespace wheelwork
