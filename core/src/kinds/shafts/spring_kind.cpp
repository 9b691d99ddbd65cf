#include "format/json.hpp"
#include "kinds/shafts/axis_form.hpp"
#include "shafts/spring.hpp"

namespace wheelwork {
namespace {

void buildSpring(const std::string& name, const Fields& fields, Assembly& assembly) {
  const AxisForm& axis = axisFormOf(fields, "a");
  const std::vector<int> ends = distinctShafts(fields, {"a", "b"});
  const Spring::Settings settings{ends[0], ends[1], fields.number("stiffness"), fields.number("damping"),
                                  fields.number("backlash")};
  const auto& spring = assembly.system.add<Spring>(name, settings);
  const Reader torque = [&spring](Reading& r) { return spring.torque(r.at()); };
  Part& part = assembly.addPart(name, axis.of(springKind()));
  part.report = [backlash = settings.backlash](Json& entry, Reading&) { entry["backlash"] = backlash; };
  part.outputs = {{axis.effort, torque}, {"twist", variableReader(spring.twist)}, {"lost", lostReader(spring.lost)}};
  part.ports = {{"a", ends[0], negated(torque)}, {"b", ends[1], torque}};
}

Kind describeSpring(const AxisForm& axis) {
  return {.name = "spring",
          .group = kBetweenShafts,
          .about = axis.say("A spring and damper, relaxed at equal {position}s."),
          .settings = {{"a", axis.port(), kRequired, axis.say("The {axis} at one end.")},
                       {"b", axis.port(), kRequired, axis.say("The {axis} at the other end.")},
                       {"stiffness", takes::quantity(axis.stiffness, kNotNegative), kRequired,
                        axis.say("The {effort} over the deflection.")},
                       {"damping", takes::quantity(axis.damping, kNotNegative), "0",
                        axis.say("The {effort} over the rate of deflection.")},
                       {"backlash", takes::quantity(axis.position, kNotNegative), "0",
                        axis.say("Free play, half of it each way. Beyond it the damping {effort} is at most the "
                                 "spring's, so the contact never pulls.")}},
          .starter = axis.straight ? R"({"a": "mass", "b": "mass_2", "stiffness": "50 N/m", "damping": 0.2})"
                                   : R"({"a": "shaft", "b": "shaft_2", "stiffness": "5 N*m/rad", "damping": 0.02})",
          .state = {axis.effortRow("On `b`."),
                    {"twist", axis.position.unit, axis.say("The {position} of `a` less that of `b`.")},
                    lostRow()},
          .build = buildSpring,
          .assemble = assembleSpring};
}

}  // namespace

const Kind& springKind() { return onAnyAxis<describeSpring>(); }

}  // namespace wheelwork
