#include "format/gear_module.hpp"
#include "format/json.hpp"
#include "kinds/clock/clock_reader.hpp"
#include "kinds/gears/gear_parts.hpp"
#include "solids/clock/loose_wheels.hpp"

namespace wheelwork {
namespace {

ValueShape shiftShape() { return takes::quantity(kNumber, {-1.5, 1.5}); }

double readRatio(const Fields& fields) {
  if (fields.has("teeth") == fields.has("ratio")) {
    fields.refuse("teeth", fields.has("teeth") ? "give teeth or ratio, not both."
                                               : "it is missing. Give teeth, such as [20, 40], or a ratio.");
  }
  if (fields.has("ratio")) {
    if (fields.flag("internal")) fields.refuse("internal", "it goes with teeth. A ratio has its own sign.");
    const double ratio = fields.number("ratio");
    if (std::abs(ratio) < 1e-6)
      fields.refuse("ratio", quote(fields.value("ratio")) + " is too near 0. It must be at least 1e-6 in size.");
    return ratio;
  }
  const std::vector<int> teeth = fields.counts("teeth");
  if (fields.flag("internal") && teeth[0] == teeth[1]) {
    fields.warn("teeth", "a gear cannot turn inside a ring of as many teeth. Give the ring more.");
  }
  return (fields.flag("internal") ? 1.0 : -1.0) * teeth[1] / teeth[0];
}

void buildMesh(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> shafts =
      fields.shaft("housing") == kGround && fields.shaft("a") != kGround && fields.shaft("b") != kGround
          ? distinctShafts(fields, {"a", "b"})
          : distinctShafts(fields, {"housing", "a", "b"});
  const double ratio = readRatio(fields);
  const double efficiency = fields.number("efficiency");
  const Mesh::Settings settings{shafts.end()[-2],
                                shafts.back(),
                                fields.shaft("housing"),
                                ratio,
                                efficiency,
                                fields.optionalNumber("back_efficiency").value_or(efficiency)};
  for (const char* drawn : {"module", "width", "pressure_angle", "helix", "backlash"}) fields.optionalNumber(drawn);
  if (fields.has("shift")) {
    const Json& shift = fields.value("shift");
    readNumbers(shift.is_array() ? shift : Json::array({shift, shift}), takes::list(shiftShape(), 2),
                fields.pathOf("shift"));
  }
  fields.choice("profile");
  addMeshPart(assembly, assembly.system.add<Mesh>(name, settings), settings.a, settings.b, settings.housing);
}

Drawer drawMesh(const Json& document, const DrawnElement& mesh) {
  if (!mesh.has("teeth") || !mesh.has("module")) return {};
  return [pair = readWheelPair(document, mesh)](bool lite, const std::string&) { return pairSolids(pair, lite); };
}

}  // namespace

Reader meshLossReader(const Mesh& mesh) {
  return mesh.account() >= 0 ? lostReader(mesh.account()) : [](Reading&) { return 0.0; };
}

Part& addMeshPart(Assembly& assembly, const Mesh& mesh, int a, int b, int housing) {
  const Reader onA = [&mesh](Reading& r) { return mesh.torqueOnA(r); };
  const Reader onB = [&mesh](Reading& r) { return mesh.torqueOnB(r); };
  Part& part = assembly.addPart(mesh.name(), meshKind());
  part.outputs = {{"torque", onB}, {"lost", meshLossReader(mesh)}};
  part.ports = {
      {"a", a, onA}, {"b", b, onB}, {"housing", housing, [onA, onB](Reading& r) { return -onA(r) - onB(r); }}};
  part.report = [&mesh](Json& entry, Reading&) { entry["ratio"] = mesh.ratio(); };
  return part;
}

const Kind& meshKind() {
  static const Kind kind{
      .name = "mesh",
      .group = kBetweenShafts,
      .about =
          "Two gears in mesh: relative to the housing, ω_a = ratio·ω_b exactly. At rest, a lossy mesh holds any "
          "torque between its two efficiencies. A loop of gears runs if its ratios agree.",
      .settings =
          {{"a", takes::port(), kRequired, "The shaft of one gear."},
           {"b", takes::port(), kRequired, "The shaft of the other gear."},
           {"teeth", takes::list(takes::whole(kMeshTeeth), 2), kOptional, "[z_a, z_b], for a ratio of -z_b/z_a."},
           {"internal", takes::flag(), "false", "One gear is a ring, so the ratio is +z_b/z_a."},
           {"ratio", takes::quantity(kNumber, {-1e6, 1e6}), kOptional, "In place of teeth, with its sign."},
           {"housing", takes::port(), "\"ground\"", "The shaft that carries both axles."},
           {"efficiency", takes::quantity(kNumber, kEfficiency), "1", "When `a` drives."},
           {"back_efficiency", takes::quantity(kNumber, kShare), kOptional,
            "When `b` drives; as `efficiency` if left out. At 0 it cannot be driven back."},
           {"module", takes::quantity(kGearModule, {0, 0.1, true}), kOptional, "For drawing; no effect on the motion."},
           {"width", takes::quantity(kLength, {0, 2, true}), kOptional, "For drawing."},
           {"profile", takes::choice({"involute", "cycloidal"}), "\"involute\"", "For drawing."},
           {"pressure_angle", takes::quantity(kAngle, {10 * kDegree, 30 * kDegree}), "\"20 deg\"",
            "For drawing, in the normal section."},
           {"helix", takes::quantity(kAngle, {-45 * kDegree, 45 * kDegree}), "0",
            "For drawing. Positive makes the wheel on `a` right-handed."},
           {"shift", takes::either({shiftShape(), takes::list(shiftShape(), 2)}).labelled("structure", ""), kOptional,
            "For drawing: the profile shifts [x_a, x_b] in modules, or x_a alone, whose opposite is then x_b. Left "
            "out, they fit the shafts' distance."},
           {"backlash", takes::quantity(kLength, {0, 0.1}), kOptional,
            "For drawing, in the normal section. Left out, it is that of `make`, or 0.04 modules. To simulate play, "
            "use a `spring`."}},
      .rules = R"({"oneOf": [{"required": ["teeth"]}, {"required": ["ratio"]}]})",
      .starter = R"({"a": "shaft", "b": "shaft_2", "teeth": [20, 40]})",
      .state = {{"torque", "N*m", "On `b`."}, lostRow()},
      .build = buildMesh,
      .draw = drawMesh,
      .assemble = assembleMesh};
  return kind;
}

}  // namespace wheelwork
