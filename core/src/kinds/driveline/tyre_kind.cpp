#include "driveline/tyre.hpp"
#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "math/portable.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

MagicFormula readMagicFormula(const Fields& fields) {
  const std::vector<double> factors = readNumbers(fields, "formula");
  const MagicFormula formula{factors[0], factors[1], factors[2], factors[3]};
  if (formula.greatestAngle() > math::kPi) {
    fields.refuse("formula",
                  "with this C and E the force turns round at a large slip, and would give energy. C may be at most " +
                      formatNumber(formula.c * math::kPi / formula.greatestAngle()) + " with this E.");
  }
  return formula;
}

void buildTyre(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> ends = movingShafts(fields, {"a", "b"});
  const double radius = fields.number("radius");
  if (std::abs(radius) < 1e-3)
    fields.refuse("radius", quote(fields.value("radius")) + " is too near 0. It must be at least 1 mm in size.");
  const Tyre::Settings settings{ends[0], ends[1], radius, readMagicFormula(fields),
                                fields.optionalNumber("relaxation").value_or(std::abs(radius) / 2)};
  auto& tyre = assembly.system.add<Tyre>(name, settings, fields.signal("load"));
  const Reader force = [&tyre](Reading& r) { return tyre.force(r.at()); };
  Part& part = assembly.addPart(name, tyreKind());
  part.signals["load"] = {&tyre.load};
  part.outputs = {
      {"force", force}, {"slip", [&tyre](Reading& r) { return tyre.slip(r.at()); }}, {"lost", lostReader(tyre.lost)}};
  part.ports = {{"a", ends[0], [&tyre, radius](Reading& r) { return -radius * tyre.force(r.at()); }},
                {"b", ends[1], force}};
}

ValueShape magicFactors() {
  return takes::tuple({takes::quantity(kNumber, {0.1, 1000}), takes::quantity(kNumber, {0.1, 4}),
                       takes::quantity(kNumber, {1e-3, 10}), takes::quantity(kNumber, {-100, 1})},
                      4);
}

}  // namespace

const Kind& tyreKind() {
  static const Kind kind{
      .name = "tyre",
      .group = kCars,
      .about =
          "A [tyre's grip along the road](driveline.md#tyre), by the Magic Formula. It pulls away from rest, and holds "
          "a braked car on a hill.",
      .settings = {{"a", takes::port(), kRequired, "The wheel's shaft."},
                   {"b", takes::straight(takes::port()), kRequired, "The vehicle's mass."},
                   {"radius", takes::quantity(kLength, {-10, 10}), kRequired,
                    "The rolling radius. It is negative if the wheel's speed is negative going forward."},
                   {"load", takes::signal(kForce), kRequired,
                    "The force that presses it on the road. At 0 or less it is off the ground."},
                   {"formula", magicFactors(), "[10, 1.9, 1, 0.97]",
                    "[B, C, D, E] of the Magic Formula. The default is dry asphalt."},
                   {"relaxation", takes::quantity(kLength, {1e-4, 100}), kOptional,
                    "The distance rolled in which the force follows a change of slip. Half the radius if left out."}},
      .starter = R"({"a": "shaft", "b": "mass", "radius": "0.3 m", "load": "10 N"})",
      .state = {{"force", "N", "On `b`."},
                {"slip", "", "(radius·ω - v)/|v|, with 0.1 m/s in place of a lower |v|."},
                lostRow()},
      .build = buildTyre,
      .assemble = assembleTyre};
  return kind;
}

}  // namespace wheelwork
