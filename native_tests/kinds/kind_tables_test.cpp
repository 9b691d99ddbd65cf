#include <algorithm>

#include "kinds/kinds.hpp"
#include "machines.hpp"

namespace wheelwork::test {
namespace {

Machine starterOf(const Kind& kind) { return Machine(starterMachine(kind)); }

std::vector<const Kind*> allForms() {
  std::vector<const Kind*> forms = allKinds();
  for (const Kind* kind : allKinds()) {
    if (kind->straightForm != nullptr) forms.push_back(&kind->straightForm());
  }
  return forms;
}

Json settingsOf(const std::string& elements, const std::string& name) {
  return build(elements).report()["elements"][name]["settings"];
}

TEST_CASE("every kind's starter runs, and has the ports that its table lists") {
  for (const Kind* kind : allForms()) {
    if (kind->build == nullptr) continue;
    CAPTURE(kind->name);
    Machine machine = starterOf(*kind);
    machine.advanceTo(0.01);
    const Json report = machine.report();
    CHECK(report["warnings"].empty());
    CHECK_FALSE(kind->group.empty());
    const Json& entry = report["elements"][kind->name];
    CHECK(entry.value("straight", false) == kind->straight);
    Json ports = Json::object();
    for (const Setting& row : kind->settings) {
      if (row.shape.tie == ValueShape::Tie::Port) ports[row.name] = entry["settings"][row.name];
    }
    CHECK(entry.value("ports", Json::object()) == ports);
  }
}

// The assembly refuses an output that has no row.
TEST_CASE("each row of a kind's table of outputs has an output") {
  for (const Kind* kind : allForms()) {
    CAPTURE(kind->name);
    const Json document = starterMachine(kind->build == nullptr ? transaxleKind() : *kind);
    const Assembly assembly(document, {});
    const auto part = std::ranges::find(assembly.parts(), kind, &Part::kind);
    REQUIRE(part != assembly.parts().end());
    for (const auto& [rows, outputs] : {std::pair{&kind->state, &part->outputs}, {&kind->model, &part->modelOutputs}}) {
      for (const OutputRow& row : *rows) {
        CAPTURE(row.path);
        CHECK((row.form == OutputRow::Form::Group || row.form == OutputRow::Form::Points ||
               std::ranges::count(*outputs, &row, &Output::row) > 0));
      }
    }
    for (const std::string& path : kind->plotted) CHECK(std::ranges::count(part->outputs, path, &Output::path) == 1);
  }
}

TEST_CASE("the report gives every setting in SI, with the defaults") {
  const Json shaft = settingsOf(R"("w": {"kind": "shaft", "inertia": "200 kg*cm^2", "speed": "30 rpm"})", "w");
  CHECK_THAT(shaft["inertia"].get<double>(), WithinRel(0.02, 1e-15));
  CHECK_THAT(shaft["speed"].get<double>(), WithinRel(kPi, 1e-15));
  CHECK(shaft["angle"] == 0);
  CHECK_FALSE(shaft.contains("bore"));

  const Json curve = settingsOf(R"("w": {"kind": "shaft", "inertia": 1}, "t": {"kind": "torque", "on": "w",
      "torque": {"curve": {"of": "w.angle", "points": [["0.5 rev", "2 kN*m"]]}}})",
                                "t");
  CHECK(curve["torque"]["curve"]["points"] == Json::array({Json::array({kPi, 2000})}));

  const Json body = settingsOf(R"("b": {"kind": "body", "fixed": true,
      "walls": [[0, 0], {"through": ["1 in", "1 in"], "to": [0, "2 in"]}]})",
                               "b");
  CHECK(body["walls"][1]["through"] == Json::array({0.0254, 0.0254}));

  const Json car =
      settingsOf(R"("c": {"kind": "transaxle", "spec": {"gears": {"5": null, "1": {"width": "2 cm"}}}})", "c");
  CHECK(car["spec"]["gears"]["1"]["width"] == 0.02);
  CHECK(car["spec"]["gears"]["1"]["teeth"] == builtIn("gearbox-spec")["gears"]["1"]["teeth"]);
  CHECK_FALSE(car["spec"]["gears"].contains("5"));
}

