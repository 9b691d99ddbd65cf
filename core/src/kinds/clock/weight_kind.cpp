#include "clock/weight.hpp"
#include "format/json.hpp"
#include "kinds/kinds.hpp"

namespace wheelwork {
namespace {

void buildWeight(const std::string& name, const Fields& fields, Assembly& assembly) {
  const Weight::Settings settings{distinctShafts(fields, {"on"})[0], fields.number("mass"),
                                  fields.number("radius") / fields.count("falls"),
                                  fields.optionalNumber("drop").value_or(kHuge), assembly.gravity};
  auto& weight = assembly.system.add<Weight>(name, settings);
  const Reader torque = [&weight](Reading&) { return weight.torque(); };
  Part& part = assembly.addPart(name, weightKind());
  part.outputs = {{"fallen", [&weight](Reading& r) { return weight.fallen(r.at()); }},
                  {"torque", torque},
                  {"landed", [&weight](Reading&) { return weight.landed(); }}};
  part.ports = {{"on", settings.on, torque}};
  part.prepare = [&weight](const Fields& command) -> Action {
    if (command.value("wind") != true && command.value("wind") != 1)
      command.refuse("wind", "give true, which winds it to the top.");
    return [&weight](Simulation& simulation) { weight.wind(simulation.reading().at()); };
  };
  part.report = [settings](Json& entry, Reading&) {
    entry["mass"] = settings.mass;
    entry["force"] = settings.mass * settings.gravity;
    if (settings.drop < kHuge) entry["drop"] = settings.drop;
  };
}

}  // namespace

const Kind& weightKind() {
  static const Kind kind{
      .name = "weight",
      .group = kClocks,
      .about =
          "A weight on a line. It turns its shaft in the positive direction until the drop is used up, and adds its "
          "inertia to it.",
      .settings = {{"on", takes::port(), kRequired, "The barrel's shaft."},
                   {"mass", takes::quantity(kMass, kNotNegative), kRequired, "With its pulley."},
                   {"radius", takes::quantity(kLength, {0, 5, true}), kRequired,
                    "Of the barrel, to the middle of the line."},
                   {"falls", takes::whole({1, 100}), "1", "Of the line; 2 with a pulley."},
                   {"drop", takes::quantity(kLength, {0, 1e6, true}), kOptional,
                    "How far it can fall. Left out, it never lands."}},
      .commands = {{"wind", takes::flag(), kOptional, "Lifts it to the top at once. The work counts as input."}},
      .starter = R"({"on": "shaft", "mass": "2 kg", "radius": "25 mm", "drop": "1 m"})",
      .state = {{"fallen", "m", "Since it was wound."},
                {"torque", "N*m", "Of its weight, on the shaft."},
                {"landed", "", "Whether the drop is used up.", OutputRow::Form::Flag}},
      .build = buildWeight,
      .assemble = assembleWeight};
  return kind;
}

}  // namespace wheelwork
