#include "format/json.hpp"
#include "kinds/gears/gear_parts.hpp"
#include "shafts/belt.hpp"
#include "shafts/mesh.hpp"

namespace wheelwork {
namespace {

double readBeltRatio(const Fields& fields) {
  if (fields.has("diameters") == fields.has("teeth")) {
    fields.refuse("diameters", fields.has("teeth")
                                   ? "give diameters or teeth, not both."
                                   : R"(it is missing. Give diameters, such as ["80 mm", "160 mm"], or teeth.)");
  }
  const std::vector<double> sizes = readNumbers(fields, fields.has("teeth") ? "teeth" : "diameters");
  return (fields.flag("crossed") ? -1 : 1) * sizes[1] / sizes[0];
}

// Both a Belt and a Mesh give their torques so.
template <class Transmission>
std::vector<Port> beltPorts(const Transmission& belt, int a, int b) {
  return {{"a", a, [&belt](Reading& r) { return belt.torqueOnA(r); }},
          {"b", b, [&belt](Reading& r) { return belt.torqueOnB(r); }}};
}

void buildBelt(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> ends = movingShafts(fields, {"a", "b"});
  const double ratio = readBeltRatio(fields);
  const double efficiency = fields.number("efficiency");
  Part& part = assembly.addPart(name, beltKind());
  part.report = [ratio](Json& entry, Reading&) { entry["ratio"] = ratio; };
  if (fields.has("capacity")) {
    const auto& belt =
        assembly.system.add<Belt>(name, Belt::Settings{ends[0], ends[1], ratio, efficiency, fields.number("capacity")});
    part.ports = beltPorts(belt, ends[0], ends[1]);
    part.outputs = {{"torque", part.ports[1].effort},
                    {"slip", [&belt](Reading& r) { return belt.slip(r.at()); }},
                    {"lost", lostReader(belt.lost)}};
  } else {
    const auto& mesh =
        assembly.system.add<Mesh>(name, Mesh::Settings{ends[0], ends[1], kGround, ratio, efficiency, efficiency});
    part.ports = beltPorts(mesh, ends[0], ends[1]);
    part.outputs = {
        {"torque", part.ports[1].effort}, {"slip", [](Reading&) { return 0.0; }}, {"lost", meshLossReader(mesh)}};
  }
}

}  // namespace

const Kind& beltKind() {
  static const Kind kind{
      .name = "belt",
      .group = kBetweenShafts,
      .about =
          "A [belt or chain](driveline.md#belt), with ω_a·d_a = ω_b·d_b. Past its capacity it slips, and raises "
          "`machine:slip`.",
      .settings = {{"a", takes::port(), kRequired, "The shaft of one pulley."},
                   {"b", takes::port(), kRequired, "The shaft of the other pulley."},
                   {"diameters", takes::list(takes::quantity(kLength, {1e-4, 100}), 2), kOptional,
                    "[d_a, d_b], of the pitch circles."},
                   {"teeth", takes::list(takes::whole({1, 10000}), 2), kOptional,
                    "[z_a, z_b], in place of the diameters."},
                   {"crossed", takes::flag(), "false", "The pulleys turn opposite ways."},
                   {"efficiency", takes::quantity(kNumber, kEfficiency), "1", "The same in both directions."},
                   {"capacity", takes::quantity(kTorque, kNotNegative), kOptional,
                    "The torque on `a` at which it slips. Without one it never does."}},
      .rules = R"({"oneOf": [{"required": ["diameters"]}, {"required": ["teeth"]}]})",
      .starter = R"({"a": "shaft", "b": "shaft_2", "diameters": ["80 mm", "160 mm"]})",
      .state = {{"torque", "N*m", "On `b`."},
                {"slip", "rad/s", "The speed of `a`, less what it would be without slip."},
                lostRow()},
      .build = buildBelt,
      .assemble = assembleBelt};
  return kind;
}

}  // namespace wheelwork
