#include "format/json.hpp"
#include "kinds/planar/joint_place.hpp"
#include "planar/slider.hpp"

namespace wheelwork {
namespace {

void buildSlider(const std::string& name, const Fields& fields, Assembly& assembly) {
  const PointPair points = readPlace(fields, PlaceForm::At);
  const Vec2 given = readPair(fields.value("direction"), kNumber, kAny, fields.pathOf("direction"));
  if (given == Vec2{}) fields.refuse("direction", "[0, 0] points nowhere. Give a direction such as [1, 0].");
  const Slider::Settings settings{points, unit(given), fields.flag("turns"), fields.optionalNumber("speed")};
  auto& linkage = assembly.shared<PlanarLinkage>();
  linkage.join(assembly, fields, points);
  auto& slider = assembly.system.add<Slider>(name, settings);
  if (fields.has("at")) assembly.system.coordinates[slider.axis].start = 0;
  linkage.joints.push_back(&slider);
  linkage.travels.push_back(slider.axis);
  assembly.scope.straightAxes[name] = slider.axis;

  Part& part = assembly.addPart(name, sliderKind());
  part.outputs = forceOutputs(slider);
  part.outputs.insert(part.outputs.begin(),
                      {{"position", positionReader(slider.axis)}, {"speed", speedReader(slider.axis)}});
  part.outputs.push_back(
      {"torque", [&slider, turns = settings.turns](Reading& r) { return turns ? 0 : r.force(slider.equations[2]); }});
  part.outputs.push_back({"gap", gapReader(slider)});
  part.report = [settings](Json& entry, Reading&) {
    reportPlace(entry, settings.points);
    entry["direction"] = {settings.direction.u, settings.direction.v};
  };
}

}  // namespace

const Kind& sliderKind() {
  static const Kind kind{
      .name = "slider",
      .group = kPlanarBodies,
      .about =
          "A [guide](linkages.md) that keeps a point of one body on a line of another. It is a straight axis, so a "
          "drive, a force, a drag, a spring, a stop or a rack can act on it.",
      .standsFor = {kStraightAxis},
      .settings = jointSettings(
          PlaceForm::At,
          {{"direction", takes::pair(kNumber), "[1, 0]",
            "Of the line, in the frame of `b`. Its length does not matter."},
           {"turns", takes::flag(), "false",
            "`a` is free to turn, as a pin in a slot is. Otherwise the bodies keep the angle between them."},
           {"speed", takes::quantity(kVelocity), kOptional, "At the start. What is joined or geared to it follows."}}),
      .rules = placeRules(PlaceForm::At),
      .starter = R"({"a": "body", "at": [0, 0], "direction": [1, 0]})",
      .state = {{"position", "m", "Of the point of `a`, along the line from the point of `b`."},
                {"speed", "m/s", "Along the line."},
                {"force", "N", "On `a`, in the world's axes. It includes what acts along the axis, such as a drag.",
                 OutputRow::Form::List},
                {"torque", "N*m", "On `a`, about its point."},
                {"gap", "m", "Between the point and its place on the line, which is the solver's error."}},
      .plotted = {"position"},
      .build = buildSlider,
      .stage = Kind::Stage::Joints,
      .straight = true,
      .assemble = assembleSlider};
  return kind;
}

}  // namespace wheelwork
