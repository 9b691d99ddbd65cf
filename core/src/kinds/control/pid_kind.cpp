#include <cmath>

#include "format/formula/formula_scope.hpp"
#include "format/rows.hpp"
#include "kinds/control/blocks.hpp"
#include "signals/blocks/pid.hpp"

namespace wheelwork {
namespace {

// Without p, the usual p/i would be 0, so the filter's time stands in. Without i, there is nothing to wind up.
double readTracking(const Fields& fields, const Pid::Settings& gains) {
  if (fields.has("tracking")) return fields.number("tracking");
  if (gains.i == 0) return std::numeric_limits<double>::infinity();
  return gains.p == 0 ? gains.filter : std::abs(gains.p / gains.i);
}

// Gives the unit of the value over that of the error, on which all gains with a unit must agree.
UnitType unitOfGains(const Fields& fields) {
  UnitType common;
  for (const auto& [name, power] : {std::pair{"p", 0}, {"i", 1}, {"d", -1}}) {
    const UnitType gain = firstUnitIn(fields.value(name));
    if (!gain.hasDimension()) continue;
    const UnitType unit = gain.times(UnitType::of(kTime).toThe(power));
    if (!unit.agreesWith(common))
      fields.refuse(
          name,
          "its unit does not go with the other gains'. That of i is p's per second, and d's is p's times a second.");
    common = unit;
  }
  return common;
}

void buildPid(const std::string& name, const Fields& fields, Assembly& assembly) {
  Pid::Settings settings{fields.signal("error"), fields.number("p"),      fields.number("i"),
                         fields.number("d"),     fields.number("filter"), readLimits(fields)};
  settings.tracking = readTracking(fields, settings);
  settings.start = fields.number("start");
  auto& pid = assembly.system.add<Pid>(name, settings, assembly.scope.formulas->graph.context());
  Part& part =
      addBlockPart(fields, assembly, pid, pidKind(), pid.error, {"error", unitOfGains(fields), {"limits", "start"}});
  part.fixedSignals = {&pid.unlimited, &pid.value};
  part.outputs = {{"value", SignalReader{&pid.value}}, {"integral", variableReader(pid.integral)}};
}

}  // namespace

const Kind& pidKind() {
  static const Kind kind{
      .name = "pid",
      .group = kControl,
      .about =
          "A controller: u = p·e + I + d·(e - z)/filter, where e is the error and z lags it by `filter`. Its value is "
          "u "
          "within the limits. I' = i·e + (value - u)/tracking, so the integral does not wind up at a limit.",
      .settings =
          {{"error", anySignal(), kRequired, "What it is to bring to 0, such as `=set - car.speed`."},
           {"p", anyQuantity(), "0", "The gain on the error."},
           {"i", anyQuantity(), "0", "The gain on its integral."},
           {"d", anyQuantity(), "0", "The gain on its rate."},
           {"filter", takes::quantity(kTime, {1e-12}), "0.01", "The time constant that smooths that rate."},
           limitsSetting("[least, most] of its value."),
           {"tracking", takes::quantity(kTime, {1e-12}), kOptional,
            "The time constant with which the integral is held back at a limit. Left out, it is p/i, or `filter` "
            "if p is 0."},
           {"start", anyQuantity(), "0", "The integral I at time 0."}},
      .starter = R"({"error": 1, "p": 0.5, "i": 0.2, "limits": [-1, 1]})",
      .state = {{"value", "", "Its output, in SI."}, {"integral", "", "The part I of it."}},
      .build = buildPid};
  return kind;
}

}  // namespace wheelwork
