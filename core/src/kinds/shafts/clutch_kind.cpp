#include "kinds/shafts/friction_plates.hpp"
#include "kinds/shafts/shaft_parts.hpp"

namespace wheelwork {
namespace {

void buildClutch(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> ends = distinctShafts(fields, {"a", "b"});
  addClutchPart(assembly, addPlates(name, fields, assembly, ends[0], ends[1]), ends[0], ends[1],
                axisFormOf(fields, "a"));
}

Kind describeClutch(const AxisForm& axis) {
  return {.name = "clutch",
          .group = kBetweenShafts,
          .about = axis.say("Dry friction between one {axis} and another, with true stick and slip. An impact makes it "
                            "slip. It raises `machine:slip` when it locks or starts to slide."),
          .settings = withPlates(axis, {{"a", axis.port(), kRequired, axis.say("The {axis} on one side.")},
                                        {"b", axis.port(), kRequired, axis.say("The {axis} on the other side.")}}),
          .starter = axis.straight ? R"({"a": "mass", "b": "mass_2", "capacity": "5 N"})"
                                   : R"({"a": "shaft", "b": "shaft_2", "capacity": "2 N*m"})",
          .state = withPlateState(
              {axis.effortRow("On `b`."), {"slip", axis.speed.unit, "The speed of `a` less that of `b`."}}),
          .build = buildClutch,
          .assemble = assembleClutch};
}

}  // namespace

void addClutchPart(Assembly& assembly, Clutch& clutch, int a, int b, const AxisForm& axis) {
  const Reader onA = [&clutch](Reading& r) { return r.force(clutch.plates); };
  Part& part = addPlatesPart(assembly, clutch, axis.of(clutchKind()), {axis.effort, negated(onA)});
  part.ports = {{"a", a, onA}, {"b", b, negated(onA)}};
}

const Kind& clutchKind() { return onAnyAxis<describeClutch>(); }

}  // namespace wheelwork
