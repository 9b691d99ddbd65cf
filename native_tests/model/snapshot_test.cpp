#include <cmath>
#include <set>

#include "format/json.hpp"
#include "kinds/kinds.hpp"
#include "machines.hpp"

namespace wheelwork::test {
namespace {

struct Sample {
  const char* name;
  std::string document;
  double duration;
};

// Between them they have every kind, and each is busy for all its duration.
std::vector<Sample> samples() {
  Json recoil = builtIn("clock");
  applySetting(recoil, "escapement.type=recoil");
  return {
      {"shafts",
       documentOf(R"(
         "a": {"kind": "shaft", "inertia": 0.1, "speed": 30}, "b": {"kind": "shaft", "inertia": 0.3, "angle": 0.01},
         "c": {"kind": "shaft", "inertia": 0.2, "angle": 1}, "d": {"kind": "shaft", "inertia": 0.2},
         "left": {"kind": "shaft", "inertia": 0.1}, "right": {"kind": "shaft", "inertia": 0.2},
         "sun": {"kind": "shaft", "inertia": 0.05}, "ring": {"kind": "shaft", "inertia": 0.1},
         "arm": {"kind": "shaft", "inertia": 0.1},
         "push": {"kind": "torque", "on": "a", "torque": {"sine": {"amplitude": 9, "frequency": 1.3}}},
         "clutch": {"kind": "clutch", "a": "a", "b": "b", "capacity": 6, "breakaway": 1.3},
         "gears": {"kind": "mesh", "a": "b", "b": "c", "ratio": 2, "efficiency": 0.8, "back_efficiency": 0.6},
         "play": {"kind": "spring", "a": "b", "b": "d", "stiffness": 300, "damping": 1, "backlash": 0.2},
         "axle": {"kind": "differential", "carrier": "d", "left": "left", "right": "right"},
         "brake": {"kind": "brake", "on": "left", "capacity": 2, "engagement": {"table": [[0.3, 0], [0.9, 1]]}},
         "drag": {"kind": "drag", "on": "right", "coulomb": 0.4, "viscous": 0.1},
         "drive": {"kind": "drive", "on": "sun", "speed": {"sine": {"amplitude": 5, "frequency": 1}}},
         "planets": {"kind": "planetary", "sun": "sun", "ring": "ring", "carrier": "arm", "teeth": [20, 60]},
         "pawl": {"kind": "freewheel", "a": "ring", "b": "ground"})",
                  R"({"at": 0.5, "element": "c", "command": {"impulse": 1}},
                               {"at": 1.25, "element": "drive", "command": {"speed": -2}})"),
       2},
      {"shifts",
       documentOf(R"("car": {"kind": "transaxle", "gear": 1, "speed": "2500 rpm", "fatigueSpeedup": 1e4})",
                  R"({"at": 0, "element": "throttle", "command": {"value": 0.4}},
                     {"at": 0, "element": "engine", "command": {"ripple": 1}},
                     {"at": 0.1, "element": "gearbox", "command": {"gear": 2, "oil": 0.7, "airSpeed": 20}},
                     {"at": 0.2, "element": "clutch", "command": {"engagement": 0}},
                     {"at": 0.75, "element": "clutch", "command": {"engagement": {"table": [[0.75, 0], [1, 1]]}}},
                     {"at": 0.9, "element": "engine", "command": {"mode": "speed", "speed": 150}},
                     {"at": 1, "element": "gearbox", "command": {"gear": 4, "effort": 0.5}},
                     {"at": 1.5, "element": "brake", "command": {"value": 0.3}})"),
       2},
      {"jack", builtIn("jack").dump(), 2},
      {"sliding and hinged bodies",
       documentOf(R"(
         "block": {"kind": "body", "mass": 2, "inertia": 0.1, "position": [0, 0.2], "velocity": [3, 0],
                   "tips": [[-0.5, -0.1], [0.5, -0.1]]},
         "flap": {"kind": "body", "mass": 1, "inertia": 0.1, "position": [-3, 0.5], "pivot": [-0.5, 0], "tips": [[0.5, 0]]},
         "floor": {"kind": "body", "fixed": true, "walls": [[-5, 0], [5, 0]]},
         "wind": {"kind": "force", "on": "block", "force": [{"table": [[1.3, 0], [2, -12]]}, 0]},
         "rub": {"kind": "contact", "tips": "block", "walls": "floor", "restitution": 0, "friction": 0.25},
         "slap": {"kind": "contact", "tips": "flap", "walls": "floor", "restitution": 0.5},
         "ball": {"kind": "body", "mass": 1, "inertia": 1, "position": [4, 0], "tips": [[0, 0]]},
         "rest": {"kind": "contact", "tips": "ball", "walls": "floor", "restitution": 0.3})",
                  R"({"at": 0.4, "element": "ball", "command": {"impulse": [0, 3]}})"),
       2},
      {"linkage", documentOf(R"(
         "crank": {"kind": "body", "mass": 1, "inertia": 0.05, "centre": [0.05, 0], "angle": 1, "hold": true},
         "block": {"kind": "body", "mass": 2, "inertia": 0.1, "position": [0.5, 0], "points": {"eye": [0, -0.1]}},
         "bob": {"kind": "body", "mass": 0.3, "inertia": 0.01, "position": [0.6, -0.2]},
         "o": {"kind": "pin", "a": "crank", "at": [0, 0], "speed": 9}, "wheel": {"kind": "shaft", "inertia": 0.02},
         "link": {"kind": "rod", "a": "block", "b": "crank", "on_a": [0, 0], "on_b": [0.1, 0], "length": 0.4},
         "guide": {"kind": "slider", "a": "block", "on_a": [0, 0], "on_b": [0, 0]},
         "rub": {"kind": "drag", "on": "guide", "coulomb": 0.5}, "yoke": {"kind": "cardan", "a": "o", "b": "wheel", "angle": 0.4},
         "rope": {"kind": "rod", "a": "bob", "b": "block", "on_a": [0, 0], "on_b": [0, -0.1], "length": 0.5, "slack": true},
         "coil": {"kind": "coil", "a": "block", "on_a": [0, 0], "on_b": [1, 0.2], "stiffness": 5, "damping": 0.1})"),
       2},
      {"weight",
       documentOf(R"("barrel": {"kind": "shaft", "inertia": 0.01},
                               "lead": {"kind": "weight", "on": "barrel", "mass": 1, "radius": 0.1, "drop": 0.5})",
                  R"({"at": 1, "element": "lead", "command": {"wind": true}})"),
       2},
      {"clock", builtIn("clock").dump(), 4.1},
      {"recoil", recoil.dump(), 4},
      {"arm", builtIn("motor").dump(), 1},
      {"prescribed motions",
       documentOf(R"(
         "arm": {"kind": "arm", "rung": "kinematic", "links": [{"a": 1, "alpha": 1, "mass": 1}, {"a": 1, "mass": 1}],
                 "speeds": [1, {"sine": {"amplitude": 1, "frequency": 1}}]},
         "servo": {"kind": "motor", "rung": "kinematic", "mount": "arm.link_2", "axis": [0, 1, 0], "initial_angle": 0,
                   "prescribed": "velocity", "velocity": {"table": [[0, 0], [2, 9]]}, "rate": 7},
         "disc": {"kind": "part", "mount": "servo.rotor", "mass": 1, "inertia": [0.1, 0.2, 0.1]},
         "push": {"kind": "load", "on": "arm.link_2", "force": [1, 0, 2]})",
                  R"({"at": 0.5, "element": "arm", "command": {"speeds": [-1, 2]}})"),
       2},
      {"driveline", documentOf(R"(
         "rotor": {"kind": "shaft", "inertia": 0.05}, "pump": {"kind": "shaft", "inertia": 0.05},
         "wheel": {"kind": "shaft", "inertia": 0.3}, "drum": {"kind": "shaft", "inertia": 0.01},
         "car": {"kind": "mass", "mass": 20, "slope": 0.02}, "load": {"kind": "mass", "mass": 1, "position": 0.5, "slope": 1},
         "motor": {"kind": "dc_motor", "on": "rotor", "voltage": 24, "resistance": 1, "inductance": 0.05, "constant": 0.4},
         "belt": {"kind": "belt", "a": "rotor", "b": "pump", "diameters": [0.1, 0.1], "capacity": 3},
         "fluid": {"kind": "converter", "a": "pump", "b": "wheel", "table": [[0, 15, 2], [0.5, 15, 1.5], [1, 35, 1]]},
         "tyre": {"kind": "tyre", "a": "wheel", "b": "car", "radius": 0.2, "load": 200},
         "rope": {"kind": "rack", "a": "drum", "b": "load", "radius": 0.1},
         "floor": {"kind": "stop", "on": "load", "limits": [0, 1], "restitution": 0.6})"),
       2},
      {"control", R"json({"format": 1, "parameters": {"set": 3},
         "assemblies": {"filter": {"ports": ["of"], "elements": {"speed": {"kind": "lag", "input": "=of.speed", "time": 0.1}}}},
         "elements": {
           "w": {"kind": "shaft", "inertia": 0.5}, "seen": {"kind": "assembly", "use": "filter", "ports": {"of": "w"}},
           "error": {"kind": "signal", "value": "=set - seen.speed.value"},
           "control": {"kind": "pid", "error": "=error.value", "p": 2, "i": 3, "d": 0.1, "limits": [-4, 4]},
           "held": {"kind": "sample", "input": "=control.value", "rate": 7},
           "motor": {"kind": "torque", "on": "w", "torque": "=held.value"},
           "load": {"kind": "torque", "on": "w", "torque": {"table": [[0, 0], [0.21, -1]], "period": 0.43}},
           "jerk": {"kind": "integral", "input": "=abs(w.acceleration)", "limits": [0, 6]},
           "back": {"kind": "rule", "when": "=w.angle > 2", "commands": [{"parameters": {"set": "=-set"}},
                    {"element": "load", "command": {"torque": {"sine": {"amplitude": "=0.1*set", "frequency": 2}}}}]}},
         "script": [{"at": 2.5, "parameters": {"set": 1}}]})json",
       3},
      {"teeth",
       documentOf(R"(
         "pinion": {"kind": "shaft", "inertia": 4e-4, "speed": 20}, "wheel": {"kind": "shaft", "inertia": 4e-3, "speed": -12},
         "load": {"kind": "torque", "on": "pinion", "torque": {"sine": {"amplitude": 40, "frequency": 150}}},
         "pair": {"kind": "gear_pair", "a": "pinion", "b": "wheel", "module": "3 mm", "teeth": [21, 34], "width": "20 mm",
                  "backlash": "0.1 mm", "friction": 0.05, "slices": 5})",
                  R"({"at": 0.002, "element": "pair", "command": {"twist": 1e-4}})"),
       0.01},
  };
}

