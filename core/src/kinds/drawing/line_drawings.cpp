// Masses on a line, and the parts of clocks.
#include <cmath>

#include "kinds/clock/clock_reader.hpp"
#include "kinds/drawing/blueprint.hpp"
#include "kinds/drawing/drawings.hpp"
#include "solids/train/clock_stations.hpp"
#include "solids/train/line_stations.hpp"

namespace wheelwork {
namespace {

// The first rack or tyre on a mass shows it under its name. Each further one has a part of its own that moves alike.
std::optional<LineDrive> lineDriveOf(const ReportedElement& element, double radius, Blueprint& blueprint) {
  const std::string name = element.text("b");
  const auto found = blueprint.masses.find(name);
  if (found == blueprint.masses.end()) {
    blueprint.drawing.note(element.name, "it is not drawn, since " + name + " is not a mass.");
    return {};
  }
  const std::optional<int> shaft = blueprint.shaft(element, "a");
  if (!shaft) return {};
  LineMass& mass = found->second;
  const NodeMove travel{name + ".position", blueprint.startOf(name + ".position")};
  LineDrive drive{element.name,
                  *shaft,
                  radius,
                  mass.hasNode ? element.name : name,
                  name,
                  travel,
                  blueprint.startOf(name + ".slope")};
  if (mass.limits) drive.range = {(*mass.limits)[0] - travel.from, (*mass.limits)[1] - travel.from};
  mass.hasNode = true;
  return drive;
}

}  // namespace

void assembleMass(const ReportedElement& mass, Blueprint& blueprint) {
  blueprint.masses[mass.name] = {mass.number("mass")};
}

// A bare radius is a drum if the mass hangs, a rack if stops limit it, and else a wheel on a road.
void assembleRack(const ReportedElement& rack, Blueprint& blueprint) {
  const std::optional<LineDrive> drive = lineDriveOf(rack, rack.report["radius"].get<double>(), blueprint);
  if (!drive) return;
  if (rack.has("lead")) return addScrew(blueprint.train, *drive);
  if (rack.has("teeth")) return addRack(blueprint.train, *drive, rack.setting("teeth").get<int>());
  if (std::abs(math::sin(drive->slope)) > 0.7)
    return addHoist(blueprint.train, *drive, blueprint.masses[drive->shows].mass, 1);
  if (drive->range) return addRack(blueprint.train, *drive, 0);
  addRoadWheel(blueprint.train, *drive);
}

void assembleTyre(const ReportedElement& tyre, Blueprint& blueprint) {
  if (const auto drive = lineDriveOf(tyre, tyre.number("radius"), blueprint)) addRoadWheel(blueprint.train, *drive);
}

void assemblePendulum(const ReportedElement& pendulum, Blueprint& blueprint) {
  const NodeMove turn = blueprint.turnBy(pendulum.name + ".angle");
  blueprint.addShaft({pendulum.name, pendulum.name, {turn}, turn.from});
  addPendulum(blueprint.train, pendulum.name, static_cast<int>(blueprint.train.shafts.size()) - 1,
              pendulum.number("length"), pendulum.number("mass"));
}

void assembleWeight(const ReportedElement& weight, Blueprint& blueprint) {
  const std::optional<int> on = blueprint.shaft(weight, "on");
  if (!on) return;
  const int falls = weight.setting("falls").get<int>();
  const NodeMove travel{weight.name + ".fallen", blueprint.startOf(weight.name + ".fallen")};
  LineDrive drive{weight.name, *on, weight.number("radius") / falls, weight.name, weight.name, travel, -math::kPi / 2};
  if (weight.has("drop")) drive.range = {0, weight.number("drop")};
  addHoist(blueprint.train, drive, weight.number("mass"), falls);
}

void assembleEscapement(const ReportedElement& element, Blueprint& blueprint) {
  const auto shafts = blueprint.shafts(element, {"wheel", "pendulum"});
  if (!shafts) return;
  const EscapementSpec spec = readDrawnEscapement({element.name, &element.json()});
  // The report's outline is mirrored if the wheel turns positive.
  const double hand =
      element.report["outlines"]["pallets"][0][0][0].get<double>() * EscapementShape(spec).palletOutline(0)[0].u > 0
          ? 1
          : -1;
  const int minutes = element.has("minute_shaft") ? blueprint.shaft(element, "minute_shaft", false).value_or(-1) : -1;
  const double speed = -hand * math::kPi / (spec.teeth * element.report["beat"].get<double>());
  addEscapement(blueprint.train, {element.name, (*shafts)[0], (*shafts)[1], minutes, speed}, spec, hand,
                blueprint.startOf(element.name + ".wheel_angle"));
}

}  // namespace wheelwork
