#include "driveline/dc_motor.hpp"
#include "kinds/kinds.hpp"

namespace wheelwork {
namespace {

void buildDcMotor(const std::string& name, const Fields& fields, Assembly& assembly) {
  const DcMotor::Settings settings{distinctShafts(fields, {"on"})[0], fields.number("resistance"),
                                   fields.number("inductance"), fields.number("constant")};
  auto& motor = assembly.system.add<DcMotor>(name, settings, fields.signal("voltage"));
  const Reader torque = [&motor](Reading& r) { return motor.torque(r.at()); };
  Reader current = [&motor](Reading& r) { return motor.current(r.at()); };
  if (motor.currentVariable) current = variableReader(*motor.currentVariable);
  Part& part = assembly.addPart(name, dcMotorKind());
  part.signals["voltage"] = {&motor.voltage};
  // Behind an inductance, the voltage acts only on the current's rate.
  if (motor.currentVariable) part.loaded.emplace();
  part.outputs = {
      {"current", current}, {"torque", torque}, {"work", variableReader(motor.work)}, {"lost", lostReader(motor.lost)}};
  part.ports = {{"on", settings.on, torque}};
}

}  // namespace

const Kind& dcMotorKind() {
  static const Kind kind{
      .name = "dc_motor",
      .group = kOnShafts,
      .about =
          "An [electric motor with a constant field](driveline.md#dc-motor): L·i' = V - R·i - k·ω, and the torque is "
          "k·i. Its shaft has the rotor's inertia.",
      .settings = {{"on", takes::port(), kRequired, "The shaft that it turns."},
                   {"voltage", takes::signal(kVoltage), kRequired,
                    "At its terminals. At 0 they are shorted, and it brakes."},
                   {"resistance", takes::quantity(kResistance, kPositive), kRequired,
                    "Of the winding, between the terminals."},
                   {"inductance", takes::quantity(kInductance, kNotNegative), "0",
                    "Of the winding. At 0 the current follows at once."},
                   {"constant", takes::quantity(kMotorConstant, kPositive), kRequired,
                    "Torque over current, which is also induced voltage over speed."}},
      .starter = R"({"on": "shaft", "voltage": "12 V", "resistance": "1 ohm", "constant": "0.2 N*m/A"})",
      .state = {{"current", "A", "In the winding."},
                {"torque", "N*m", "On the shaft."},
                {"work", "J", "Net electrical work that it has taken in."},
                lostRow()},
      .build = buildDcMotor,
      .assemble = assembleMotor};
  return kind;
}

}  // namespace wheelwork
