#include "format/json.hpp"
#include "kinds/planar/joint_place.hpp"
#include "planar/pin.hpp"

namespace wheelwork {
namespace {

void buildPin(const std::string& name, const Fields& fields, Assembly& assembly) {
  const PointPair points = readPlace(fields, PlaceForm::At);
  auto& linkage = assembly.shared<PlanarLinkage>();
  linkage.join(assembly, fields, points);
  auto& pin = assembly.system.add<Pin>(name, points, fields.optionalNumber("speed"));
  linkage.joints.push_back(&pin);
  linkage.whenAssembled.emplace_back([&pin, &system = assembly.system] { pin.readStart(system); });
  assembly.scope.shafts[name] = pin.axis;

  Part& part = assembly.addPart(name, pinKind());
  part.outputs = forceOutputs(pin);
  part.outputs.insert(part.outputs.begin(), {{"angle", positionReader(pin.axis)}, {"speed", speedReader(pin.axis)}});
  part.outputs.push_back({"gap", gapReader(pin)});
  part.report = [points](Json& entry, Reading&) { reportPlace(entry, points); };
}

}  // namespace

const Kind& pinKind() {
  static const Kind kind{
      .name = "pin",
      .group = kPlanarBodies,
      .about =
          "A [hinge](linkages.md) that keeps a point of one body on a point of another. It is a turning axis, so "
          "whatever acts on a shaft can act on it: a drive is its motor, and a drag its friction.",
      .standsFor = {"shaft"},
      .settings = jointSettings(PlaceForm::At, {{"speed", takes::quantity(kSpeed), kOptional,
                                                 "At the start. What is joined or geared to it follows."}}),
      .rules = placeRules(PlaceForm::At),
      .starter = R"({"a": "body", "at": [-0.1, 0.1]})",
      .state = {{"angle", "rad", "That of `a` less that of `b`. Never wraps."},
                {"speed", "rad/s", "Its angular speed."},
                {"force", "N", "On `a`, in the world's axes.", OutputRow::Form::List},
                {"gap", "m", "Between its two points, which is the solver's error."}},
      .plotted = {"angle"},
      .build = buildPin,
      .stage = Kind::Stage::Joints,
      .assemble = assemblePin};
  return kind;
}

}  // namespace wheelwork
