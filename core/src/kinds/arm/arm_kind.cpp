#include "kinds/arm/arm_fields.hpp"

namespace wheelwork {
namespace {

using Drive = JointSpec::Drive;

constexpr std::size_t kMostLinks = 100;

const Settings& linkSettings() {
  static const Settings table{
      {"d", takes::quantity(kLength, kArmLength), "0", "Along the joint's axis."},
      {"a", takes::quantity(kLength, kArmLength), "0",
       "From that axis to the next. In the modified convention, from the axis before to this one."},
      {"alpha", takes::quantity(kAngle, kArmAngle), "0", "The twist between the same two axes."},
      {"offset", takes::quantity(kAngle, kArmAngle), "0", "Added to the joint's angle."},
      {"mass", takes::quantity(kMass, kArmMass), "0", "Without its parts."},
      {"centre", takes::list(takes::quantity(kLength, kArmLength), 3), "[0, 0, 0]", "Of its mass, in its own frame."},
      {"inertia", momentsOrTensor(), "[0, 0, 0]",
       "Three moments, or a [tensor](motor.md#inertia)'s three rows: about its centre, in its own frame."},
      {"armature", takes::quantity(kInertia, kNotNegative), "0", "Its drive's inertia times the gear ratio squared."},
      {"damping", takes::quantity(kDamping, kArmDamping), "0", "Viscous, on the joint's speed."},
  };
  return table;
}

LinkSpec readLink(const Fields& fields, Assembly& assembly) {
  const ArmFields read(fields, assembly);
  LinkSpec link{read.number("d"),    read.number("a"),      read.number("alpha"), read.number("offset"),
                read.number("mass"), read.vector("centre"), read.inertia()};
  // Published arms often give only the moments that their joints can feel, and leave the others at 0.
  if (hasFullTensor(fields)) warnOfUnrealBody(fields, link.inertia);
  link.joint.armature = read.number("armature");
  link.joint.damping = read.number("damping");
  return link;
}

void checkKinematic(const Fields& fields) {
  refuseGiven(
      fields, {"torques", "targets", "gains", "speed_gains"},
      "a kinematic arm follows its speeds, whatever torque that takes. Leave this out, or make the rung dynamic.");
  checkPrescribed(fields, "speeds", Drive::Speed);
}

void readDynamicJoints(const Fields& fields, const ArmFields& read, std::vector<LinkSpec>& links) {
  const std::size_t count = links.size();
  const auto give = [&](const char* name, Signal JointSpec::* signal) {
    const std::vector<Signal> signals = read.signals(name, count);
    for (std::size_t i = 0; i < count; ++i) links[i].joint.*signal = signals[i];
  };
  give("torques", &JointSpec::command);
  give("targets", &JointSpec::target);
  give("gains", &JointSpec::gain);
  give("speed_gains", &JointSpec::speedGain);
  const std::vector<Dual> speeds = read.numbers("speeds", count);
  for (std::size_t i = 0; i < count; ++i) {
    JointSpec& joint = links[i].joint;
    joint.drive = Drive::Torque;
    joint.speed = speeds[i];
    if (!fields.has("targets")) joint.target = read.constantSignal("targets", "." + std::to_string(i), joint.angle);
  }
  if (fields.has("targets") && !fields.has("gains") && !fields.has("speed_gains"))
    fields.warn("targets", "they do nothing while the gains are 0.");
}

std::vector<LinkSpec> readLinks(const Fields& fields, bool dynamic, Assembly& assembly) {
  const Json& list = fields.value("links");
  if (!list.is_array() || list.empty() || list.size() > kMostLinks)
    fields.refuse("links", quote(list) + " is not a list of 1 to " + std::to_string(kMostLinks) + " links.");
  std::vector<LinkSpec> links;
  for (const Json& link : list) {
    const std::string path = fields.pathOf("links." + std::to_string(links.size()));
    links.push_back(readLink(Fields(link, path, linkSettings(), fields.scope()), assembly));
  }
  const ArmFields read(fields, assembly);
  const std::vector<Dual> angles = read.numbers("angles", links.size());
  for (std::size_t i = 0; i < links.size(); ++i) links[i].joint.angle = angles[i];
  if (dynamic) {
    readDynamicJoints(fields, read, links);
    return links;
  }
  const std::vector<Signal> speeds = read.signals("speeds", links.size());
  checkKinematic(fields);
  for (std::size_t i = 0; i < links.size(); ++i) {
    links[i].joint.drive = Drive::Speed;
    links[i].joint.command = speeds[i];
  }
  return links;
}

// Of the links, and of all that is mounted on them.
double carriedMass(const ArmTree& tree, int firstLink) {
  std::vector<bool> carried(tree.bodies.size());
  double mass = 0;
  for (int i = firstLink; i < std::ssize(carried); ++i) {
    carried[i] = i == firstLink || carried[tree.bodies[i].parent];
    if (carried[i]) mass += tree.bodies[i].mass.mass.value;
  }
  return mass;
}

void finishArm(Part& part, Mechanism& mechanism, int count, bool dynamic) {
  using Joint = ArmReadout::Joint;
  const int first = mechanism.tree.frame(linkFrameName(part.name, 1)).body;
  const ArmOutputs outputs(part, mechanism);
  std::vector<std::string> frames;
  for (int i = 0; i < count; ++i) {
    const std::string item = "." + std::to_string(i);
    outputs.ofJoint("angles" + item, first + i, &Joint::angle);
    outputs.ofJoint("speeds" + item, first + i, &Joint::speed);
    outputs.ofJoint("accelerations" + item, first + i, &Joint::acceleration);
    outputs.ofJoint("torques" + item, first + i, &Joint::torque);
    frames.push_back("link_" + std::to_string(i + 1));

    JointSpec& joint = mechanism.tree.bodies[first + i].joint;
    part.signals[dynamic ? "torques" : "speeds"].push_back(&joint.command);
    if (!dynamic) {
      part.prescribed.push_back(&joint.command);
      continue;
    }
    part.signals["targets"].push_back(&joint.target);
    part.signals["gains"].push_back(&joint.gain);
    part.signals["speed_gains"].push_back(&joint.speedGain);
  }
  outputs.frames(frames);
  outputs.ofJoint("work", first, &Joint::work);
  outputs.ofJoint("lost", first, &Joint::lost);

  part.prepare = [dynamic](const Fields& command) -> Action {
    if (dynamic) {
      refuseGiven(command, {"speeds"}, "a dynamic arm's speeds follow from its torques. Command torques or targets.");
    } else {
      checkKinematic(command);
    }
    return {};
  };
  part.report = [dynamic, count, mass = carriedMass(mechanism.tree, first)](Json& entry, Reading&) {
    entry["rung"] = dynamic ? "dynamic" : "kinematic";
    entry["joints"] = count;
    entry["mass"] = mass;
  };
}

void buildArm(const std::string& name, const Fields& fields, Assembly& assembly) {
  const bool dynamic = fields.choice("rung") == 1;
  ArmDraft& draft = armDraft(assembly);
  draft.spec.arms.push_back(
      {name, readLinks(fields, dynamic, assembly), static_cast<ArmSpec::Convention>(fields.choice("convention"))});
  draft.finishers.emplace_back(
      [&part = assembly.addPart(name, armKind()), count = draft.spec.arms.back().links.size(),
       dynamic](Mechanism& mechanism) { finishArm(part, mechanism, static_cast<int>(count), dynamic); });
}

}  // namespace

const Kind& armKind() {
  static const Kind kind{
      .name = "arm",
      .group = kArms,
      .about =
          "A [serial chain](motor.md) of revolute links, which stands at the world's origin under gravity along -z. "
          "Its frames are `NAME.link_1` and up. Lists have one value for each joint. Do not use it where links or "
          "gears flex, joints stick or meet stops, or anything collides.",
      .settings =
          {{"rung", rungs(), kRequired,
            "The level of modelling: a kinematic arm follows given speeds, and a dynamic one moves by its torques."},
           {"links", takes::list(takes::object(linkSettings()).definedAs("link"), 1, kMostLinks), kRequired,
            "From the ground out, by their Denavit-Hartenberg parameters."},
           // In the order of ArmSpec::Convention.
           {"convention", takes::choice({"standard", "modified"}), "\"standard\"",
            "Each frame is the last one times Rz(angle + offset) Tz(d) Tx(a) Rx(alpha) or, in Craig's modified "
            "convention, Rx(alpha) Tx(a) Rz(angle + offset) Tz(d)."},
           {"angles", takes::oneForEach("links", takes::quantity(kAngle, kArmAngle)), kOptional,
            "At the start. Zeros if left out."},
           Setting{"speeds", takes::oneForEach("links", takes::signal(kSpeed)), kOptional,
                   "Kinematic: the motion. Dynamic: numbers, at the start. Zeros if left out."}
               .onlyWith(kKinematic),
           Setting{"torques", takes::oneForEach("links", takes::signal(kTorque)), kOptional,
                   "Dynamic: on the joints. Zeros if left out."}
               .onlyWith(kDynamic),
           Setting{"targets", takes::oneForEach("links", takes::signal(kAngle)), kOptional,
                   "Dynamic: the controller's path. `angles` if left out."}
               .onlyWith(kDynamic),
           Setting{"gains", takes::oneForEach("links", takes::signal(kStiffness, kNotNegative)), kOptional,
                   "Dynamic: torque for each radian short of the target. Zeros if left out."}
               .onlyWith(kDynamic),
           Setting{"speed_gains", takes::oneForEach("links", takes::signal(kDamping, kNotNegative)), kOptional,
                   "Dynamic: torque for each rad/s short of the target's rate. Zeros if left out."}
               .onlyWith(kDynamic)},
      .starter = R"({"rung": "dynamic", "links": [
          {"d": 0.8, "alpha": "90 deg", "armature": 0.1},
          {"a": 0.4, "mass": 2, "centre": [-0.2, 0, 0], "inertia": [0.002, 0.02, 0.02], "damping": 0.05},
          {"a": 0.3, "mass": 1, "centre": [-0.15, 0, 0], "inertia": [0.002, 0.02, 0.02], "damping": 0.05}]})",
      .state = withFramesAndEnergy(
          {{"angles", "rad", "They never wrap.", OutputRow::Form::List},
           {"speeds", "rad/s", "Of the joints.", OutputRow::Form::List},
           {"accelerations", "rad/s^2", "Of the joints.", OutputRow::Form::List},
           {"torques", "N*m", "Kinematic: those that the motion needs. Dynamic: those given, with the controller's.",
            OutputRow::Form::List}}),
      .plotted = {"angles.0", "angles.1", "angles.2"},
      .build = buildArm,
      .assemble = assembleArm};
  return kind;
}

}  // namespace wheelwork
