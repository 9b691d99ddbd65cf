#include "kinds/shafts/shaft_parts.hpp"
#include "shafts/drag.hpp"

namespace wheelwork {
namespace {

void buildDrag(const std::string& name, const Fields& fields, Assembly& assembly) {
  Drag::Settings settings{distinctShafts(fields, {"on"})[0], fields.number("coulomb"), fields.number("viscous"),
                          fields.number("quadratic"), fields.number("stribeck")};
  if (settings.stribeck > 0 || fields.has("stribeck_speed")) settings.stribeckSpeed = fields.number("stribeck_speed");
  addDragPart(assembly, assembly.system.add<Drag>(name, settings), settings.on, axisFormOf(fields, "on"));
}

Kind describeDrag(const AxisForm& axis) {
  return {.name = "drag",
          .group = kOnShafts,
          .about =
              "Opposes motion with coulomb + viscous·|speed| + quadratic·speed², and with [Stribeck's "
              "friction](driveline.md#stribeck-friction) near rest.",
          .settings = {{"on", axis.port(), kRequired, axis.say("The {axis} that it slows.")},
                       {"coulomb", takes::quantity(axis.force, kNotNegative), "0",
                        "Dry friction. At rest it holds up to this, plus `stribeck`."},
                       {"viscous", takes::quantity(axis.damping, kNotNegative), "0",
                        axis.say("The {effort} over the speed.")},
                       {"quadratic", takes::quantity(axis.quadraticDrag, kNotNegative), "0",
                        axis.say("The {effort} over the speed squared.")},
                       {"stribeck", takes::quantity(axis.force, kNotNegative), "0", "Extra dry friction at rest."},
                       {"stribeck_speed", takes::quantity(axis.speed, {1e-6}), kOptional,
                        "Needed with `stribeck`, which fades as e^(-|speed|/stribeck_speed)."}},
          .starter = axis.straight ? R"({"on": "mass", "viscous": 0.5})" : R"({"on": "shaft", "viscous": 0.05})",
          .state = {axis.effortRow("On the {axis}."), lostRow()},
          .build = buildDrag,
          .assemble = assembleDrag};
}

}  // namespace

void addDragPart(Assembly& assembly, const Drag& drag, int on, const AxisForm& axis) {
  const Reader torque = [&drag](Reading& r) { return drag.torque(r); };
  Part& part = assembly.addPart(drag.name(), axis.of(dragKind()));
  part.outputs = {{axis.effort, torque}, {"lost", lostReader(drag.lost)}};
  part.ports = {{"on", on, torque}};
}

const Kind& dragKind() { return onAnyAxis<describeDrag>(); }

}  // namespace wheelwork
