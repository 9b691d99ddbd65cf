#include "kinds/arm/arm_fields.hpp"
#include "math/principal_axes.hpp"

namespace wheelwork {
namespace {

void buildPart(const std::string& name, const Fields& fields, Assembly& assembly) {
  const ArmFields read(fields, assembly);
  const MountedPartSpec spec{name, readMount(fields, "mount", assembly), read.pose(), read.number("mass"),
                             read.inertia()};
  warnOfUnrealBody(fields, spec.inertia);
  ArmDraft& draft = armDraft(assembly);
  draft.spec.parts.push_back(spec);
  Part& part = assembly.addPart(name, partKind());
  part.report = [mass = spec.mass.value, principal = principalAxes(narrowed<double>(spec.inertia)),
                 isTensor = hasFullTensor(fields)](Json& entry, Reading&) {
    entry["mass"] = mass;
    entry["inertia"] = Json::array({principal.moments.x, principal.moments.y, principal.moments.z});
    if (isTensor) entry["principal_axes"] = quaternionOf(principal.axes);
  };
  draft.finishers.emplace_back([&part](Mechanism& mechanism) { ArmOutputs(part, mechanism).pose("", part.name); });
}

}  // namespace

const Kind& partKind() {
  static const Kind kind{.name = "part",
                         .group = kArms,
                         .about = "A rigid mass, fixed to a frame of an arm or a motor.",
                         .settings = {{"mount", frameName(), kRequired, "The frame that carries it."},
                                      {"mass", takes::quantity(kMass, kArmMass), kRequired, "Its whole mass."},
                                      {"at", takes::list(takes::quantity(kLength, kArmLength), 3), "[0, 0, 0]",
                                       "Its centre, in the mount's frame."},
                                      {"orientation", takes::list(takes::quantity(kNumber), 4), "[1, 0, 0, 0]",
                                       "The turn of its own axes from the mount's, [w, x, y, z]."},
                                      {"inertia", momentsOrTensor(), "[0, 0, 0]",
                                       "Three principal moments, or a [tensor](motor.md#inertia)'s three rows: about "
                                       "its centre, in its own axes."}},
                         .starter = R"({"mount": "arm.link_2", "mass": "0.5 kg", "inertia": [0.001, 0.001, 0.001]})",
                         .state = {{"position", "m", "Of its centre, in the world.", OutputRow::Form::List},
                                   {"orientation", "", "[w, x, y, z] in the world.", OutputRow::Form::List}},
                         .build = buildPart};
  return kind;
}

}  // namespace wheelwork
