#include "kinds/arm/arm_drawing.hpp"

#include <algorithm>

#include "kinds/arm/arm_draft.hpp"
#include "math/principal_axes.hpp"
#include "solids/arm/link_solids.hpp"
#include "solids/arm/mounted_solids.hpp"

namespace wheelwork {
namespace {

// One for each body, in the tree's order.
std::vector<ModelNode> nodesOf(const ArmTree& tree) {
  std::vector<ModelNode> nodes{{.name = "ground", .axis = {0, 0, 1}, .orientation = {std::sqrt(0.5), -std::sqrt(0.5)}}};
  for (const TreeFrame& frame : tree.frames) {
    if (frame.body < std::ssize(nodes)) continue;
    const TreeBody& body = tree.bodies[frame.body];
    const Pose3<double> seat = narrowed<double>(body.jointFrame);
    nodes.push_back({.name = frame.name,
                     .origin = {seat.origin.x, seat.origin.y, seat.origin.z},
                     .axis = {0, 0, 1},
                     .parent = nodes[body.parent].name,
                     .orientation = quaternionOf(seat.axes.turnedAboutZ(body.joint.angle.value))});
  }
  return nodes;
}

// It reaches from the base's origin through the rotor's parts.
void addShaft(ModelNode& node, const ArmsSpec& spec, const ArmTree& tree, bool lite) {
  double low = 0;
  double high = 0;
  double gyration = 0;
  for (const MountedPartSpec& part : spec.parts) {
    if (part.mount != node.name || part.mass.value == 0) continue;
    const double height = tree.frame(part.name).pose.origin.z.value;
    low = std::min(low, height);
    high = std::max(high, height);
    const auto [x, y, z] = principalAxes(narrowed<double>(part.inertia)).moments;
    gyration = std::max(gyration, std::sqrt(std::max({x, y, z}) / part.mass.value));
  }
  const double radius = gyration > 1e-9 ? gyration / 10 : 0.01;
  addMotorShaft(node, low, high + 2.4 * radius, radius, lite);
}

void moveSolid(Solid& solid, const Pose3<double>& pose) {
  const auto move = [&](std::vector<float>& numbers, const Vector3<double>& shift) {
    for (std::size_t i = 0; i < numbers.size(); i += 3) {
      const auto [x, y, z] = shift + pose.axes * Vector3<double>{numbers[i], numbers[i + 1], numbers[i + 2]};
      numbers[i] = static_cast<float>(x);
      numbers[i + 1] = static_cast<float>(y);
      numbers[i + 2] = static_cast<float>(z);
    }
  };
  move(solid.positions, pose.origin);
  move(solid.normals, {});
}

}  // namespace

std::vector<ModelNode> armSolids(const Json& document, bool lite) {
  const Assembly assembly(document, {});
  const ArmsSpec& spec = assembly.findShared<ArmDraft>()->spec;
  const ArmTree tree(spec);
  std::vector<ModelNode> nodes = nodesOf(tree);
  for (const ArmSpec& arm : spec.arms) {
    std::vector<LinkShape> links;
    links.reserve(arm.links.size());
    for (std::size_t i = 0; i < arm.links.size(); ++i) {
      const JointSpan span = arm.spanAfter(i);
      links.push_back({span.d.value, span.a.value, span.alpha.value});
    }
    ModelNode pedestal;
    addLinkSolids(links, lite, pedestal, std::span(nodes).subspan(tree.frame(linkFrameName(arm.name, 1)).body));
    for (Solid& solid : pedestal.solids) {
      moveSolid(solid, narrowed<double>(arm.baseSpan().pose()));
      solid.name.insert(0, arm.name + "_");
      nodes[0].solids.push_back(std::move(solid));
    }
  }
  const auto turnBy = [&](const std::string& frame, const std::string& element, const std::string& output) {
    const int body = tree.frame(frame).body;
    nodes[body].moves = {{element + output, tree.bodies[body].joint.angle.value, 1}};
    for (Solid& solid : nodes[body].solids) solid.element = element;
  };
  for (const ArmSpec& arm : spec.arms) {
    for (std::size_t i = 0; i < arm.links.size(); ++i)
      turnBy(linkFrameName(arm.name, i + 1), arm.name, ".angles." + std::to_string(i));
  }
  for (const MotorSpec& motor : spec.motors) {
    addShaft(nodes[tree.frame(motor.name + ".rotor").body], spec, tree, lite);
    turnBy(motor.name + ".rotor", motor.name, ".angle");
  }
  for (const MountedPartSpec& part : spec.parts) {
    using On = MountedShape::On;
    const TreeFrame& frame = tree.frame(part.name);
    const On on = part.mount.ends_with(".rotor") ? On::Rotor : part.mount.ends_with(".base") ? On::Stator : On::Link;
    const PrincipalAxes principal = principalAxes(narrowed<double>(part.inertia));
    const Pose3<double> pose = narrowed<double>(frame.pose) * Pose3<double>{principal.axes};
    addMountedSolids(nodes[frame.body], {part.name, on, pose, part.mass.value, principal.moments}, lite);
    for (Solid& solid : nodes[frame.body].solids) {
      if (solid.element.empty()) solid.element = part.name;
    }
  }
  return nodes;
}

}  // namespace wheelwork
