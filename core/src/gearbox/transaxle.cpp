#include "gearbox/transaxle.hpp"

#include "shafts/epicyclic.hpp"

namespace wheelwork {
namespace {

std::vector<Transaxle::TurningNode> freeGears(const GearboxSpec& spec, int input) {
  std::vector<Transaxle::TurningNode> nodes;
  for (const int gear : spec.gears()) nodes.push_back({"Gear_" + gearLabel(gear), input, 1 / spec.ratio(gear)});
  if (spec.reverse)
    nodes.push_back({"Idler_R", input, static_cast<double>(spec.reverse->teeth[0]) / spec.reverse->teeth[1]});
  return nodes;
}

Transaxle::Wheel addWheel(System& system, const Transaxle::Settings& settings, const std::string& side) {
  const VehicleSpec& car = settings.plan.spec.vehicle;
  const double radius = car.tyreRadius;
  const double inertia = settings.inertias.at("Halfshaft_" + side) + car.wheelInertia + car.mass / 2 * radius * radius;
  const int shaft = system.addCoordinate({settings.prefix + "Halfshaft_" + side, inertia});
  // Half each of the rolling force c·m·g and of the air's ½·ρ·C_d·A·v².
  const Drag::Settings road{.on = shaft,
                            .coulomb = car.rollingResistance * car.mass * std::abs(settings.gravity) * radius / 2,
                            .quadratic = car.airDensity * car.dragArea * radius * radius * radius / 4};
  const Clutch::Settings brake{.a = shaft, .capacity = car.brakeTorque, .engagement = Signal(0)};
  return {shaft, &system.add<Clutch>(settings.prefix + "brake_" + side, brake),
          &system.add<Drag>(settings.prefix + "road_load_" + side, road)};
}

}  // namespace

double reflectedInertia(const GearboxSpec& spec, const NodeInertias& inertias) {
  double sum = 0;
  for (const auto& node : freeGears(spec, kGround)) sum += inertias.at(node.name) * node.ratio * node.ratio;
  return sum;
}

Transaxle buildTransaxle(System& system, const Transaxle::Settings& settings) {
  const GearboxSpec& spec = settings.plan.spec;
  const NodeInertias& inertias = settings.inertias;
  const std::string& prefix = settings.prefix;
  Transaxle car;

  car.flywheel = system.addCoordinate({prefix + "flywheel", inertias.at("flywheel"), 0, settings.speed});
  car.input = system.addCoordinate({prefix + "Shaft_In", inertias.at("Shaft_In") + reflectedInertia(spec, inertias)});
  car.output = system.addCoordinate({prefix + "Shaft_Out", inertias.at("Shaft_Out")});
  car.carrier = system.addCoordinate({prefix + "Diff_Carrier", inertias.at("Diff_Carrier")});
  car.wheels = {addWheel(system, settings, "L"), addWheel(system, settings, "R")};

  car.engine = &system.add<Engine>(prefix + "engine", car.flywheel, spec.engine, spec.designTorque, settings.engine,
                                   settings.speed.value_or(0));
  car.clutch = &system.add<Clutch>(
      prefix + "clutch",
      Clutch::Settings{.a = car.flywheel, .b = car.input, .capacity = spec.clutchMargin * spec.designTorque});
  system.startRelations.push_back({car.clutch->name(), car.clutch->plates.jacobian, true});

  auto box = std::make_unique<ManualGearbox>(prefix + "gearbox", spec, settings.gear);
  car.box = box.get();
  car.coupling =
      &system.add<GearboxCoupling>(prefix + "gearbox", car.input, car.output, std::move(box), car.box->relation());
  car.finalDrive =
      &system.add<Mesh>(prefix + "final_drive",
                        Mesh::Settings{.a = car.output, .b = car.carrier, .ratio = spec.finalRatio(), .wears = true});
  car.life = &system.add<GearboxLife>(
      GearboxLife::Parts{
          car.box, car.coupling, {car.input, car.output, car.carrier}, car.finalDrive, car.engine, prefix},
      settings.plan, inertias);
  car.differential =
      addDifferential(system, prefix + "differential", car.carrier, car.wheels[0].shaft, car.wheels[1].shaft);

  car.nodes = {{"flywheel", car.flywheel},
               {"Shaft_In", car.input},
               {"Shaft_Out", car.output},
               {"Diff_Carrier", car.carrier},
               {"Halfshaft_L", car.wheels[0].shaft},
               {"Halfshaft_R", car.wheels[1].shaft}};
  std::ranges::move(freeGears(spec, car.input), std::back_inserter(car.nodes));
  for (int sleeve = 0; sleeve < spec.sleeveCount(); ++sleeve)
    car.nodes.push_back({"Sleeve_" + spec.sleeveLabel(sleeve), car.output});
  return car;
}

}  // namespace wheelwork
