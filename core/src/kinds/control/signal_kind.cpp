#include "kinds/control/blocks.hpp"
#include "signals/blocks/named_signal.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {
namespace {

void buildSignal(const std::string& name, const Fields& fields, Assembly& assembly) {
  auto& named = assembly.system.add<NamedSignal>(name, fields.signal("value"));
  addBlockPart(fields, assembly, named, signalKind(), named.value, {"value"}).outputs = {
      {"value", SignalReader{&named.value}}};
}

}  // namespace

const Kind& signalKind() {
  static const Kind kind{.name = "signal",
                         .group = kControl,
                         .about = "A named value, to plot or to use in several [formulas](formulas.md).",
                         .settings = {{"value", anySignal(), kRequired, "A constant, formula, sine, table or curve."}},
                         .starter = R"json({"value": "=sin(2*pi*time)"})json",
                         .state = {{"value", "", "Its present value, in SI."}},
                         .plotted = {"value"},
                         .build = buildSignal};
  return kind;
}

}  // namespace wheelwork
