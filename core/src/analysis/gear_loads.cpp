#include "analysis/gear_loads.hpp"

#include "gears/gear_placement.hpp"
#include "kinds/gears/pair_reader.hpp"
#include "kinds/gears/table_file.hpp"
#include "math/text/wording.hpp"

// The calls of GearContact that a multibody code makes in every step.
namespace wheelwork {
namespace {

[[noreturn]] void refuseNumber(const char* name, const char* member, double value) {
  refuse(std::string(name) + member, formatNumber(value) + " is not a finite number of a usable size.");
}

std::array<double, 6> listOf(const GearVariables& given) {
  return {given.angle, given.penetration, given.distanceError, given.axialOffset, given.twist, given.tilt};
}

MeshPose poseFrom(const GearVariables& given) {
  const std::array<double, 6> values = listOf(given);
  for (int i = 0; i < 6; ++i) {
    if (!(std::abs(values[i]) <= 1e12)) refuseNumber(kMeshVariableNames[i], "", values[i]);
  }
  return {values[0], values[1], {values[2], values[3], values[4], values[5]}};
}

SpaceFrame checkedFrame(const GearPose& pose, const char* name) {
  for (const double value : pose.position) {
    if (!(std::abs(value) <= 1e12)) refuseNumber(name, ".position", value);
  }
  double square = 0;
  for (const double value : pose.orientation) square += value * value;
  if (!(square > 1e-24 && square < 1e24))
    refuse(name + std::string(".orientation"), "it is not a quaternion [w, x, y, z] with a finite length above 0.");
  return frameFrom({pose.position[0], pose.position[1], pose.position[2]}, pose.orientation);
}

std::array<SpaceFrame, 2> checkedFrames(const MeshKinematics& mesh, const GearPose& first, const GearPose& second) {
  const std::array frames{checkedFrame(first, "first"), checkedFrame(second, "second")};
  if (length(cross(frames[0].z, frames[1].origin - frames[0].origin)) < 1e-6 * mesh.centreDistance)
    refuse("second.position", "it lies on the first gear's axis.");
  if (dot(frames[0].z, frames[1].z) <= 0)
    refuse("second.orientation", "its z axis points against the first gear's. Both must point the same way.");
  return frames;
}

GearLoad loadFrom(const Wrench& wrench, std::bitset<6> outOfRange = {}) {
  const auto plain = [](Vec3 a) { return std::array{a.x + 0.0, a.y + 0.0, a.z + 0.0}; };
  return {plain(wrench.force), plain(wrench.torque), outOfRange};
}

}  // namespace

MeshPose solvablePose(const LoadedContact& contact, const GearVariables& given) {
  const MeshPose pose = poseFrom(given);
  for (int i = 0; i < 6; ++i) {
    const Range range = solvableRange(contact, i);
    if (range.holds(listOf(given)[i])) continue;
    refuse(kMeshVariableNames[i], formatNumber(listOf(given)[i]) + " is out of range. The direct solve needs it " +
                                      describe(range, kMeshVariableDimensions[i]) + ".");
  }
  return pose;
}

GearVariables GearContact::variables(const GearPose& first, const GearPose& second) const {
  const MeshKinematics& mesh = setup_->contact->mesh();
  const auto frames = checkedFrames(mesh, first, second);
  const auto [angle, penetration, off] = meshPoseOf(mesh, frames[0], frames[1]);
  return {angle + 0.0, penetration + 0.0, off[0] + 0.0, off[1] + 0.0, off[2] + 0.0, off[3] + 0.0};
}

GearLoad GearContact::lookUp(const GearVariables& variables) const {
  const MeshPose pose = poseFrom(variables);
  return loadFrom(setup_->table->lookUp(pose), setup_->table->outOfRange(pose));
}

GearLoad GearContact::solve(const GearVariables& variables) const {
  return loadFrom(setup_->contact->solve(solvablePose(*setup_->contact, variables)));
}

std::array<GearLoad, 2> GearContact::loads(const GearPose& first, const GearPose& second) const {
  const MeshKinematics& mesh = setup_->contact->mesh();
  const auto frames = checkedFrames(mesh, first, second);
  const MeshPose pose = meshPoseOf(mesh, frames[0], frames[1]);
  const SpaceFrame pair = pairFrame(frames[0], frames[1]);
  const Wrench inPair = setup_->table->lookUp(pose);
  const Wrench action{pair.toWorld(inPair.force), pair.toWorld(inPair.torque)};
  const Wrench reaction{-1 * action.force, cross(frames[0].origin - frames[1].origin, action.force) - action.torque};
  const std::bitset<6> outside = setup_->table->outOfRange(pose);
  return {loadFrom(reaction, outside), loadFrom(action, outside)};
}

}  // namespace wheelwork
