#include "kinds/shafts/friction_plates.hpp"
#include "kinds/shafts/shaft_parts.hpp"

namespace wheelwork {
namespace {

void buildBrake(const std::string& name, const Fields& fields, Assembly& assembly) {
  const int on = distinctShafts(fields, {"on"})[0];
  addBrakePart(assembly, addPlates(name, fields, assembly, on, kGround), on, axisFormOf(fields, "on"));
}

Kind describeBrake(const AxisForm& axis) {
  return {
      .name = "brake",
      .group = kOnShafts,
      .about = "A clutch to the ground.",
      .settings = withPlates(axis, {{"on", axis.port(), kRequired, axis.say("The {axis} that it holds.")}}),
      .starter = axis.straight ? R"({"on": "mass", "capacity": "5 N"})" : R"({"on": "shaft", "capacity": "0.5 N*m"})",
      .state = withPlateState(
          {axis.effortRow("On the {axis}."), {"slip", axis.speed.unit, axis.say("The {axis}'s speed.")}}),
      .build = buildBrake,
      .assemble = assembleBrake};
}

}  // namespace

void addBrakePart(Assembly& assembly, Clutch& brake, int on, const AxisForm& axis) {
  const Reader torque = [&brake](Reading& r) { return r.force(brake.plates); };
  addPlatesPart(assembly, brake, axis.of(brakeKind()), {axis.effort, torque}).ports = {{"on", on, torque}};
}

const Kind& brakeKind() { return onAnyAxis<describeBrake>(); }

}  // namespace wheelwork
