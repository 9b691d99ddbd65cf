#include "format/json.hpp"
#include "kinds/planar/joint_place.hpp"
#include "planar/coil.hpp"

namespace wheelwork {
namespace {

// It is built with the joints, since `ends` refers to the poses that are given, and not to those that are assembled.
void buildCoil(const std::string& name, const Fields& fields, Assembly& assembly) {
  const PointPair points = readPlace(fields, PlaceForm::Ends);
  auto& coil = assembly.system.add<Coil>(name, points, fields.number("stiffness"), fields.number("damping"));
  const auto relaxed = [points, given = fields.optionalNumber("length")] {
    return given.value_or(length(points.startingOffset()));
  };
  assembly.whenBuilt([&coil, relaxed] { coil.setLength(relaxed()); });
  Part& part = assembly.addPart(name, coilKind());
  part.outputs = {{"length", lengthReader(points)},
                  {"tension", [&coil](Reading& r) { return coil.tension(r.at()); }},
                  {"lost", lostReader(coil.lost)},
                  {"angle", directionReader(points)}};
  part.report = [points, relaxed](Json& entry, Reading&) {
    reportPlace(entry, points);
    entry["length"] = relaxed();
  };
}

}  // namespace

const Kind& coilKind() {
  static const Kind kind{
      .name = "coil",
      .group = kPlanarBodies,
      .about = "A massless [spring and damper between two points](linkages.md).",
      .settings = jointSettings(
          PlaceForm::Ends,
          {{"stiffness", takes::quantity(kLinearStiffness, kNotNegative), kRequired, "The tension over the stretch."},
           {"damping", takes::quantity(kLinearDamping, kNotNegative), "0", "The tension over the rate of stretch."},
           {"length", takes::quantity(kLength, {0, 1e7}), kOptional,
            "At which it is relaxed. As it starts, if left out."}}),
      .rules = placeRules(PlaceForm::Ends),
      .starter = R"({"a": "body", "ends": [[0, 0], [0, 0.5]], "stiffness": "100 N/m", "damping": 0.5})",
      .state = {{"tension", "N", "Negative while it pushes."},
                {"length", "m", "Between its ends."},
                lostRow(),
                directionRow()},
      .build = buildCoil,
      .stage = Kind::Stage::Joints,
      .assemble = assembleCoil};
  return kind;
}

}  // namespace wheelwork
