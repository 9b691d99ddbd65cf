#include "kinds/gears/gear_parts.hpp"
#include "shafts/epicyclic.hpp"

namespace wheelwork {
namespace {

void buildDifferential(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> shafts = distinctShafts(fields, {"carrier", "left", "right"});
  addEpicyclicPart(assembly, addDifferential(assembly.system, name, shafts[0], shafts[1], shafts[2]),
                   differentialKind(), shafts);
}

}  // namespace

const Kind& differentialKind() {
  static const Kind kind{.name = "differential",
                         .group = kBetweenShafts,
                         .about = "An ideal open differential: 2ω_carrier = ω_left + ω_right.",
                         .settings = {{"carrier", takes::port(), kRequired, "The shaft of the cage."},
                                      {"left", takes::port(), kRequired, "The shaft of one side gear."},
                                      {"right", takes::port(), kRequired, "The shaft of the other side gear."}},
                         .starter = R"({"carrier": "shaft", "left": "shaft_2", "right": "shaft_3"})",
                         .state = {{"torque", "N*m", "On each side."}},
                         .build = buildDifferential,
                         .assemble = assembleDifferential};
  return kind;
}

}  // namespace wheelwork
