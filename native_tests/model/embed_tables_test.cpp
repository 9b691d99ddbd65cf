#include <map>

#include "machines.hpp"

namespace wheelwork::test {
namespace {

Json withFiles(const std::string& document) {
  static const std::map<std::string, std::string> files{
      {"bare.csv", "0,1\n2,3\n"},
      {"cycle.csv", "Time [min],Speed [km/h],Pedal [%]\n0,0,0\n1,36,50\n\n2,36,150\n"},
      {"engine.csv", "n [rpm];Torque [kNm]\n0;0,1\n600;0,3\n"},
      {"grid.csv", ",0,10\n0,0,10\n1,2,32\n3,6,0\n"},
      {"converter.csv", "Torque ratio,Speed ratio [%],K\n2,0,10\n1,90,20\n"}};
  return embedTables(document, [](const std::string& name) {
    return files.contains(name) ? std::optional(files.at(name)) : std::nullopt;
  });
}

const std::string kTwoShafts = R"("a": {"kind": "shaft", "inertia": 1}, "b": {"kind": "shaft", "inertia": 1}, )";

std::string torqueOf(const std::string& signal) {
  return documentOf(kTwoShafts + R"("t": {"kind": "torque", "on": "a", "torque": )" + signal + "}");
}

}  // namespace

TEST_CASE("CSV: a file's name gives way to its rows wherever a signal stands, and nowhere else") {
  const std::string pattern = R"({
    "elements": {
      "table": {"kind": "torque", "torque": {"table": @, "period": 2}},
      "push": {"kind": "force", "force": [0, {"curve": {"of": "a.speed", "points": @}}]},
      "shift": {"kind": "rule", "commands": [{"element": "table", "command": {"torque": {"table": @}}}]},
      "pair": {"kind": "gear_pair", "table": "pair.json"},
      "first": {"kind": "assembly", "ports": {"table": "a"}, "parameters": {"table": "3 mm"}}},
    "parameters": {"table": "1 m"},
    "assemblies": {"stage": {"elements": {"t": {"kind": "torque", "torque": {"table": @}}}}},
    "script": [{"at": 1, "element": "table", "command": {"torque": {"table": @}}},
               {"at": 2, "element": "own", "command": {"table": "sport"}},
               {"at": 3, "command": {"parameters": {"table": "2 m"}}}]})";
  const auto filled = [&](const std::string& value) {
    std::string text = pattern;
    for (std::size_t at = 0; (at = text.find('@')) != std::string::npos;) text.replace(at, 1, value);
    return text;
  };
  CHECK(withFiles(filled(R"("bare.csv")")) == parseDocument(filled("[[0, 1], [2, 3]]")));
  CHECK(withFiles(filled(R"({"file": "bare.csv", "y": 2})")) == parseDocument(filled("[[0, 1], [2, 3]]")));
}

