#include "format/json.hpp"
#include "kinds/shafts/shaft_parts.hpp"
#include "shafts/torque.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {
namespace {

void buildEffort(const std::string& name, const Fields& fields, Assembly& assembly) {
  const AxisForm& axis = axisFormOf(fields, "on");
  if (!axis.straight && assembly.scope.straightAxes.contains(fields.text("on"))) {
    fields.refuse("on",
                  quote(fields.value("on")) +
                      " moves on a line, and a torque needs a shaft. Use the kind force, or turn a shaft with a rack.");
  }
  const int on = distinctShafts(fields, {"on"})[0];
  auto& source = assembly.system.add<Torque>(name, on, fields.signal(axis.effort));
  const Reader torque = SignalReader{&source.torque};
  Part& part = assembly.addPart(name, axis.straight ? straightForceKind() : torqueKind());
  part.signals[axis.effort] = {&source.torque};
  part.outputs = {{axis.effort, torque}, {"power", powerReader(torque, on)}, {"work", variableReader(source.work)}};
  part.ports = {{"on", on, torque}};
}

Kind describeEffort(const AxisForm& axis) {
  return {.name = axis.effort,
          .group = axis.straight ? kOnALine : kOnShafts,
          .about = axis.say("A {effort} from outside: a motor, a load or a hand."),
          .settings = {{"on", axis.port(), kRequired, axis.say("The {axis} that it acts on.")},
                       {axis.effort, takes::signal(axis.force), kRequired,
                        axis.say("A positive one acts toward a positive speed.")}},
          .starter = axis.straight ? R"({"on": "mass", "force": "1 N"})" : R"({"on": "shaft", "torque": "1 N*m"})",
          .state = {axis.effortRow("On the {axis}."), axis.powerRow(), workRow()},
          .build = buildEffort,
          .assemble = assembleMotor};
}

}  // namespace

const Kind& torqueKind() {
  static const Kind kind = describeEffort(turningAxis());
  return kind;
}

const Kind& straightForceKind() { return straightFormOf<describeEffort>(); }

}  // namespace wheelwork
