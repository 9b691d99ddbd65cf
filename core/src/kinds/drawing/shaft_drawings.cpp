#include "kinds/drawing/blueprint.hpp"
#include "kinds/drawing/drawings.hpp"
#include "solids/train/coupling_stations.hpp"
#include "solids/train/end_stations.hpp"

namespace wheelwork {
namespace {

// What acts on one axis is drawn only where that is a shaft in the frame.
std::optional<int> shaftActedOn(const ReportedElement& element, Blueprint& blueprint) {
  return blueprint.shaft(element, "on", false);
}

void couple(const ReportedElement& element, Blueprint& blueprint, void (*add)(Train&, const std::string&, int, int)) {
  if (element.isStraight()) return;
  if (const auto shafts = blueprint.shafts(element, {"a", "b"}))
    add(blueprint.train, element.name, (*shafts)[0], (*shafts)[1]);
}

}  // namespace

void assembleShaft(const ReportedElement& shaft, Blueprint& blueprint) {
  const NodeMove turn = blueprint.turnBy(shaft.name + ".angle");
  blueprint.addShaft({.name = shaft.name,
                      .element = shaft.name,
                      .moves = {turn},
                      .startAngle = turn.from,
                      .place = shaft.has("place") ? std::optional(pointIn(shaft.setting("place"))) : std::nullopt,
                      .bore = shaft.optionalNumber("bore").value_or(0),
                      .inertia = shaft.number("inertia"),
                      .isDeclared = true});
}

void assembleMotor(const ReportedElement& motor, Blueprint& blueprint) {
  if (const auto on = shaftActedOn(motor, blueprint)) addMotor(blueprint.train, motor.name, *on);
}

void assembleEngine(const ReportedElement& engine, Blueprint& blueprint) {
  if (const auto on = shaftActedOn(engine, blueprint))
    addEngine(blueprint.train, engine.name, *on, static_cast<int>(engine.number("cylinders")));
}

// On a linkage's pin, a drag is that pin's own friction.
void assembleDrag(const ReportedElement& drag, Blueprint& blueprint) {
  if (blueprint.hasShaft(drag.text("on"))) addBush(blueprint.train, drag.name, *shaftActedOn(drag, blueprint));
}

void assembleStop(const ReportedElement& stop, Blueprint& blueprint) {
  const auto limits = stop.setting("limits").get<std::array<double, 2>>();
  if (const auto mass = blueprint.masses.find(stop.text("on")); mass != blueprint.masses.end())
    mass->second.limits = limits;
  if (const auto on = shaftActedOn(stop, blueprint)) addStop(blueprint.train, stop.name, *on, limits);
}

void assembleBrake(const ReportedElement& brake, Blueprint& blueprint) {
  if (const auto on = shaftActedOn(brake, blueprint)) addBrake(blueprint.train, brake.name, *on);
}

void assembleClutch(const ReportedElement& clutch, Blueprint& blueprint) { couple(clutch, blueprint, addClutch); }
void assembleFreewheel(const ReportedElement& freewheel, Blueprint& blueprint) {
  couple(freewheel, blueprint, addFreewheel);
}
void assembleConverter(const ReportedElement& converter, Blueprint& blueprint) {
  couple(converter, blueprint, addConverter);
}

void assembleSpring(const ReportedElement& spring, Blueprint& blueprint) {
  const std::array ends{spring.text("a"), spring.text("b")};
  const bool toGround = ends[0] == "ground" || ends[1] == "ground";
  const std::string& moving = ends[ends[0] == "ground" ? 1 : 0];
  if (spring.isStraight()) {
    const auto isMass = [&](const std::string& name) { return name == "ground" || blueprint.masses.contains(name); };
    if (isMass(ends[0]) && isMass(ends[1])) blueprint.lineSprings.emplace_back(spring.name, ends);
  } else if (!toGround || blueprint.hasShaft(moving)) {
    // It may be a clock's mainspring.
    if (toGround) blueprint.train.shafts[*blueprint.shaft(spring, ends[0] == "ground" ? "b" : "a")].isDriven = true;
    couple(spring, blueprint, addTorsionSpring);
  }
}

void assembleCardan(const ReportedElement& joint, Blueprint& blueprint) {
  if (const auto shafts = blueprint.shafts(joint, {"a", "b"}))
    blueprint.train.cardans.push_back(
        {joint.name, {(*shafts)[0], (*shafts)[1]}, joint.number("angle"), joint.number("phase")});
}

void assembleArm(const ReportedElement& /*arm*/, Blueprint& blueprint) { blueprint.hasArms = true; }

}  // namespace wheelwork
