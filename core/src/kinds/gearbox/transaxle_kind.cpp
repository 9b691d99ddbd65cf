#include <set>

#include "gearbox/linkage.hpp"
#include "kinds/gearbox/car_parts.hpp"
#include "kinds/gearbox/spec_reader.hpp"
#include "kinds/gears/gear_parts.hpp"
#include "kinds/shafts/shaft_parts.hpp"
#include "wheelwork/machine.hpp"

namespace wheelwork {
namespace {

// A table with one optional row for each name.
template <class Names>
Settings rowsFor(const Names& names, const ValueShape& shape) {
  Settings table;
  for (const auto& entry : names) table.emplace_back(entry.first, shape, kOptional);
  return table;
}

// The nodes depend on the spec's gears. These are those of the built-in spec, from a section of a car's report or
// state.
std::vector<std::string> usualNodes(std::initializer_list<const char*> sections) {
  const Machine car(Json{{"format", kFormat}, {"elements", starterElements(transaxleKind())}});
  Json figures = car.report()["elements"]["transaxle"];
  figures.update(car.state()["elements"]["transaxle"]);
  std::vector<std::string> nodes;
  for (const char* section : sections) {
    for (const auto& node : figures[section].items()) nodes.push_back(node.key());
  }
  return nodes;
}

ValueShape measuredShape() {
  const ValueShape inertias =
      takes::dictionary(takes::quantity(kInertia, kPositive), [] { return usualNodes({"inertias"}); });
  const ValueShape nodes = takes::dictionary(takes::text(), [] { return usualNodes({"node_angles", "node_travels"}); });
  return takes::object({{"inertias", inertias, "{}", "By node, in place of the drawn solids' inertias."},
                        {"nodes", nodes, "{}", "New names for nodes."}})
      .definedAs("measured");
}

NodeInertias readInertias(const Fields& fields, const GearboxPlan& plan) {
  NodeInertias inertias = estimateInertias(plan);
  inertias["flywheel"] = plan.spec.engine.flywheelInertia;
  const Settings table = rowsFor(inertias, takes::quantity(kInertia, kPositive));
  const Fields measured = fields.nested("measured");
  const Fields given = measured.nested("inertias", table);
  for (auto& [node, inertia] : inertias) inertia = given.optionalNumber(node).value_or(inertia);
  return inertias;
}

void addNodeOutputs(Part& part, const Fields& fields, const Linkage& linkage) {
  const std::array motions{std::pair{"node_angles.", linkage.angles()}, std::pair{"node_travels.", linkage.travels()}};
  std::map<std::string, std::string> renamed;
  for (const auto& family : motions) {
    for (const Linkage::Motion& motion : family.second) renamed[motion.node] = motion.node;
  }
  const Settings table = rowsFor(renamed, takes::text());
  const Fields measured = fields.nested("measured");
  const Fields names = measured.nested("nodes", table);
  std::set<std::string> used;
  for (auto& [node, name] : renamed) {
    if (names.has(node)) name = names.text(node);
    checkName(name, names.pathOf(node));
    if (!used.insert(name).second) refuse(names.path(), "two nodes are named " + quote(name) + ".");
  }
  for (const auto& [prefix, family] : motions) {
    for (const Linkage::Motion& motion : family)
      part.outputs.push_back(
          {prefix + renamed[motion.node], [read = motion.read](Reading& r) { return read(r.at()); }});
  }
}

void addToReport(Part& part, const char* name, const Json& figure) {
  part.report = [others = part.report, name, figure](Json& entry, Reading& reading) {
    others(entry, reading);
    entry[name] = figure;
  };
}

void addCreatedParts(Assembly& assembly, const Fields& fields, const Transaxle& car,
                     const Transaxle::Settings& settings) {
  const GearboxSpec& spec = settings.plan.spec;
  const auto& [left, right] = car.wheels;
  for (const int shaft : {car.flywheel, car.input}) addShaftPart(assembly, shaft);
  // Every shaft counts positive in a forward gear, but this one really turns against the others.
  addToReport(addShaftPart(assembly, car.output), "reversed", true);
  for (const int shaft : {car.carrier, left.shaft, right.shaft}) addShaftPart(assembly, shaft);
  addEnginePart(assembly, *car.engine);
  addClutchPart(assembly, *car.clutch, car.flywheel, car.input);
  addManualGearboxPart(assembly, fields, *car.life, reflectedInertia(spec, settings.inertias));
  addToReport(addMeshPart(assembly, *car.finalDrive, car.output, car.carrier, kGround), "teeth", spec.finalDrive.teeth);
  addEpicyclicPart(assembly, car.differential, differentialKind(), {car.carrier, left.shaft, right.shaft});
  for (const auto& wheel : car.wheels) addBrakePart(assembly, *wheel.brake, wheel.shaft);
  for (const auto& wheel : car.wheels) addDragPart(assembly, *wheel.roadLoad, wheel.shaft);
  addPedalPart(assembly, settings.prefix + "throttle", {&car.engine->throttle});
  addPedalPart(assembly, settings.prefix + "brake", {&left.brake->engagement, &right.brake->engagement});
}

void buildCar(const std::string& name, const Fields& fields, Assembly& assembly) {
  checkName(fields.text("prefix") + "Diff_Carrier", fields.pathOf("prefix"));
  // Within an assembly, what it creates is that assembly's too.
  const std::string prefix = name.substr(0, name.rfind('.') + 1) + fields.text("prefix");
  Transaxle::Settings settings{prefix, readGearboxPlan(fields.value("spec"), fields.pathOf("spec"))};
  const GearboxSpec& spec = settings.plan.spec;
  settings.inertias = readInertias(fields, settings.plan);
  settings.gear = readGear(fields, "gear", spec);
  settings.speed = fields.optionalNumber("speed");
  settings.engine = static_cast<Engine::Mode>(fields.choice("engine"));
  settings.gravity = assembly.gravity;
  const Transaxle car = buildTransaxle(assembly.system, settings);

  Part& part = assembly.addPart(name, transaxleKind());
  const double radius = spec.vehicle.tyreRadius;
  part.outputs = {
      {"road_speed", [carrier = car.carrier, radius](Reading& r) { return radius * r.at().speed(carrier); }},
      {"distance", [carrier = car.carrier, radius](Reading& r) { return radius * r.at().position(carrier); }}};
  addNodeOutputs(part, fields, assembly.system.add<Linkage>(name, car));
  part.report = [spec, inertias = settings.inertias](Json& entry, Reading&) {
    entry["final_ratio"] = spec.finalRatio();
    entry["tyre_radius"] = spec.vehicle.tyreRadius;
    entry["clutch_capacity"] = spec.clutchMargin * spec.designTorque;
    entry["idle_speed"] = spec.engine.idle;
    entry["speed_limit"] = spec.engine.limit;
    entry["backlash"] = spec.backlash;
    entry["density"] = spec.density;
    for (const int gear : spec.gears()) entry["teeth"][gearLabel(gear)] = spec.pair(gear).teeth;
    entry["teeth"]["final_drive"] = spec.finalDrive.teeth;
    entry["teeth"]["differential"] = spec.differentialTeeth;
    for (const auto& [node, inertia] : inertias) entry["inertias"][node] = inertia;
  };

  car.life->names.renamedNodes = fields.nested("measured").value("nodes").get<std::map<std::string, std::string>>();
  addCreatedParts(assembly, fields, car, settings);
}

}  // namespace

const Kind& transaxleKind() {
  static const Kind kind{
      .name = "transaxle",
      .group = kCars,
      .about =
          "A front-drive car from flywheel to road. It creates the shafts `flywheel`, `Shaft_In`, `Shaft_Out`, "
          "`Diff_Carrier`, `Halfshaft_L` and `Halfshaft_R`, and `engine`, `clutch`, `gearbox`, `final_drive`, "
          "`differential`, `brake_L`, `brake_R`, `road_load_L`, `road_load_R` and the pedals `throttle` and "
          "`brake`. Other elements may attach to them.",
      .settings =
          {specSetting(),
           {"measured", measuredShape(), "{}",
            "`inertias` by node, which replace those of the drawn solids, and `nodes`, which renames nodes."},
           gearSetting("0", "The gear that is engaged at the start."),
           {"speed", takes::quantity(kSpeed), kOptional,
            "The flywheel's at the start, with the clutch closed. Left out, it is 0 unless a drive turns the car."},
           {"engine", takes::choice(engineModes()), "\"torque\"", "A real engine, a drive at `speed`, or nothing."},
           {"prefix", takes::text(), "\"\"",
            "Goes before every name that it creates, so that two cars fit in one machine."},
           fatigueSpeedupSetting("1"),
           airSpeedSetting("0")},
      .starter = R"({"gear": 1, "speed": "700 rpm"})",
      .state = {{"road_speed", "m/s", "Positive forward."},
                {"distance", "m", "From the start."},
                {"node_angles", "rad", "For each turning node of the drawn model, about its own axis.",
                 OutputRow::Form::Group},
                {"node_angles.*", "rad"},
                {"node_travels", "m", "For each sliding node of the drawn model, along x.", OutputRow::Form::Group},
                {"node_travels.*", "m"}},
      .plotted = {"road_speed"},
      .build = buildCar,
      .stage = Kind::Stage::Axes,
      .draw = drawGearbox,
      .assemble = assembleTransaxle};
  return kind;
}

}  // namespace wheelwork
