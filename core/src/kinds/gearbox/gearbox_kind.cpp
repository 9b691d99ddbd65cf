#include <algorithm>

#include "gearbox/transaxle.hpp"
#include "kinds/gearbox/car_parts.hpp"
#include "kinds/gearbox/gearbox_life_state.hpp"
#include "kinds/gearbox/gearbox_sheet.hpp"
#include "kinds/gearbox/spec_reader.hpp"
#include "model/run.hpp"

namespace wheelwork {
namespace {

// By the gearbox's name.
struct SoundQueues {
  std::map<std::string, SoundQueue*> ofGearbox;
};

class OwnModel final : public ShiftModel {
 public:
  explicit OwnModel(std::shared_ptr<GearboxModel> model) : model_(std::move(model)) {}

  GearRelation pre(double slice, const CouplingState& coupling, EventQueue& /*events*/) override {
    return model_->pre(slice, coupling);
  }
  void post(double slice, const CouplingState& coupling) override { model_->post(slice, coupling); }

 private:
  std::shared_ptr<GearboxModel> model_;
};

Part& addCouplingPart(Assembly& assembly, const GearboxCoupling& coupling, int input, int output,
                      const GearboxLife* life = nullptr) {
  const Reader onInput = [&coupling](Reading& r) { return coupling.inputTorque(r); };
  const Reader onOutput = [&coupling](Reading& r) { return coupling.read(r).torque; };
  Part& part = assembly.addPart(coupling.name(), gearboxKind());
  part.outputs = {{"torque", onOutput},
                  {"input_torque", negated(onInput)},
                  {"slip", [&coupling](Reading& r) { return coupling.read(r).slip; }},
                  {"locked", [&coupling](Reading& r) { return coupling.read(r).locked; }},
                  {"lost", [&coupling, life](Reading& r) {
                     return coupling.lost(r) + (life != nullptr ? life->splashLost(r) : 0);
                   }}};
  part.ports = {{"input", input, onInput}, {"output", output, onOutput}};
  return part;
}

std::vector<Output> modelOutputs(const ManualGearbox& box) {
  std::vector<Output> outputs{{"gear", [&box](Reading&) { return box.gear(); }},
                              {"target", [&box](Reading&) { return box.target(); }},
                              {"phase", [&box](Reading&) { return static_cast<int>(box.phase()); }},
                              {"grinding", [&box](Reading&) { return box.grinding(); }}};
  for (int sleeve = 0; sleeve < box.spec().sleeveCount(); ++sleeve) {
    const std::string name = "Sleeve_" + box.spec().sleeveLabel(sleeve);
    const Cone& cone = box.cone(sleeve);
    outputs.insert(
        outputs.end(),
        {{"sleeves." + name, [&box, sleeve](Reading&) { return 1000 * box.sleeveTravel(sleeve); }},
         {"cones." + name + ".temperature", [&cone](Reading&) { return cone.temperature; }},
         {"cones." + name + ".wear", [&cone](Reading&) { return cone.wear; }},
         {"cones." + name + ".friction", [&box, &cone](Reading&) { return cone.friction(box.spec().sync); }}});
  }
  return outputs;
}

OutputRows modelRows() {
  using enum OutputRow::Form;
  OutputRows rows{{"gear", "", "The gear whose dogs are in.", Gear},
                  {"target", "", "The gear that the lever asks for.", Gear},
                  {"phase", "", "Of the shift.", Word, {"idle", "disengage", "gate", "approach", "sync", "pass"}},
                  {"grinding", "", "", Flag},
                  {"sleeves.*", "mm"},
                  {"cones.*.temperature", "°C"},
                  {"cones.*.wear"},
                  {"cones.*.friction"}};
  std::ranges::move(lifeRows(), std::back_inserter(rows));
  return rows;
}

// The clutches and drives on a shaft. While they are all open, nothing but its own inertia turns it.
std::vector<const Constraint*> driversOf(const System& system, int shaft, const std::string& except) {
  std::vector<const Constraint*> drivers;
  for (const Constraint* constraint : system.constraints) {
    const auto touches = [&](int coordinate) {
      return std::ranges::count(constraint->jacobian, coordinate, &Term::index) > 0;
    };
    const bool isClutch = constraint->engagement != nullptr && !touches(kGround);
    if (constraint->name != except && touches(shaft) && (isClutch || constraint->target != nullptr))
      drivers.push_back(constraint);
  }
  return drivers;
}

void buildGearbox(const std::string& name, const Fields& fields, Assembly& assembly) {
  const std::vector<int> shafts = distinctShafts(fields, {"input", "output"});
  if (shafts[0] == kGround || shafts[1] == kGround)
    fields.refuse(shafts[0] == kGround ? "input" : "output", "the ground does not move. Name a shaft.");
  if (auto model = assembly.modelFor(name)) {
    for (const char* unused : {"spec", "gear", "fatigueSpeedup", "airSpeed"}) {
      if (fields.has(unused)) fields.refuse(unused, "it is for the manual box, and this gearbox has your own model.");
    }
    const auto& coupling =
        assembly.system.add<GearboxCoupling>(name, shafts[0], shafts[1], std::make_unique<OwnModel>(model));
    addCouplingPart(assembly, coupling, shafts[0], shafts[1]).ownModel = std::move(model);
    return;
  }
  const GearboxPlan plan = readGearboxPlan(fields.value("spec"), fields.pathOf("spec"));
  const GearboxSpec& spec = plan.spec;
  const NodeInertias inertias = estimateInertias(plan);
  const double reflected = reflectedInertia(spec, inertias);
  assembly.system.coordinates[shafts[0]].mass += reflected;
  auto owned = std::make_unique<ManualGearbox>(name, spec, readGear(fields, "gear", spec));
  ManualGearbox& box = *owned;
  auto& coupling = assembly.system.add<GearboxCoupling>(name, shafts[0], shafts[1], std::move(owned), box.relation());
  auto& life = assembly.system.add<GearboxLife>(GearboxLife::Parts{&box, &coupling, {shafts[0], shafts[1], kGround}},
                                                plan, inertias);
  addManualGearboxPart(assembly, fields, life, reflected);
}

Action readCommand(const Fields& command, GearboxLife& life) {
  ManualGearbox& box = *life.parts().box;
  std::optional<int> gear;
  if (command.has("gear")) gear = readGear(command, "gear", box.spec());
  return [&life, &box, gear, effort = command.optionalNumber("effort"), oil = command.optionalNumber("oil"),
          speedup = command.optionalNumber("fatigueSpeedup"),
          air = command.optionalNumber("airSpeed")](Simulation& simulation) {
    if (oil) life.setOilLevel(*oil);
    life.fatigueSpeedup = speedup.value_or(life.fatigueSpeedup);
    life.airSpeed = air.value_or(life.airSpeed);
    if (gear) {
      box.request(*gear, effort, simulation.time(), simulation.events());
    } else if (effort) {
      box.setEffort(*effort);
    }
  };
}

}  // namespace

void addManualGearboxPart(Assembly& assembly, const Fields& fields, GearboxLife& life, double reflected) {
  const GearboxCoupling& coupling = *life.parts().coupling;
  ManualGearbox& box = *life.parts().box;
  const int input = life.parts().shafts[kInputShaft];
  life.fatigueSpeedup = fields.number("fatigueSpeedup");
  life.airSpeed = fields.number("airSpeed");
  std::ranges::move(gearboxWarnings(life.design(), fields.pathOf("spec")), std::back_inserter(assembly.scope.warnings));

  Part& part = addCouplingPart(assembly, coupling, input, life.parts().shafts[kOutputShaft], &life);
  part.modelOutputs = modelOutputs(box);
  std::ranges::move(lifeOutputs(life), std::back_inserter(part.modelOutputs));
  part.extendModel = [&life](Json& model) { model["life"]["audio"]["events"] = waitingSounds(life.sounds()); };
  assembly.shared<SoundQueues>().ofGearbox[part.name] = &life.sounds();
  part.prepare = [&life](const Fields& command) { return readCommand(command, life); };
  part.report = [&box, &life, input, reflected](Json& entry, Reading& reading) {
    const GearboxSpec& spec = box.spec();
    for (const int gear : spec.gears()) {
      entry["ratios"][gearLabel(gear)] = spec.ratio(gear);
      entry["efficiencies"][gearLabel(gear)] = spec.efficiency(gear);
      entry["sleeves"]["Sleeve_" + spec.sleeveLabel(spec.sleeveOf(gear))].push_back(gear == kReverse ? Json("R")
                                                                                                     : Json(gear));
    }
    entry["cone_torque"] = Cone{}.torque(spec.sync, 1);
    entry["reflected_inertia"] = reflected;
    entry["limits"] = limitsOf(life.design());
    entry["sizing"] = sizingSheetOf(life.design(), reading.mass(input));
  };
  assembly.whenBuilt([&assembly, &coupling, &box, input] {
    box.setInputFree([drivers = driversOf(assembly.system, input, coupling.name())] {
      return std::ranges::all_of(drivers,
                                 [](const Constraint* driver) { return driver->mode == Constraint::Mode::Open; });
    });
  });
}

Json Machine::drainSounds(const std::string& gearbox) {
  const Assembly& assembly = run_->assembly();
  const std::string& name = assembly.part(gearbox, "drainSounds").name;
  const auto* queues = assembly.findShared<SoundQueues>();
  if (queues == nullptr || !queues->ofGearbox.contains(name))
    refuse("drainSounds", quote(gearbox) + " is not a manual gearbox, and makes no sounds.");
  SoundQueue& queue = *queues->ofGearbox.at(name);
  Json waiting = waitingSounds(queue);
  queue.drain();
  return waiting;
}

const Kind& gearboxKind() {
  static const Kind kind{
      .name = "gearbox",
      .group = kCars,
      .about =
          "A manual synchromesh box between two shafts, or one whose ratio your own code sets. The manual box adds its "
          "free gears' inertia to the input shaft.",
      .settings = {{"input", takes::port(), kRequired, "The shaft from the clutch."},
                   {"output", takes::port(), kRequired, "The shaft to the wheels."},
                   specSetting(),
                   gearSetting("0", "The gear that is engaged at the start."),
                   fatigueSpeedupSetting("1"),
                   airSpeedSetting("0")},
      .commands = {gearSetting(kOptional, "Starts a shift, which ends in a `machine:shift` event."),
                   {"effort", takes::quantity(kNumber, {0, 100, true}), kOptional,
                    "Scales the force on the cone; 1 at first. With `gear` it applies to that shift only."},
                   {"oil", takes::quantity(kNumber, {0, kMostOil}), kOptional,
                    "Fills or drains to this fraction of `oil_level_z`."},
                   fatigueSpeedupSetting(kOptional),
                   airSpeedSetting(kOptional)},
      .starter = R"({"input": "shaft", "output": "shaft_2", "gear": 1})",
      .state = {{"torque", "N*m", "On the output shaft."},
                {"input_torque", "N*m", "What the input shaft puts into the box."},
                {"slip", "rad/s", "The speed of the gear on the cone less that of the output shaft; else 0."},
                {"locked", "", "Whether the cone or the dogs hold.", OutputRow::Form::Flag},
                {"lost", "J", "Energy that teeth, cones, dogs, bearings and splash have turned into heat."}},
      .model = modelRows(),
      .build = buildGearbox,
      .draw = drawGearbox,
      .assemble = assembleGearbox};
  return kind;
}

}  // namespace wheelwork
