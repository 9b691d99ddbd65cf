#include "format/gear_module.hpp"
#include "kinds/gears/gear_parts.hpp"
#include "math/text/wording.hpp"
#include "shafts/epicyclic.hpp"

namespace wheelwork {
namespace {

void buildPlanetary(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> shafts = distinctShafts(fields, {"sun", "ring", "carrier"});
  const std::vector<int> teeth = fields.counts("teeth");
  for (const char* drawn : {"planets", "module", "width"}) fields.optionalNumber(drawn);
  if (teeth[1] <= teeth[0]) {
    fields.warn(
        "teeth",
        "the ring has no more teeth than the sun, so no plain planet fits between them. The order is [sun, ring].");
  } else if ((teeth[1] - teeth[0]) % 2 != 0) {
    fields.warn("teeth", "a planet between the sun and the ring would need " +
                             formatNumber((teeth[1] - teeth[0]) / 2.0, 7) +
                             " teeth, so only stepped planets or shifted profiles fit. For plain ones, give "
                             "the sun and the ring an even difference.");
  }
  addEpicyclicPart(assembly, addPlanetary(assembly.system, name, shafts[0], shafts[1], shafts[2], teeth[0], teeth[1]),
                   planetaryKind(), shafts);
}

}  // namespace

const Kind& planetaryKind() {
  static const Kind kind{
      .name = "planetary",
      .group = kBetweenShafts,
      .about = "An ideal planetary gear: (z_sun + z_ring)·ω_carrier = z_sun·ω_sun + z_ring·ω_ring.",
      .settings = {{"sun", takes::port(), kRequired, "The shaft of the sun."},
                   {"ring", takes::port(), kRequired, "The shaft of the ring."},
                   {"carrier", takes::port(), kRequired, "The shaft that carries the planets."},
                   {"teeth", takes::list(takes::whole(kMeshTeeth), 2), kRequired, "[z_sun, z_ring]."},
                   {"planets", takes::whole({1, 24}), "3",
                    "For drawing; no effect on the motion. Left out, there are fewer if three do not fit."},
                   {"module", takes::quantity(kGearModule, {0, 0.1, true}), kOptional, "For drawing."},
                   {"width", takes::quantity(kLength, {0, 2, true}), kOptional, "For drawing."}},
      .starter = R"({"sun": "shaft", "ring": "shaft_2", "carrier": "shaft_3", "teeth": [30, 70]})",
      .state = {{"torque", "N*m", "On the carrier."}},
      .build = buildPlanetary,
      .assemble = assemblePlanetary};
  return kind;
}

}  // namespace wheelwork