TEST_CASE("a created element names its creator and its shafts") {
  const Json report = build(R"("c": {"kind": "transaxle", "prefix": "my_"})").report()["elements"];
  CHECK(report["my_clutch"]["created_by"] == "c");
  CHECK(report["my_clutch"]["ports"] == Json{{"a", "my_flywheel"}, {"b", "my_Shaft_In"}});
  CHECK(report["my_engine"]["ports"] == Json{{"on", "my_flywheel"}});
}

TEST_CASE("a lossy mesh's ports pass on its efficiency's share of the power") {
  Machine machine = build(R"("a": {"kind": "shaft", "inertia": 1}, "b": {"kind": "shaft", "inertia": 1},
      "motor": {"kind": "drive", "on": "a", "speed": 10}, "load": {"kind": "drag", "on": "b", "viscous": 2},
      "gears": {"kind": "mesh", "a": "a", "b": "b", "teeth": [20, 40], "efficiency": 0.8})");
  CHECK_THAT(readAt(machine, 1, "gears.ports.b.flow"), WithinRel(-5.0, 1e-12));
  CHECK_THAT(read(machine, "gears.ports.b.effort"), WithinRel(-10.0, 1e-12));
  CHECK_THAT(read(machine, "gears.ports.a.effort"), WithinRel(-50 / 0.8 / 10, 1e-12));
  CHECK_THAT(read(machine, "gears.ports.housing.effort"), WithinRel(16.25, 1e-12));
  CHECK_THAT(messageOf([&] { read(machine, "gears.ports.c.effort"); }), ContainsSubstring("Did you mean"));
}

TEST_CASE("the efforts at a shaft's ports add up to its inertia times its acceleration") {
  for (const char* name : {"clock", "printed-clock", "gears"}) {
    Machine machine(name);
    for (const double time : {0.013, 0.027, 0.41, 0.93}) {
      machine.advanceTo(std::string(name) == "gears" ? time / 20 : time);
      const Json report = machine.report()["elements"];
      std::map<std::string, std::pair<double, double>> sumAndSize;
      for (const auto& [element, entry] : report.items()) {
        const Json ports = entry.value("ports", Json::object());
        for (const auto& [role, shaft] : ports.items()) {
          const double effort = read(machine, std::string(element).append(".ports.").append(role).append(".effort"));
          sumAndSize[shaft].first += effort;
          sumAndSize[shaft].second += std::abs(effort);
        }
      }
      for (const auto& [shaft, torques] : sumAndSize) {
        if (shaft == "ground" || report[shaft]["kind"] != "shaft") continue;
        CAPTURE(name, time, shaft);
        const double needed = report[shaft]["inertia"].get<double>() * read(machine, shaft + ".acceleration");
        CHECK_THAT(torques.first, WithinAbs(needed, 1e-8 * torques.second + 1e-15));
      }
    }
  }
}

TEST_CASE("convert reads a quantity as a document does") {
  CHECK_THAT(convert("60 mph", "km/h"), WithinRel(96.56064, 1e-14));
  CHECK_THAT(convert(100, "°F"), WithinRel(212.0, 1e-13));
  CHECK(convert("0.30000000000000004 deg", "deg") == 0.30000000000000004);
  CHECK(convert("2.3 um", "µm") == 2.3);
  CHECK(convert("50 %", "") == 0.5);
  CHECK_THAT(messageOf([] { convert("3 kg", "mm"); }), ContainsSubstring("wrong dimension"));
  CHECK_THAT(messageOf([] { convert(3, "rmp"); }), ContainsSubstring("not one of the usual units"));
}

}  // namespace
}  // namespace wheelwork::test