// The paths at which two states differ by more than the integrator's error can explain.
void collectDifferences(const Json& a, const Json& b, const std::string& path, std::string& found) {
  // Sounds that wait are events, which no snapshot holds.
  if (path == ".hash" || path.ends_with(".audio.events")) return;
  if (a.is_structured() && a.size() == b.size()) {
    const std::string within = path + ".";
    for (const auto& [key, value] : a.items()) collectDifferences(value, *childOf(b, key), within + key, found);
  } else if (a.is_number() && b.is_number()) {
    // On a tooth, an error of 1e-10 rad is 2 mN.
    const bool magnified =
        path == ".energy.residual" || path.starts_with(".elements.pair.") || path.ends_with("wheel.acceleration");
    if (std::abs(a.get<double>() - b.get<double>()) > (magnified ? 1e-4 : 1e-5) * (1 + std::abs(a.get<double>())))
      found += path + ": " + a.dump() + " and " + b.dump() + "\n";
  } else if (a != b) {
    found += path + ": " + a.dump() + " and " + b.dump() + "\n";
  }
}

std::string differences(const Json& a, const Json& b) {
  std::string found;
  collectDifferences(a, b, "", found);
  return found;
}

std::string notesOf(const Machine& machine) { return machine.report()["warnings"].dump(); }

}  // namespace

