#include "format/json.hpp"
#include "gearbox/engine.hpp"
#include "kinds/gearbox/car_parts.hpp"
#include "kinds/gearbox/spec_reader.hpp"

namespace wheelwork {
namespace {

constexpr const char* kNotADrive = R"(this engine is not a drive. Use the throttle, or give "mode": "speed" as well.)";

// The mode after a command.
Engine::Mode commandedMode(const Fields& command, Engine::Mode before) {
  if (!command.has("mode") && !command.has("speed")) return before;
  const auto mode = command.has("mode") ? static_cast<Engine::Mode>(command.choice("mode")) : before;
  if (mode == Engine::Mode::Speed && !command.has("speed"))
    command.refuse("speed", "it is missing. The mode \"speed\" needs one.");
  if (mode != Engine::Mode::Speed && command.has("speed")) command.refuse("speed", kNotADrive);
  return mode;
}

void buildEngine(const std::string& name, const Fields& fields, Assembly& assembly) {
  const int on = distinctShafts(fields, {"on"})[0];
  const EngineSpec spec = readEngine(fields, 0);
  assembly.system.coordinates[on].mass += spec.flywheelInertia;
  auto& engine = assembly.system.add<Engine>(name, on, spec, fields.number("design_torque"), Engine::Mode::Torque, 0);
  engine.throttle = fields.signal("throttle");
  engine.ripple = fields.signal("ripple");
  addEnginePart(assembly, engine);
}

// A row of the gearbox's spec, with the built-in value as its default.
Setting withBuiltIn(const Settings& table, const Json& values, const char* name) {
  const Setting& row = *findSetting(table, name);
  return {name, row.shape, values[name].dump().c_str(), row.meaning};
}

Settings engineSettings() {
  const ValueShape& spec = gearboxSpecShape();
  Settings table{{"on", takes::port(), kRequired, "The crankshaft."},
                 {"throttle", takes::signal(kNumber, kShare), "0", "How far it is open."},
                 withBuiltIn(spec.members, *spec.base, "design_torque")};
  table.back().meaning = "The peak torque, of which `curve`, `braking` and `ripple` are shares.";
  for (const char* name : {"curve", "idle", "limit", "braking", "cylinders"})
    table.push_back(withBuiltIn(findSetting(spec.members, "engine")->shape.members, (*spec.base)["engine"], name));
  table.insert(table.end(),
               {{"ripple", takes::signal(kNumber, kRippleRange), "0",
                 "The firing pulses at full throttle, as a share of the design torque."},
                {"flywheel_inertia", takes::quantity(kInertia, kNotNegative), "0", "It is added to the shaft's."}});
  return table;
}

}  // namespace

void addEnginePart(Assembly& assembly, Engine& engine) {
  const Reader torque = [&engine](Reading& r) { return engine.torque(r); };
  Part& part = assembly.addPart(engine.name(), engineKind());
  part.signals["throttle"] = {&engine.throttle};
  part.signals["speed"] = {&engine.setSpeed};
  part.signals["ripple"] = {&engine.ripple};
  part.outputs = {{"torque", torque},
                  {"power", powerReader(torque, engine.flywheel)},
                  {"work", variableReader(engine.work)},
                  {"ripple", [&engine](Reading& r) { return engine.ripple.value(r.at()); }},
                  {"mode", [&engine](Reading&) { return static_cast<int>(engine.mode()); }}};
  part.ports = {{"on", engine.flywheel, torque}};
  part.rehearse = [mode = engine.mode()](const Fields& command) mutable { mode = commandedMode(command, mode); };
  part.prepare = [&engine](const Fields& command) -> Action {
    if (!command.has("mode") && !command.has("speed")) return {};
    const auto mode = commandedMode(command, Engine::Mode::Speed);
    return [&engine, mode, switches = command.has("mode"), path = command.pathOf("speed")](Simulation&) {
      if (!switches && engine.mode() != mode) refuse(path, kNotADrive);
      engine.setMode(mode);
    };
  };
}

const Kind& engineKind() {
  static const Kind kind{
      .name = "engine",
      .group = kCars,
      .about =
          "A [petrol engine](driveline.md#engine) by its mean torque, with an idle governor and a limiter. A transaxle "
          "creates its own.",
      .settings = engineSettings(),
      .commands = {{"mode", takes::choice(engineModes()), kOptional, "Swaps the engine while it runs."},
                   {"speed", takes::signal(kSpeed), kOptional, "The speed to hold. The mode `speed` needs it."}},
      .starter = R"({"on": "shaft", "throttle": 0.3})",
      .state = {{"torque", "N*m", "On the flywheel."},
                {"power", "W", "Negative when it brakes."},
                workRow(),
                {"ripple", "", "Its present value."},
                {"mode", "", "`torque`, `speed` or `none`.", OutputRow::Form::Word, engineModes()}},
      .build = buildEngine,
      .assemble = assembleEngine};
  return kind;
}

}  // namespace wheelwork
