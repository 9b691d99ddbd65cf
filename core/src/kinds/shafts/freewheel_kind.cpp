#include "kinds/shafts/axis_form.hpp"
#include "shafts/freewheel.hpp"

namespace wheelwork {
namespace {

void buildFreewheel(const std::string& name, const Fields& fields, Assembly& assembly) {
  const AxisForm& axis = axisFormOf(fields, "a");
  const std::vector<int> ends = distinctShafts(fields, {"a", "b"});
  const Constraint& pawl = assembly.system.add<Freewheel>(name, ends[0], ends[1]).pawl;
  const Reader onA = [&pawl](Reading& r) { return r.force(pawl); };
  Part& part = assembly.addPart(name, axis.of(freewheelKind()));
  part.outputs = {{axis.effort, negated(onA)}, {"locked", [&pawl](Reading&) { return pawl.locked; }}};
  part.ports = {{"a", ends[0], onA}, {"b", ends[1], negated(onA)}};
}

Kind describeFreewheel(const AxisForm& axis) {
  return {.name = "freewheel",
          .group = kBetweenShafts,
          .about =
              "A one-way clutch: `a` cannot overtake `b`. It loses nothing. It raises `machine:slip` when it locks or "
              "starts to run free.",
          .settings = {{"a", axis.port(takes::speedPort()), kRequired, axis.say("The {axis} that drives.")},
                       {"b", axis.port(takes::speedPort()), kRequired, axis.say("The {axis} that may run ahead.")}},
          .starter = axis.straight ? R"({"a": "mass", "b": "mass_2"})" : R"({"a": "shaft", "b": "shaft_2"})",
          .state = {axis.effortRow("On `b`."), lockedRow()},
          .build = buildFreewheel,
          .assemble = assembleFreewheel};
}

}  // namespace

const Kind& freewheelKind() { return onAnyAxis<describeFreewheel>(); }

}  // namespace wheelwork
