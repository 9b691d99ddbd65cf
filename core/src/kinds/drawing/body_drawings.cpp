#include <cmath>

#include "kinds/drawing/blueprint.hpp"
#include "kinds/drawing/drawings.hpp"

namespace wheelwork {
namespace {

Region reportedOutline(const Json& loops) {
  Region region;
  for (const Json& corners : loops) {
    LoopBuilder loop;
    for (const Json& corner : corners) loop.corner(pointIn(corner), corner[2].get<double>());
    region.loops.push_back(loop.finish());
  }
  return region;
}

std::vector<WallPiece> reportedWalls(const Json& chain) {
  if (chain.empty()) return {};
  Outline walls(pointIn(chain[0]));
  for (std::size_t i = 1; i < chain.size(); ++i)
    chain[i].is_object() ? walls.arcTo(pointIn(chain[i]["through"]), pointIn(chain[i]["to"]))
                         : walls.lineTo(pointIn(chain[i]));
  return walls.walls();
}

PlanarJoint& addJoint(const ReportedElement& joint, PlanarJoint::Type type, Blueprint& blueprint) {
  return blueprint.planar.joints.emplace_back(
      PlanarJoint{joint.name,
                  joint.name,
                  type,
                  {blueprint.body(joint.text("a")), blueprint.body(joint.text("b"))},
                  {pointIn(joint.report["on_a"]), pointIn(joint.report["on_b"])}});
}

void offerIfGrounded(Blueprint& blueprint) {
  const PlanarMachine& planar = blueprint.planar;
  const PlanarJoint& pin = planar.joints.back();
  const auto isStill = [&](int body) { return body < 0 || planar.bodies[body].isFixed; };
  if (isStill(pin.bodies[0]) || !isStill(pin.bodies[1])) return;
  blueprint.offerHinge(planar.joints.size() - 1, pin.node, planar.bodies[pin.bodies[0]].name,
                       planar.poseOf(pin.bodies[1], 0).toWorld(pin.points[1]));
}

void addSpan(const ReportedElement& element, PlanarJoint::Type type, Blueprint& blueprint) {
  PlanarJoint& joint = addJoint(element, type, blueprint);
  joint.swing = {blueprint.turnBy(element.name + ".angle")};
  joint.swing[0].period = 2 * math::kPi;
  if (type != PlanarJoint::Type::Rod) joint.lengthening = {blueprint.turnBy(element.name + ".length")};
}

}  // namespace

void assembleBody(const ReportedElement& element, Blueprint& blueprint) {
  const Json& report = element.report;
  const double mass = report["mass"].get<double>();
  PlanarBody body{.name = element.name,
                  .node = element.name,
                  .isFixed = element.setting("fixed") == true,
                  .outline = reportedOutline(report.value("outline", Json::array())),
                  .thickness = element.optionalNumber("thickness").value_or(0),
                  .walls = reportedWalls(element.setting("walls")),
                  .centre = pointIn(report["centre"]),
                  .gyration = mass > 0 ? std::sqrt(report["inertia"].get<double>() / mass) : 0};
  for (const Json& tip : element.setting("tips")) body.tips.push_back(pointIn(tip));
  if (element.has("points")) {
    for (const Json& point : element.setting("points")) body.points.push_back(pointIn(point));
  }
  const std::string x = element.name + ".position.0";
  const std::string y = element.name + ".position.1";
  const NodeMove turn = blueprint.turnBy(element.name + ".angle");
  const PlanarPose start{{blueprint.startOf(x), blueprint.startOf(y)}, turn.from};
  body.poses = {start};
  if (!body.isFixed) body.moves = {turn, {x, start.origin.u, 0, {1, 0, 0}}, {y, start.origin.v, 0, {0, 1, 0}}};
  PlanarMachine& planar = blueprint.planar;
  planar.bodies.push_back(std::move(body));
  if (!element.has("pivot")) return;
  const Vec2 pivot = pointIn(element.setting("pivot"));
  planar.joints.push_back({element.name,
                           blueprint.drawing.freeName(element.name + "_pivot"),
                           PlanarJoint::Type::Pin,
                           {static_cast<int>(planar.bodies.size()) - 1, -1},
                           {pivot, start.toWorld(pivot)}});
  offerIfGrounded(blueprint);
}

void assemblePin(const ReportedElement& pin, Blueprint& blueprint) {
  addJoint(pin, PlanarJoint::Type::Pin, blueprint);
  offerIfGrounded(blueprint);
}

void assembleSlider(const ReportedElement& slider, Blueprint& blueprint) {
  PlanarJoint& joint = addJoint(slider, PlanarJoint::Type::Slider, blueprint);
  joint.direction = pointIn(slider.report["direction"]);
  joint.turns = slider.setting("turns") == true;
}

void assembleRod(const ReportedElement& rod, Blueprint& blueprint) {
  addSpan(rod, rod.setting("slack") == true ? PlanarJoint::Type::Rope : PlanarJoint::Type::Rod, blueprint);
}

void assembleCoil(const ReportedElement& coil, Blueprint& blueprint) {
  addSpan(coil, PlanarJoint::Type::Coil, blueprint);
}

void assembleContact(const ReportedElement& contact, Blueprint& blueprint) {
  std::vector<int>& bodies = blueprint.planar.contacts.emplace_back();
  const Json names = contact.has("between") ? contact.setting("between")
                                            : Json::array({contact.setting("tips"), contact.setting("walls")});
  for (const Json& name : names) bodies.push_back(blueprint.body(name.get<std::string>()));
}

}  // namespace wheelwork
