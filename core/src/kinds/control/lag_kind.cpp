#include "kinds/control/blocks.hpp"
#include "signals/blocks/lag.hpp"

namespace wheelwork {
namespace {

void buildLag(const std::string& name, const Fields& fields, Assembly& assembly) {
  const Signal input = fields.signal("input");
  const double time = fields.number("time");
  auto& lag = assembly.system.add<Lag>(name, input, time, fields.number("start"));
  addBlockPart(fields, assembly, lag, lagKind(), lag.input, {.signal = "input", .alike = {"start"}}).outputs = {
      {"value", variableReader(lag.value)}};
}

}  // namespace

const Kind& lagKind() {
  static const Kind kind{
      .name = "lag",
      .group = kControl,
      .about = "A first-order lag, as of a sensor, a filter or an actuator: time·value' = input - value.",
      .settings = {{"input", anySignal(), kRequired, "What it follows."},
                   {"time", takes::quantity(kTime, {1e-12}), kRequired, "In this time it covers 63 % of a step."},
                   {"start", anyQuantity(), "0", "Its value at time 0."}},
      .starter = R"({"input": 1, "time": "0.5 s"})",
      .state = {{"value", "", "Its present value, in SI."}},
      .build = buildLag};
  return kind;
}

}  // namespace wheelwork
