#include <algorithm>
#include <array>

#include "document/arm_fields.hpp"

namespace wheelwork {
namespace {

using Type = Setting::Type;

void buildPart(const std::string& name, const Fields& fields, Assembly& assembly) {
  const ArmFields read(fields, partKind().settings, assembly);
  const MountedPartSpec spec{name, readMount(fields, "mount", assembly), read.pose(), read.number("mass"),
                             read.vector("inertia")};
  const auto [x, y, z] = narrowed<double>(spec.moments);
  if (2 * std::max({x, y, z}) > 1.001 * (x + y + z)) {
    fields.scope().warnings.push_back(fields.pathOf("inertia") +
                                      ": one moment is larger than the other two together, as in no real body.");
  }
  ArmDraft& draft = armDraft(assembly);
  draft.spec.parts.push_back(spec);
  Part& part = assembly.addPart(name, partKind());
  part.report = [mass = spec.mass.value, moments = std::array{x, y, z}](Json& entry, Reading&) {
    entry["mass"] = mass;
    entry["inertia"] = Json::array({moments[0], moments[1], moments[2]});
  };
  draft.finishers.emplace_back([&part](Mechanism& mechanism) { ArmOutputs(part, mechanism).pose("", part.name); });
}

void finishLoad(Part& part, Mechanism& mechanism, std::size_t index) {
  for (Signal& signal : mechanism.tree.loads[index].force) part.signals["force"].push_back(&signal);
  for (Signal& signal : mechanism.tree.loads[index].torque) part.signals["torque"].push_back(&signal);
  const ArmOutputs outputs(part, mechanism);
  outputs.list("force", 3, [index](const ArmSurvey& survey) { return survey.loads[index].force.data(); });
  outputs.list("torque", 3, [index](const ArmSurvey& survey) { return survey.loads[index].torque.data(); });
  outputs.number("work", [index](const ArmSurvey& survey) { return &survey.loads[index].work; });
}

void buildLoad(const std::string& name, const Fields& fields, Assembly& assembly) {
  const ArmFields read(fields, loadKind().settings, assembly);
  FrameLoadSpec load{name, readMount(fields, "on", assembly)};
  if (load.frame == "ground") fields.refuse("on", "the ground does not move. Name a link's or a motor's frame.");
  load.force = read.signals("force", 3);
  load.torque = read.signals("torque", 3);
  ArmDraft& draft = armDraft(assembly);
  draft.finishers.emplace_back([&part = assembly.addPart(name, loadKind()), index = draft.spec.loads.size()](
                                   Mechanism& mechanism) { finishLoad(part, mechanism, index); });
  draft.spec.loads.push_back(std::move(load));
}

}  // namespace

const Kind& partKind() {
  static const Kind kind{
      .name = "part",
      .about = "A rigid mass, fixed to a frame of an arm or a motor.",
      .settings = {{"mount", Type::Text, kRequired, "The frame that carries it."},
                   Setting::quantity("mass", kMass, kRequired, kArmMass, "All of it."),
                   {"at", Type::List, "[0, 0, 0]", "Its centre, in the mount's frame.", kLength, kArmLength},
                   {"orientation", Type::List, "[1, 0, 0, 0]",
                    "Its principal axes' turn from the mount's, [w, x, y, z]."},
                   {"inertia", Type::List, "[0, 0, 0]", "Three principal moments about its centre.", kInertia,
                    kArmInertia}},
      .state = {{"position", "m", "Of its centre, in the world."}, {"orientation", "", "[w, x, y, z] in the world."}},
      .build = buildPart};
  return kind;
}

const Kind& loadKind() {
  static const Kind kind{
      .name = "load",
      .about = "A force and a torque from outside, on a frame of an arm or a motor.",
      .settings = {{"on", Type::Text, kRequired, "The frame that it acts on."},
                   {"force", Type::Signals, "[0, 0, 0]", "At the frame's origin, in the world's axes.", kForce},
                   {"torque", Type::Signals, "[0, 0, 0]", "In the world's axes.", kTorque}},
      .state = {{"force", "N", "Its present value."}, {"torque", "N*m", "Its present value."}, kWorkNote},
      .build = buildLoad};
  return kind;
}

}  // namespace wheelwork
