#include <algorithm>

#include "kinds/control/blocks.hpp"
#include "signals/blocks/integral.hpp"

namespace wheelwork {
namespace {

void buildIntegral(const std::string& name, const Fields& fields, Assembly& assembly) {
  const Limits limits = readLimits(fields);
  const double given = fields.number("start");
  const double start = std::clamp(given, limits.least, limits.most);
  if (start != given && fields.has("start")) fields.refuse("start", "it is outside the limits.");
  auto& integral = assembly.system.add<Integral>(name, fields.signal("input"), start, limits);
  const BlockUnit unit{"input", UnitType::of(kTime), {"start", "limits"}};
  addBlockPart(fields, assembly, integral, integralKind(), integral.input, unit).outputs = {
      {"value", variableReader(integral.value)}};
}

}  // namespace

const Kind& integralKind() {
  static const Kind kind{
      .name = "integral",
      .group = kControl,
      .about = "Adds its input up over time: value' = input. At a limit it stops, until the input turns back.",
      .settings = {{"input", anySignal(), kRequired, "The rate of its value."},
                   {"start", anyQuantity(), "0",
                    "Its value at time 0. Left out, it is the nearest to 0 that the limits allow."},
                   limitsSetting("[least, most] of its value.")},
      .starter = R"({"input": 1})",
      .state = {{"value", "", "Its present value, in SI."}},
      .build = buildIntegral};
  return kind;
}

}  // namespace wheelwork
