#include "kinds/planar/linkage.hpp"

#include "format/json.hpp"
#include "math/text/wording.hpp"
#include "solver/start/close_joints.hpp"

namespace wheelwork {
namespace {

constexpr Range kPlace{-1e6, 1e6};
constexpr int kMostJoints = 2000;

// Least squares spread what is left of a loop's gap over its joints.
[[noreturn]] void refuseOpenLoop(const std::vector<Joint*>& joints) {
  const Joint* worst = std::ranges::max(joints, {}, &Joint::gap);
  std::vector<std::string> names;
  double gap = 0;
  for (const Joint* joint : joints) {
    if (joint->gap() < worst->gap() / 100) continue;
    names.push_back(joint->elementName());
    gap += joint->gap();
  }
  refuse("elements." + worst->elementName(),
         (names.size() == 1 ? "the joint " : "the loop of ") + listNames(names) + " cannot close. A gap of about " +
             formatNumber(gap, 2) + " m is left. Change a length, or the pose of a body that is held or fixed.");
}

}  // namespace

ValueShape planarPoint() { return takes::pair(kLength, kPlace); }

Vec2 readPair(const Json& value, const Dimension& dimension, const Range& range, const std::string& path) {
  if (!value.is_array() || value.size() != 2) refuse(path, quote(value) + " is not a pair [x, y].");
  return {readQuantity(value[0], dimension, range, path + ".0"), readQuantity(value[1], dimension, range, path + ".1")};
}

Vec2 readPoint(const Json& value, const std::string& path) { return readPair(value, kLength, kPlace, path); }

void PlanarLinkage::addBody(Assembly& assembly, Body& body, Pose pose) {
  if (members_.empty()) {
    assembly.whenBuilt([this, &system = assembly.system] {
      for (const Member& member : members_) member.body->giveVelocity(system, member.hasJoints);
    });
  }
  places_[&body] = members_.size();
  members_.push_back({&body, pose});
}

void PlanarLinkage::join(Assembly& assembly, const Fields& fields, const PointPair& points) {
  if (jointCount_++ == 0) assembly.whenStageEnds([this, &system = assembly.system] { assemble(system); });
  if (jointCount_ > kMostJoints)
    refuse(fields.path(), "a machine has at most " + std::to_string(kMostJoints) + " pins, sliders and rods.");
  for (const BodyPoint& point : {points.a, points.b}) {
    if (point.body == nullptr) continue;
    Member& member = members_[places_.at(point.body)];
    member.hasJoints = true;
    member.lever = std::max(member.lever, point.lever());
  }
}

void PlanarLinkage::closeOrRefuse(System& system) {
  std::vector<Guess> guesses;
  for (const auto& [body, pose, hasJoints, lever] : members_) {
    const auto [x, y, turn] = body->coordinates();
    if (!hasJoints || pose.isHeld || turn == kGround) continue;
    guesses.push_back({.coordinate = turn, .lever = lever > 0 ? lever : 1, .isAngle = true});
    if (x == kGround) continue;
    for (const int coordinate : {x, y}) guesses.push_back({.coordinate = coordinate, .isLeftOut = !pose.hasPosition});
  }
  for (const int travel : travels) guesses.push_back({.coordinate = travel, .isLeftOut = true});
  if (!closeJoints(system, joints, guesses)) refuseOpenLoop(joints);
  for (const Member& member : members_) member.body->readStart(system);
}

void PlanarLinkage::assemble(System& system) {
  for (bool again = true; again;) {
    closeOrRefuse(system);
    again = std::erase_if(ropes, [&](const auto& rope) {
              const bool isOverstretched = rope.second();
              if (isOverstretched) joints.push_back(rope.first);
              return isOverstretched;
            }) > 0;
  }
  for (const auto& finish : whenAssembled) finish();
}

}  // namespace wheelwork
