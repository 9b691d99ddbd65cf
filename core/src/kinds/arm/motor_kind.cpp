#include "format/json.hpp"
#include "format/refusals.hpp"
#include "kinds/arm/arm_fields.hpp"

namespace wheelwork {
namespace {

using Drive = JointSpec::Drive;

const char* commandOf(Drive drive) {
  return drive == Drive::Spin ? "torque" : drive == Drive::Angle ? "angle" : "velocity";
}

// For the document and for commands alike.
void checkAgainstRung(const Fields& fields, Drive drive, bool sampled) {
  if (drive == Drive::Spin) {
    return refuseGiven(fields, {"prescribed", "angle", "velocity"},
                       "a dynamic motor turns by its torque. Leave this out, or make the rung kinematic.");
  }
  refuseGiven(fields, {"torque", "inertia", "damping"},
              "a kinematic motor follows its command, whatever torque that takes. Leave this out, or make the rung "
              "dynamic.");
  refuseGiven(fields, {drive == Drive::Angle ? "velocity" : "angle"},
              std::string("this motor's ") + commandOf(drive) + " is prescribed. Give that, or change `prescribed`.");
  if (!sampled) checkPrescribed(fields, commandOf(drive), drive);
}

JointSpec readJoint(const Fields& fields, const ArmFields& read) {
  JointSpec joint;
  const bool dynamic = fields.choice("rung") == 1;
  joint.drive = dynamic ? Drive::Spin : fields.choice("prescribed") == 0 ? Drive::Angle : Drive::Speed;
  joint.angle = read.number("initial_angle");
  joint.speed = read.number("initial_velocity");
  if (dynamic) joint.damping = read.number("damping");
  if (fields.has("rate")) joint.rate = read.number("rate");
  const bool restsAtStart = joint.drive == Drive::Angle && !fields.has("angle");
  joint.command = restsAtStart ? read.constantSignal("angle", "", joint.angle) : read.signal(commandOf(joint.drive));
  checkAgainstRung(fields, joint.drive, joint.rate.has_value());

  if (!dynamic && joint.speed.value != 0) {
    fields.warn("initial_velocity", "it is not used, since a kinematic motor starts at the speed of its command.");
  }
  if (joint.drive == Drive::Angle && !restsAtStart && joint.angle.value != 0) {
    fields.warn("initial_angle", "it is not added to `angle`, which is the rotor's angle from the start.");
  }
  return joint;
}

void addOutputs(const ArmOutputs& outputs, int rotor) {
  using Joint = ArmReadout::Joint;
  const auto triple = [&](const char* path, ArmReadout::Triple Joint::* field) {
    outputs.list(path, 3, [rotor, field](const ArmReadout& readout) { return (readout.joints[rotor].*field).data(); });
  };
  outputs.ofJoint("angle", rotor, &Joint::angle);
  outputs.ofJoint("speed", rotor, &Joint::speed);
  outputs.ofJoint("spin", rotor, &Joint::spin);
  outputs.ofJoint("torque", rotor, &Joint::torque);
  triple("reaction.force", &Joint::reactionForce);
  triple("reaction.torque", &Joint::reactionTorque);
  triple("momentum", &Joint::momentum);
  triple("gyroscopic_torque", &Joint::gyroscopicTorque);
  outputs.frames({"base", "rotor"});
  outputs.ofJoint("work", rotor, &Joint::work);
  outputs.ofJoint("lost", rotor, &Joint::lost);
}

void finishMotor(Part& part, Mechanism& mechanism, const RotorFigures& figures) {
  const int rotor = mechanism.tree.frame(part.name + ".rotor").body;
  JointSpec& joint = mechanism.tree.bodies[rotor].joint;
  addOutputs(ArmOutputs(part, mechanism), rotor);
  part.signals[commandOf(joint.drive)] = {&joint.command};
  if (!joint.isFree() && !joint.rate) part.prescribed = {&joint.command};
  part.prepare = [&joint](const Fields& command) -> Action {
    checkAgainstRung(command, joint.drive, joint.rate.has_value());
    return {};
  };
  part.report = [&joint, figures](Json& entry, Reading&) {
    entry["rung"] = joint.isFree() ? "dynamic" : "kinematic";
    entry["mass"] = figures.mass;
    entry["axial_inertia"] = figures.axial;
    entry["mean_transverse_inertia"] = figures.meanTransverse;
    entry["half_difference"] = figures.halfDifference;
    entry["off_axis"] = figures.offAxis;
    entry["product_of_inertia"] = figures.productOfInertia;
    if (figures.residue) entry["residue"] = *figures.residue;
  };
}

constexpr const char* kNotForShafts =
    "A motor is a rotor in space, on the ground or an arm. To turn a shaft, use the kind dc_motor or torque.";

void refuseShaftMotor(const Json& element, const std::string& path) {
  for (const char* field : {"on", "shaft", "voltage", "resistance", "inductance", "constant"}) {
    if (element.contains(field)) throw UnknownField(path + "." + field + ": there is no such field. " + kNotForShafts);
  }
}

void buildMotor(const std::string& name, const Fields& fields, Assembly& assembly) {
  if (!fields.has("rung") && !fields.has("axis")) fields.refuse("rung", std::string("it is missing. ") + kNotForShafts);
  const ArmFields read(fields, assembly);
  MotorSpec motor{.name = name, .joint = readJoint(fields, read)};
  motor.mount = readMount(fields, "mount", assembly);
  motor.base = read.pose();
  motor.axis = read.vector("axis");
  if (dot(motor.axis, motor.axis).value == 0)
    fields.refuse("axis", "it has no direction. Give one, such as [0, 0, 1].");
  if (motor.joint.isFree()) motor.inertia = read.number("inertia");
  if (fields.has("top_speed")) motor.topSpeed = read.number("top_speed").value;

  ArmDraft& draft = armDraft(assembly);
  draft.spec.motors.push_back(std::move(motor));
  draft.finishers.emplace_back([&part = assembly.addPart(name, motorKind()), &draft](Mechanism& mechanism) {
    finishMotor(part, mechanism, draft.rotors.at(part.name));
  });
}

}  // namespace

const Kind& motorKind() {
  static const Kind kind{
      .name = "motor",
      .group = kArms,
      .about =
          "A [rotor on a stator](motor.md), with the frames `NAME.base` and `NAME.rotor`. Do not use a kinematic one "
          "where the motor's own response matters, or for mass on a dynamic arm. Do not use a dynamic one for an "
          "unbalanced rotor, or where windings, saturation, cogging or heat matter: its torque is ideal. To turn a "
          "shaft, use `dc_motor` or `torque`.",
      .settings =
          {{"rung", rungs(), kRequired,
            "The level of modelling: a kinematic motor follows a given angle or speed, and a dynamic one turns by its "
            "torque."},
           {"axis", takes::list(takes::quantity(kNumber), 3), kRequired, "[x, y, z] in its base frame, of any length."},
           {"initial_angle", takes::quantity(kAngle, kArmAngle), kRequired, "Of the rotor on the stator."},
           {"mount", frameName(), "\"ground\"", "The frame that carries it."},
           {"at", takes::list(takes::quantity(kLength, kArmLength), 3), "[0, 0, 0]",
            "Its base frame's origin, in the mount's frame."},
           {"orientation", takes::list(takes::quantity(kNumber), 4), "[1, 0, 0, 0]",
            "Its base frame's turn from the mount's, [w, x, y, z]."},
           {"initial_velocity", takes::quantity(kSpeed), "0", "Dynamic: of the rotor on the stator."},
           {"rate", takes::quantity(kFrequency, {0, 1e6, true}), kOptional,
            "Samples the command this often from time 0, and holds it between."},
           {"top_speed", takes::quantity(kSpeed, kPositive), kOptional,
            "The most that its spin reaches, to judge an imbalance. It limits nothing."},
           {"prescribed", takes::choice({"angle", "velocity"}), kOptional,
            "Kinematic, and required then: which of the two it follows."},
           Setting{"angle", takes::signal(kAngle, kArmAngle), kOptional,
                   "Kinematic: on the stator. `initial_angle` if left out."}
               .onlyWith(R"({"prescribed": "angle"})"),
           Setting{"velocity", takes::signal(kSpeed), "0", "Kinematic: integrated from `initial_angle`."}.onlyWith(
               R"({"prescribed": "velocity"})"),
           {"inertia", takes::quantity(kInertia, kNotNegative), "0", "Dynamic: about the axis. Parts add theirs."},
           {"damping", takes::quantity(kDamping, kArmDamping), "0",
            "Dynamic: the bearing's, on the speed on the stator."},
           Setting{"torque", takes::signal(kTorque), "0", "Dynamic: on the rotor, and against the stator."}.onlyWith(
               kDynamic)},
      .starter = R"({"rung": "dynamic", "axis": [0, 0, 1], "initial_angle": 0, "inertia": 0.002, "damping": 0.001,
                     "torque": "0.05 N*m"})",
      .state = withFramesAndEnergy(
          {{"angle", "rad", "On the stator. It never wraps."},
           {"speed", "rad/s", "On the stator."},
           {"spin", "rad/s", "About the axis, against the world."},
           {"torque", "N*m", "The drive's. Kinematic: what the motion needs."},
           {"reaction", "N, N*m",
            "The `force` and `torque` that the stator passes to its mount, in the base frame and about its origin.",
            OutputRow::Form::Group},
           {"reaction.force", "N", "", OutputRow::Form::List},
           {"reaction.torque", "N*m", "", OutputRow::Form::List},
           {"momentum", "N*m*s", "The axial inertia times the spin, along the axis, in the world's axes.",
            OutputRow::Form::List},
           {"gyroscopic_torque", "N*m", "On the stator, from turning that momentum; in the world's axes.",
            OutputRow::Form::List}}),
      .plotted = {"speed"},
      .build = buildMotor,
      .refuseMistaken = refuseShaftMotor,
      .assemble = assembleArm};
  return kind;
}

}  // namespace wheelwork
