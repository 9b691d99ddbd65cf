#include "solver/start/determinacy.hpp"

#include <optional>
#include <string_view>

#include "math/text/wording.hpp"
#include "solver/start/speed_relations.hpp"
#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

bool isStraight(const Coordinate& coordinate) { return std::string_view(coordinate.positionName) == "position"; }

void addDrives(const System& system, SpeedRelations& relations, int freedoms) {
  std::vector<const Constraint*> drives;
  for (const Constraint* constraint : system.constraints) {
    if (constraint->permanent && constraint->target != nullptr) drives.push_back(constraint);
  }
  std::optional<SpeedRelations> undriven = system.joints.empty() ? std::nullopt : std::optional(relations);
  for (const Constraint* drive : drives) {
    if (relations.add(drive->name, drive->jacobian)) continue;
    throw InputError("elements." + drive->name + ": its speed is already prescribed through " +
                     relations.deciders(drive->jacobian) + ". Remove one drive, or put a clutch between them.");
  }
  if (!undriven || relations.freedoms() == freedoms - std::ssize(drives)) return;
  for (const Constraint* drive : drives) {
    SpeedRelations moving = *undriven;
    moving.add(drive->name, drive->jacobian, 1);
    undriven->add(drive->name, drive->jacobian);
    if (undriven->freedoms() == --freedoms) continue;
    throw InputError("elements." + drive->name + ": it cannot move, since the joints " +
                     listNames(moving.contradictedJoints()) +
                     (drive == drives.front() ? "" : ", with the other drives,") +
                     " leave it no freedom at the start. Remove a bar or a drive, or start away from a dead centre.");
  }
}

[[noreturn]] void refuseMassless(const System& system, const Coordinate& coordinate) {
  if (isStraight(coordinate)) {
    throw InputError("elements." + coordinate.name +
                     ".mass: it is 0, and no rack ties this axis to a shaft that has inertia, so its acceleration is "
                     "undecided. Give it a mass.");
  }
  throw InputError("elements." + coordinate.name + ".inertia: it is 0, and no " +
                   (system.joints.empty() ? "gear ties this shaft to one that has inertia"
                                          : "gear or joint ties its turning to a mass") +
                   ", so its acceleration is undecided. Give it an inertia.");
}

}  // namespace

int checkDeterminate(const System& system) {
  SpeedRelations relations(system);
  const int freedoms = relations.freedoms();
  addDrives(system, relations, freedoms);
  for (int i = 0; i < std::ssize(system.coordinates); ++i) {
    if (system.coordinates[i].mass > 0) relations.add({}, {{i, 1}});
  }
  const int undecided = relations.freedoms();
  for (int i = 0; i < std::ssize(system.coordinates) && undecided > 0; ++i) {
    const bool isUndecided = system.joints.empty() ? relations.elimination().isFree(i)
                                                   : relations.add({}, {{i, 1}}) && relations.freedoms() < undecided;
    if (isUndecided) refuseMassless(system, system.coordinates[i]);
  }
  return freedoms + system.ownFreedoms;
}

std::vector<std::string> drivesOf(const System& system, const std::vector<int>& coordinates) {
  SpeedRelations relations(system);
  for (const Constraint* constraint : system.constraints) {
    if (constraint->permanent && constraint->target != nullptr) relations.add(constraint->name, constraint->jacobian);
  }
  const Elimination& elimination = relations.elimination();
  std::vector<std::string> drives;
  drives.reserve(coordinates.size());
  for (const int coordinate : coordinates) {
    const Terms speed{{coordinate, 1}};
    drives.push_back(elimination.hasVariables(elimination.reduce(speed)) ? "" : relations.deciders(speed));
  }
  return drives;
}

}  // namespace wheelwork
