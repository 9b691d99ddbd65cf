#include "kinds/shafts/axis_form.hpp"
#include "shafts/drive.hpp"

namespace wheelwork {
namespace {

void buildDrive(const std::string& name, const Fields& fields, Assembly& assembly) {
  const AxisForm& axis = axisFormOf(fields, "on");
  const int on = distinctShafts(fields, {"on"})[0];
  auto& drive = assembly.system.add<Drive>(name, on, fields.signal("speed"));
  const Reader torque = [&drive](Reading& r) { return r.force(drive.hold); };
  Part& part = assembly.addPart(name, axis.of(driveKind()));
  part.signals["speed"] = {&drive.speed};
  part.outputs = {
      {axis.effort, torque}, {"power", powerReader(torque, on)}, {"work", variableReader(drive.hold.account)}};
  part.ports = {{"on", on, torque}};
}

Kind describeDrive(const AxisForm& axis) {
  return {
      .name = "drive",
      .group = kOnShafts,
      .about = axis.say("Prescribes the speed of its {axis}, from the start on. A step in the speed is an impulse."),
      .settings = {{"on", axis.port(takes::speedPort()), kRequired, axis.say("The {axis} that it moves.")},
                   {"speed", takes::signal(axis.speed), kRequired, axis.say("The speed that the {axis} keeps.")}},
      .starter = axis.straight ? R"({"on": "mass", "speed": "1 m/s"})" : R"({"on": "shaft", "speed": "60 rpm"})",
      .state = {axis.effortRow("On the {axis}."), axis.powerRow(), workRow()},
      .build = buildDrive,
      .assemble = assembleMotor};
}

}  // namespace

const Kind& driveKind() { return onAnyAxis<describeDrive>(); }

}  // namespace wheelwork
