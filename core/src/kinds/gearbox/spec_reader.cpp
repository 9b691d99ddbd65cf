#include "kinds/gearbox/spec_reader.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "format/rows.hpp"
#include "gearbox/spec/gearbox_check.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

PairSpec readPair(const Fields& pair) {
  return {pair.counts("teeth"), pair.number("module"), pair.number("width"), pair.number("shift")};
}

void readGears(const Fields& top, GearboxSpec& spec) {
  const Fields gears = top.nested("gears");
  for (int gear = 1; gear <= kMostGears; ++gear) {
    const std::string label = gearLabel(gear);
    if (gear > 1 && !gears.has(label)) continue;
    if (std::ssize(spec.forward) != gear - 1)
      gears.refuse(label, "there is no gear " + gearLabel(gear - 1) + " before it.");
    spec.forward.push_back(readPair(gears.nested(label)));
  }
  if (gears.has("R")) spec.reverse = readPair(gears.nested("R"));
}

SyncSpec readSync(const Fields& sync) {
  return {.nominalTime = sync.number("nominal_time_s"),
          .coneAngle = sync.number("cone_angle"),
          .friction = sync.number("friction"),
          .radius = sync.number("radius"),
          .force = sync.number("force"),
          .travel = sync.number("travel"),
          .releaseTorque = sync.number("release_torque"),
          .passSpeed = sync.number("pass_speed"),
          .grindAfter = sync.number("grind_after"),
          .refuseAfter = sync.number("refuse_after"),
          .reverseBelow = sync.number("reverse_below"),
          .heatCapacity = sync.number("heat_capacity"),
          .cooling = sync.number("cooling"),
          .fadeAbove = sync.number("fade_above"),
          .wearEnergy = sync.number("wear_energy")};
}

OilSpec readOil(const Fields& oil) {
  return {oil.number("temperature"), oil.number("volume"), oil.number("density"), oil.number("nu40"),
          oil.number("drag_coefficient")};
}

HousingSpec readHousing(const Fields& housing) {
  return {housing.number("area"), housing.number("oil_conductance"), housing.number("air_temperature")};
}

BearingSpec readBearings(const Fields& bearings) {
  const Fields ratings = bearings.nested("ratings");
  BearingSpec spec{
      {bearings.number("ball_friction"), bearings.number("roller_friction"), bearings.number("taper_friction")}};
  for (std::size_t i = 0; i < kBearingNames.size(); ++i)
    spec.ratings[i] = ratings.optionalNumber(kBearingNames[i]).value_or(0);
  return spec;
}

VehicleSpec readVehicle(const Fields& vehicle) {
  return {vehicle.number("mass"),          vehicle.number("tyre_radius"),
          vehicle.number("wheel_inertia"), vehicle.number("rolling_resistance"),
          vehicle.number("drag_area"),     vehicle.number("air_density"),
          vehicle.number("brake_torque")};
}

// Merging takes a time that grows with the square of an object's size.
void checkSizes(const Json& changes, const std::string& path) {
  if (!changes.is_object()) return;
  if (changes.size() > 100) refuse(path, "it has more than 100 fields, and no part of a spec has so many.");
  const std::string within = path + ".";
  for (const auto& [name, value] : changes.get_ref<const Json::object_t&>()) checkSizes(value, within + name);
}

}  // namespace

EngineSpec readEngine(const Fields& engine, double ripple) {
  const EngineSpec spec{engine.number("flywheel_inertia"),
                        engine.number("idle"),
                        engine.number("limit"),
                        engine.number("braking"),
                        readPoints(engine.value("curve"), kSpeed, kNumber, {0, 10}, engine.pathOf("curve")),
                        engine.number("cylinders"),
                        ripple};
  if (spec.limit <= spec.idle) engine.refuse("limit", quote(engine.value("limit")) + " is not above the idle speed.");
  if (std::ranges::adjacent_find(spec.curve, {}, [](const auto& point) { return point[0]; }) != spec.curve.end()) {
    engine.refuse("curve", "two rows have the same speed. An engine's torque has no jumps.");
  }
  return spec;
}

GearboxPlan readGearboxPlan(const Json& changes, const std::string& path) {
  if (!changes.is_object())
    refuse(path, quote(changes) + " is not an object with the numbers that differ from the built-in spec.");
  checkSizes(changes, path);
  Json merged = *gearboxSpecShape().base;
  merged.merge_patch(changes);
  const Scope scope;
  const Fields top(merged, path, gearboxSpecShape().members, scope);

  GearboxSpec spec;
  spec.designTorque = top.number("design_torque");
  spec.centreDistance = top.number("centre_distance");
  spec.pressureAngle = top.number("pressure_angle");
  spec.backlash = top.number("backlash");
  spec.meshEfficiency = top.number("mesh_efficiency");
  spec.density = top.number("density");
  spec.bendingAllowable = top.number("sigma_f_allow");
  spec.flankAllowable = top.number("sigma_h_allow");
  spec.flankEndurance = top.number("sigma_h_lim");
  spec.shearAllowable = top.number("tau_allow");
  spec.oilLevel = top.number("oil_level_z");
  readGears(top, spec);
  spec.finalDrive = readPair(top.nested("final_drive"));
  spec.finalCentreDistance = top.nested("final_drive").number("centre_distance");
  std::ranges::copy(top.nested("differential").counts("teeth"), spec.differentialTeeth.begin());
  spec.sync = readSync(top.nested("sync"));
  spec.oil = readOil(top.nested("oil"));
  spec.housing = readHousing(top.nested("housing"));
  spec.bearings = readBearings(top.nested("bearings"));
  spec.clutchMargin = top.nested("clutch").number("margin");
  const Fields engine = top.nested("engine");
  spec.engine = readEngine(engine, engine.number("ripple"));
  spec.vehicle = readVehicle(top.nested("vehicle"));
  try {
    return checkedPlan(spec);
  } catch (const InputError& error) {
    throw InputError(path + "." + error.what());
  }
}

int readGear(const Fields& fields, std::string_view name, const GearboxSpec& spec) {
  const Json& given = fields.value(name);
  std::string label = given.is_number()   ? formatNumber(given.get<double>(), 17)
                      : given.is_string() ? given.get<std::string>()
                                          : "";
  if (label == "0" || label == "n") label = "N";
  if (label == "r") label = "R";
  std::vector<int> gears = spec.gears();
  gears.push_back(kNeutral);
  std::vector<std::string> labels;
  for (const int gear : gears) {
    if (labels.emplace_back(gearLabel(gear)) == label) return gear;
  }
  fields.refuse(name, "this gearbox has no gear " + quote(given) + ". Choose from " + listNames(labels, "or") + ".");
}

}  // namespace wheelwork