TEST_CASE("CSV: a drive cycle runs in the units of its headings, and a snapshot holds it") {
  Machine machine(withFiles(documentOf(R"("car": {"kind": "mass", "mass": 1000},
                                          "d": {"kind": "drive", "on": "car", "speed": {"table": "cycle.csv"}})")));
  machine.advanceTo(30);
  Machine restored = Machine::restore(machine.snapshot());
  CHECK_THAT(readAt(restored, 120, "car.position"), WithinRel(60 * 10 / 2.0 + 60 * 10, 1e-9));
}

TEST_CASE("CSV: a curve takes its argument's unit") {
  const Machine machine(withFiles(documentOf(R"("a": {"kind": "shaft", "inertia": 1, "speed": "300 rpm"},
      "t": {"kind": "torque", "on": "a", "torque": {"curve": {"of": "a.speed", "points": "engine.csv"}}})")));
  CHECK_THAT(read(machine, "t.torque"), WithinRel(200, 1e-12));
}

TEST_CASE("CSV: maps and named signals keep their files' units") {
  const auto machineWith = [](const std::string& torque) {
    return Machine(withFiles(R"({"format": 1, "maps": {"engine": "engine.csv", "grid": "grid.csv",
        "scaled": {"file": "grid.csv", "units": ["s", "%", "kNm"], "about": "The same"}}, "elements": {)" +
                             kTwoShafts +
                             R"("v": {"kind": "signal", "value": {"table": "cycle.csv"}},
        "t": {"kind": "torque", "on": "a", "torque": "=)" +
                             torque + R"("}}})"));
  };
  const auto torqueAt = [&](double time, const std::string& torque) {
    Machine machine = machineWith(torque);
    return readAt(machine, time, "t.torque");
  };
  CHECK_THAT(torqueAt(0, "engine(150 rpm)"), WithinRel(150, 1e-12));
  CHECK_THAT(torqueAt(2, "grid(time, 2.5)"), WithinRel((9.5 + 4.5) / 2, 1e-12));
  CHECK_THAT(torqueAt(2, "scaled(time, 0.025)"), WithinRel(7000, 1e-12));
  CHECK_THAT(torqueAt(30, "v.value * 1 [N*s]"), WithinRel(5, 1e-12));
  CHECK_THROWS_AS(machineWith("v.value"), InputError);
  CHECK_THROWS_AS(machineWith("engine(time)"), InputError);
}

TEST_CASE("CSV: a converter takes three columns") {
  const Machine machine(withFiles(documentOf(R"(
      "a": {"kind": "shaft", "inertia": 1, "speed": 300}, "b": {"kind": "shaft", "inertia": 1, "speed": 135},
      "c": {"kind": "converter", "a": "a", "b": "b",
            "table": {"file": "converter.csv", "x": "speed ratio", "y": "K", "z": 1}})")));
  CHECK_THAT(read(machine, "c.torque"), WithinRel(1.5 * (300.0 / 15) * (300.0 / 15), 1e-12));
}

TEST_CASE("CSV: what a setting refuses is traced to its file, line and heading") {
  const auto refusal = [](const std::string& document) { return messageOf([&] { withFiles(document); }); };
  CHECK_THAT(refusal(torqueOf(R"({"table": "cycle.csv"})")),
             ContainsSubstring(R"(elements.t.torque.table: cycle.csv, under "Speed [km/h]": )") &&
                 ContainsSubstring("a torque"));
  CHECK_THAT(refusal(torqueOf(R"({"table": "engine.csv"})")),
             ContainsSubstring(R"(engine.csv, under "n [rpm]": )") && ContainsSubstring("a time"));
  CHECK_THAT(refusal(documentOf(kTwoShafts + R"("e": {"kind": "engine", "on": "a",
                                  "throttle": {"table": {"file": "cycle.csv", "y": "Pedal"}}})")),
             ContainsSubstring(R"(cycle.csv, line 5, under "Pedal [%]": )"));
  CHECK_THAT(refusal(R"({"format": 1, "elements": {"first": {"kind": "assembly", "use": "stage"}},
                         "assemblies": {"stage": {"elements": {)" +
                     kTwoShafts + R"("t": {"kind": "torque", "on": "a", "torque": {"table": "cycle.csv"}}}}}})"),
             ContainsSubstring(R"(cycle.csv, under "Speed [km/h]": )"));
}

TEST_CASE("CSV: a wrong reference to a file is refused by its field") {
  const auto refusal = [](const std::string& table) {
    return messageOf([&] { withFiles(torqueOf(R"({"table": )" + table + "}")); });
  };
  CHECK(refusal(R"("lost.csv")") == "elements.t.torque.table: lost.csv: there is no such file.");
  CHECK_THAT(refusal(R"({"file": 3})"), ContainsSubstring("table.file: 3 is not a file's name"));
  CHECK_THAT(refusal(R"({"file": "bare.csv", "z": 1})"), ContainsSubstring("table.z: there is no such field"));
  CHECK_THAT(refusal(R"({"file": "bare.csv", "x": 0})"), ContainsSubstring("table.x: 0 is neither"));
  CHECK_THAT(refusal(R"({"file": "bare.csv", "units": ["s"]})"), ContainsSubstring("a unit for each column"));
  CHECK_THAT(refusal(R"({"file": "bare.csv", "units": ["s", "PS"]})"),
             ContainsSubstring(R"("PS" is not a known unit)"));
  CHECK_THAT(refusal(R"({"file": "bare.csv", "decimal": ";"})"), ContainsSubstring("table.decimal"));
}

}  // namespace wheelwork::test
