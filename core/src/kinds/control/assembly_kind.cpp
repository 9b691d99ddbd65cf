#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "model/assemblies.hpp"

namespace wheelwork {
namespace {

// Its elements have been laid out already, and are built as any others are.
void buildAssembly(const std::string& name, const Fields& fields, Assembly& assembly) {
  assembly.addPart(name, assemblyKind());
  assembly.whenBuilt([fields, &assembly] {
    for (const auto& port : fields.value("ports").items()) {
      if (port.value() != "ground") assembly.part(port.value(), fields.pathOf("ports." + port.key()));
    }
  });
}

}  // namespace

const Kind& assemblyKind() {
  static const Kind kind{
      .name = kAssembly,
      .group = kBetweenShafts,
      .about =
          "One use of an [assembly](formulas.md#assemblies). If it is named `first`, its elements are `first.NAME`, in "
          "the state and wherever an element is named.",
      .settings = {{"use", takes::text(), kRequired, "Its name under `assemblies`."},
                   {"ports", takes::dictionary(takes::mention("element")), "{}",
                    "For each port, the element that it joins."},
                   {"parameters", takes::dictionary(takes::quantity(kAnyDimension)), "{}",
                    "Values that replace its defaults."}},
      .starter = R"({"use": "stage", "ports": {"in": "shaft"}})",
      .companions = R"({"shaft": {"kind": "shaft", "inertia": "0.1 kg*m^2"}})",
      .starterDocument = R"({"assemblies": {"stage": {"ports": ["in"], "parameters": {"z": 40}, "elements": {
          "out": {"kind": "shaft", "inertia": "0.1 kg*m^2"},
          "gears": {"kind": "mesh", "a": "in", "b": "out", "teeth": [20, "=z"]}}}}})",
      .build = buildAssembly};
  return kind;
}

}  // namespace wheelwork
