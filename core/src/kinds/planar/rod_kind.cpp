#include "format/json.hpp"
#include "kinds/planar/joint_place.hpp"
#include "planar/rod.hpp"
#include "planar/rope.hpp"

namespace wheelwork {
namespace {

constexpr Range kRodLength{1e-6, 1e7};

// A length that is left out is measured once the other joints are closed.
double lengthOf(const Fields& fields, const PointPair& points) {
  if (fields.has("length")) return fields.number("length");
  const double distance = length(points.startingOffset());
  if (distance < kRodLength.least) fields.refuse("length", "its two ends start at one point. Part them, or use a pin.");
  return distance;
}

std::vector<Output> addRod(const std::string& name, const Fields& fields, Assembly& assembly, const PointPair& points) {
  if (fields.number("restitution") != 0) fields.refuse("restitution", "only a rope has one. Add \"slack\": true.");
  auto& rod = assembly.system.add<Rod>(name, points);
  assembly.system.addJoint(rod);
  auto& linkage = assembly.shared<PlanarLinkage>();
  if (fields.has("length")) {
    rod.setLength(fields.number("length"));
    linkage.joints.push_back(&rod);
  }
  linkage.whenAssembled.emplace_back([&rod, fields, points] { rod.setLength(lengthOf(fields, points)); });
  return {{"tension", [&rod](Reading& r) { return r.force(rod.equations[0]); }},
          {"lost", [](Reading&) { return 0.0; }}};
}

std::vector<Output> addRope(const std::string& name, const Fields& fields, Assembly& assembly,
                            const PointPair& points) {
  auto& rope = assembly.system.add<Rope>(name, points, fields.number("restitution"));
  auto& linkage = assembly.shared<PlanarLinkage>();
  if (fields.has("length")) {
    // This rod only serves the assembly, and is none of the system's joints.
    auto& taut = assembly.system.add<Rod>(name, points);
    const double most = fields.number("length");
    taut.setLength(most);
    linkage.ropes.emplace_back(&taut, [points, most] { return length(points.startingOffset()) > most * (1 + 1e-12); });
  }
  linkage.whenAssembled.emplace_back([&rope, fields, points] { rope.setLength(lengthOf(fields, points)); });
  return {{"tension", [&rope](Reading& r) { return r.normalForce(rope); }}, {"lost", lostReader(rope.account)}};
}

void buildRod(const std::string& name, const Fields& fields, Assembly& assembly) {
  const PointPair points = readPlace(fields, PlaceForm::Ends);
  assembly.shared<PlanarLinkage>().join(assembly, fields, points);
  Part& part = assembly.addPart(name, rodKind());
  part.outputs = (fields.flag("slack") ? addRope : addRod)(name, fields, assembly, points);
  part.outputs.insert(part.outputs.begin(), {"length", lengthReader(points)});
  part.outputs.push_back({"angle", directionReader(points)});
  part.report = [points, given = fields.optionalNumber("length")](Json& entry, Reading&) {
    reportPlace(entry, points);
    entry["length"] = given.value_or(length(points.startingOffset()));
  };
}

}  // namespace

const Kind& rodKind() {
  static const Kind kind{
      .name = "rod",
      .group = kPlanarBodies,
      .about =
          "A [massless link](linkages.md) that keeps two points at one distance. With `slack` it is a rope, which only "
          "pulls, and raises `machine:impact` when it snaps taut.",
      .settings = jointSettings(
          PlaceForm::Ends, {{"length", takes::quantity(kLength, kRodLength), kOptional, "As it starts, if left out."},
                            {"slack", takes::flag(), "false", "Its ends may come nearer than its length."},
                            {"restitution", takes::quantity(kNumber, kShare), "0",
                             "Of a rope that snaps taut: the speed of its rebound over that before."}}),
      .rules = placeRules(PlaceForm::Ends),
      .starter = R"({"a": "body", "ends": [[0, 0], [0.3, 0.4]]})",
      .state = {{"tension", "N", "Negative while it pushes."},
                {"length", "m", "Between its ends."},
                lostRow(),
                directionRow()},
      .build = buildRod,
      .stage = Kind::Stage::Joints,
      .assemble = assembleRod};
  return kind;
}

}  // namespace wheelwork