TEST_CASE("the snapshots' samples have every kind", "[snapshot]") {
  std::set<std::string> kinds;
  for (const Sample& sample : samples()) {
    const Json document = parseDocument(sample.document);
    const Assembly assembly(document, {});
    for (const Part& part : assembly.parts()) kinds.insert(part.kind->name);
  }
  CHECK(kinds.size() == allKinds().size());
}

TEST_CASE("a snapshot of any moment goes on to the same bits, and in another release to the same motion",
          "[snapshot]") {
  constexpr int kMoments = 20;
  for (const Sample& sample : samples()) {
    Machine machine(sample.document);
    for (int moment = 0; moment < kMoments; ++moment) {
      INFO(sample.name << " at " << machine.time());
      Json snapshot = Json::parse(machine.snapshot());
      Machine same = Machine::restore(snapshot.dump());
      snapshot["version"] = "0.0.1";
      snapshot["exact"]["seal"] = "another release's";
      Machine other = Machine::restore(snapshot.dump());
      CHECK(hashOf(same) == hashOf(machine));
      CHECK_THAT(differences(machine.state(), other.state()), Catch::Matchers::Equals(""));

      // Every other moment is off the grid of slices and commands.
      const double next = sample.duration * (moment + 1 + (moment % 2 == 0 ? 0.137 : 0)) / kMoments;
      for (Machine* one : {&machine, &same, &other}) one->advanceTo(next);
      CHECK(hashOf(same) == hashOf(machine));
      CHECK_THAT(differences(machine.state(), other.state()), Catch::Matchers::Equals(""));
    }
  }
}

TEST_CASE("a snapshot that cannot go on to the same bits says so", "[snapshot]") {
  Machine machine("jack");
  machine.advanceTo(0.3);
  // As JSON tools leave it: with its members sorted.
  const nlohmann::json snapshot = nlohmann::json::parse(machine.snapshot());
  CHECK(notesOf(Machine::restore(snapshot.dump(2))) == "[]");

  nlohmann::json later = snapshot;
  later["version"] = "7.1.0";
  later["exact"] = {{"numbers", "of another shape"}};
  later["added_later"] = 1;
  CHECK_THAT(notesOf(Machine::restore(later.dump())), ContainsSubstring("7.1.0") && ContainsSubstring("may differ"));

  nlohmann::json otherSolver = snapshot;
  otherSolver["exact"]["numbers"].erase(0);
  nlohmann::json edited = snapshot;
  edited["document"]["gravity"] = 1.62;
  for (const nlohmann::json& changed : {otherSolver, edited}) {
    const Machine restored = Machine::restore(changed.dump());
    CHECK_THAT(notesOf(restored), ContainsSubstring("another build") && ContainsSubstring("may differ"));
    CHECK_THAT(read(restored, "jack.speed"), WithinRel(read(machine, "jack.speed"), 1e-12));
  }
}

}  // namespace wheelwork::test
