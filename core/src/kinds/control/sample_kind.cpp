#include "format/formula/formula_scope.hpp"
#include "kinds/control/blocks.hpp"
#include "signals/blocks/sample.hpp"

namespace wheelwork {
namespace {

void buildSample(const std::string& name, const Fields& fields, Assembly& assembly) {
  const Signal input = fields.signal("input");
  auto& sample = assembly.system.add<Sample>(name, input, fields.number("rate"));
  assembly.scope.formulas->graph.addSample(sample);
  addBlockPart(fields, assembly, sample, sampleKind(), sample.input, {"input"}).outputs = {
      {"value", HeldReader{&sample.value}}};
}

}  // namespace

const Kind& sampleKind() {
  static const Kind kind{
      .name = "sample",
      .group = kControl,
      .about = "Reads its input at the times 0, 1/rate and so on, and holds it between, as a digital controller does.",
      .settings = {{"input", anySignal(), kRequired, "What it reads."},
                   {"rate", takes::quantity(kFrequency, {1e-9, 1e6}), kRequired, "Readings in a second."}},
      .starter = R"({"input": "=time", "rate": "2 Hz"})",
      .state = {{"value", "", "The last reading, in SI."}},
      .build = buildSample};
  return kind;
}

}  // namespace wheelwork
