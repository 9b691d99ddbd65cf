#include "format/gear_module.hpp"
#include "format/json.hpp"
#include "kinds/gears/gear_parts.hpp"
#include "math/portable.hpp"
#include "shafts/mesh.hpp"

namespace wheelwork {
namespace {

constexpr Range kRackLength{-1e3, 1e3};

double readPitchRadius(const Fields& fields) {
  const char* given = nullptr;
  for (const char* way : {"radius", "lead", "teeth"}) {
    if (!fields.has(way)) continue;
    if (given != nullptr) fields.refuse(way, std::string("give ") + given + " or " + way + ", not both.");
    given = way;
  }
  if (given == nullptr) fields.refuse("radius", "it is missing. Give a radius, a screw's lead, or teeth and a module.");
  if (fields.has("module") && !fields.has("teeth")) fields.refuse("module", "it goes with teeth.");
  double radius = fields.number(given);
  if (fields.has("lead")) radius /= 2 * math::kPi;
  if (fields.has("teeth")) radius *= fields.number("module") / 2;
  if (std::abs(radius) < 1e-6)
    fields.refuse(given, quote(fields.value(given)) + " is too near 0. A radian must move the rack by 1 µm or more.");
  return radius;
}

// A rack is a mesh whose second gear moves on a line.
void buildRack(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> ends = movingShafts(fields, {"a", "b"});
  const double radius = readPitchRadius(fields);
  const double efficiency = fields.number("efficiency");
  const auto& mesh =
      assembly.system.add<Mesh>(name, Mesh::Settings{ends[0], ends[1], kGround, 1 / radius, efficiency,
                                                     fields.optionalNumber("back_efficiency").value_or(efficiency)});
  const Reader force = [&mesh](Reading& r) { return mesh.torqueOnB(r); };
  Part& part = assembly.addPart(name, rackKind());
  part.outputs = {{"force", force}, {"lost", meshLossReader(mesh)}};
  part.ports = {{"a", ends[0], [&mesh](Reading& r) { return mesh.torqueOnA(r); }}, {"b", ends[1], force}};
  part.report = [radius](Json& entry, Reading&) { entry["radius"] = radius; };
}

}  // namespace

const Kind& rackKind() {
  static const Kind kind{
      .name = "rack",
      .group = kOnALine,
      .about =
          "[Ties a straight axis to a shaft](driveline.md#rack), with v_b = radius·ω_a exactly: a rack, a drum, a "
          "screw, or a wheel that never slips.",
      .settings = {{"a", takes::port(), kRequired, "The shaft of the pinion, drum, screw or wheel."},
                   {"b", takes::straight(takes::port()), kRequired, "The straight axis that it moves."},
                   {"radius", takes::quantity(kLength, kRackLength), kOptional,
                    "The travel for one radian. It may be negative."},
                   {"lead", takes::quantity(kLength, kRackLength), kOptional,
                    "In place of the radius: a screw's travel for one turn."},
                   {"teeth", takes::whole({1, 10000}), kOptional,
                    "In place of the radius: the pinion's, for a radius of teeth·module/2."},
                   {"module", takes::quantity(kGearModule, {0, 0.1, true}), kOptional,
                    "The size of the teeth; needed with `teeth`."},
                   {"efficiency", takes::quantity(kNumber, kEfficiency), "1", "When `a` drives."},
                   {"back_efficiency", takes::quantity(kNumber, kShare), kOptional,
                    "When `b` drives; as `efficiency` if left out. At 0 it is self-locking."}},
      .rules = R"({"oneOf": [{"required": ["radius"]}, {"required": ["lead"]}, {"required": ["teeth", "module"]}]})",
      .starter = R"({"a": "shaft", "b": "mass", "radius": "0.1 m"})",
      .state = {{"force", "N", "On `b`."}, lostRow()},
      .build = buildRack,
      .assemble = assembleRack};
  return kind;
}

}  // namespace wheelwork
