#include <cmath>

#include "driveline/restored.hpp"

namespace wheelwork::test {
namespace {

constexpr double kG = 9.81;
const std::string kMassAndShaft = R"("m": {"kind": "mass", "mass": 2}, "w": {"kind": "shaft", "inertia": 1}, )";

TEST_CASE("axis: a hanging mass swings on its spring as the damped oscillator does") {
  Machine machine = build(R"("m": {"kind": "mass", "mass": "2 kg", "slope": "90 deg"},
      "s": {"kind": "spring", "a": "ground", "b": "m", "stiffness": "0.2 N/mm", "damping": "2 N*s/m"})");
  const double pace = std::sqrt(100 - 0.25);
  const double expected = -kG / 100 * (1 - std::exp(-0.5) * (std::cos(pace) + 0.5 / pace * std::sin(pace)));
  CHECK_THAT(readAt(machine, 1, "m.position"), WithinAbs(expected, 1e-9));
  CHECK_THAT(read(machine, "s.force"), WithinAbs(2 * (read(machine, "m.acceleration") + kG), 1e-12));
  checkSnapshots(machine, 2, "m.position");
}

TEST_CASE("axis: a mass stores the height that it has climbed, whatever its slope does") {
  Machine machine = build(R"("m": {"kind": "mass", "mass": 2, "position": 3, "slope": "30 deg"},
                             "d": {"kind": "drive", "on": "m", "speed": "1 m/s"})",
                          R"({"at": 1, "element": "m", "command": {"slope": {"table": [[1, 0], [2, "90 deg"]]}}})");
  CHECK_THAT(read(machine, "energy.stored"), WithinRel(1 + 2 * kG * 1.5, 1e-14));
  CHECK_THAT(read(machine, "d.force"), WithinRel(kG, 1e-14));
  machine.advanceTo(1.5);
  checkSnapshots(machine, 2, "energy.stored");
  CHECK_THAT(read(machine, "energy.stored"), WithinRel(1 + 2 * kG * (2 + 2 / kPi), 1e-9));
}

TEST_CASE("axis: a slope may follow a shaft whose name comes later") {
  Machine machine = build(R"("z": {"kind": "shaft", "inertia": 1, "angle": 1},
      "m": {"kind": "mass", "mass": 1, "slope": {"curve": {"of": "z.angle", "points": [[0, 0], [2, "60 deg"]]}}})");
  CHECK_THAT(read(machine, "m.acceleration"), WithinRel(-kG / 2, 1e-14));
}

TEST_CASE("axis: force, impulse, clutch, brake and freewheel act on masses in newtons") {
  Machine machine = build(R"("a": {"kind": "mass", "mass": 2}, "b": {"kind": "mass", "mass": 1},
      "push": {"kind": "force", "on": "a", "force": "12 N"}, "c": {"kind": "clutch", "a": "a", "b": "b", "capacity": "3 N"},
      "k": {"kind": "brake", "on": "b", "capacity": "1 N"}, "f": {"kind": "freewheel", "a": "ground", "b": "a"})");
  CHECK_THAT(readAt(machine, 1, "a.speed"), WithinRel(4.5, 1e-12));
  CHECK_THAT(read(machine, "c.slip"), WithinRel(2.5, 1e-12));
  CHECK(read(machine, "k.force") == -1);
  CHECK_THAT(read(machine, "push.power"), WithinRel(54.0, 1e-12));
  command(machine, "b", R"({"impulse": "1 N*s"})");
  CHECK_THAT(read(machine, "b.speed"), WithinRel(3.0, 1e-12));
  command(machine, "push", R"({"force": "-12 N"})");
  checkSnapshots(machine, 5, "b.position");
  CHECK_THAT(read(machine, "f.force"), WithinAbs(12, 1.0001));
  CHECK(read(machine, "a.speed") == 0);
}

TEST_CASE("axis: Atwood's machine accelerates by the difference of its weights") {
  Machine machine = build(R"("pulley": {"kind": "shaft", "inertia": 0.01},
      "heavy": {"kind": "mass", "mass": 3, "slope": "90 deg"}, "light": {"kind": "mass", "mass": 2, "slope": "90 deg"},
      "left": {"kind": "rack", "a": "pulley", "b": "heavy", "radius": -0.1},
      "right": {"kind": "rack", "a": "pulley", "b": "light", "teeth": 50, "module": "4 mm"})");
  CHECK_THAT(readAt(machine, 1, "light.position"), WithinRel(kG / 12, 1e-12));
  CHECK_THAT(read(machine, "right.force"), WithinRel(2 * (kG + kG / 6), 1e-12));
  CHECK_THAT(read(machine, "left.force"), WithinRel(3 * (kG - kG / 6), 1e-12));
  CHECK_THAT(read(machine, "pulley.equivalent_inertia"), WithinRel(0.06, 1e-12));
}

TEST_CASE("axis: a screw jack lifts at its efficiency, and holds its load by itself") {
  Machine machine =
      build(R"("screw": {"kind": "shaft", "inertia": 0.001}, "load": {"kind": "mass", "mass": 500, "slope": "90 deg"},
      "nut": {"kind": "rack", "a": "screw", "b": "load", "lead": "5 mm", "efficiency": 0.3, "back_efficiency": 0},
      "hand": {"kind": "torque", "on": "screw", "torque": {"table": [[1, 14], [1, 0]]}})");
  const double radius = 0.005 / (2 * kPi);
  const double acceleration = (14 - 500 * kG * radius / 0.3) / (0.001 + 500 * radius * radius / 0.3);
  CHECK_THAT(readAt(machine, 1, "load.speed"), WithinRel(radius * acceleration, 1e-10));
  const double height = readAt(machine, 3, "load.position");
  checkSnapshots(machine, 100, "load.position");
  CHECK(read(machine, "load.position") == height);
  CHECK_THAT(read(machine, "nut.force"), WithinRel(500 * kG, 1e-12));
  CHECK_THAT(read(machine, "nut.lost"), WithinRel(500 * kG * height * (1 / 0.3 - 1), 1e-8));
}

TEST_CASE("axis: a starting speed spreads through racks and belts") {
  Machine machine = build(R"("m": {"kind": "mass", "mass": 2, "speed": "36 km/h"},
      "u": {"kind": "shaft", "inertia": 1}, "v": {"kind": "shaft", "inertia": 1}, "w": {"kind": "shaft", "inertia": 1},
      "r": {"kind": "rack", "a": "u", "b": "m", "radius": 0.5, "efficiency": 0.9},
      "chain": {"kind": "belt", "a": "u", "b": "v", "teeth": [30, 15]},
      "flat": {"kind": "belt", "a": "v", "b": "w", "diameters": [0.1, 0.4], "crossed": true, "capacity": 1})");
  CHECK_THAT(read(machine, "v.speed"), WithinRel(40.0, 1e-14));
  CHECK_THAT(read(machine, "w.speed"), WithinRel(-10.0, 1e-14));
  CHECK_THAT(read(machine, "u.equivalent_inertia"), WithinRel(1 + 0.5 + 4, 1e-14));
}

TEST_CASE("axis: a belt starts with slip where a freewheel drives its pulley faster") {
  Machine machine = build(R"("u": {"kind": "shaft", "inertia": 1, "speed": 1}, "v": {"kind": "shaft", "inertia": 1},
      "w": {"kind": "shaft", "inertia": 1, "speed": 5}, "f": {"kind": "freewheel", "a": "w", "b": "v"},
      "k": {"kind": "belt", "a": "u", "b": "v", "teeth": [20, 20], "capacity": 1})");
  CHECK(read(machine, "v.speed") == 5);
  CHECK(read(machine, "k.slip") == -4);
}

TEST_CASE("axis: a mistake about an axis is refused with the way out") {
  const auto refusal = [](const std::string& element) { return refusalOf(kMassAndShaft + R"("e": )" + element); };
  CHECK_THAT(refusal(R"({"kind": "spring", "a": "m", "b": "w", "stiffness": 1})"),
             ContainsSubstring("e.b") && ContainsSubstring("rack"));
  CHECK_THAT(refusal(R"({"kind": "mesh", "a": "w", "b": "m", "ratio": 1})"), ContainsSubstring("rack"));
  CHECK_THAT(refusal(R"({"kind": "torque", "on": "m", "torque": 1})"), ContainsSubstring("kind force"));
  CHECK_THAT(refusal(R"({"kind": "force", "on": "w", "force": 1})"), ContainsSubstring("kind torque"));
  CHECK_THAT(refusal(R"({"kind": "drive", "on": "m", "speed": "5 rpm"})"), ContainsSubstring("wrong dimension"));
  CHECK_THAT(refusal(R"({"kind": "rack", "a": "w", "b": "m"})"), ContainsSubstring("e.radius: it is missing"));
  CHECK_THAT(refusal(R"({"kind": "rack", "a": "w", "b": "m", "radius": 0})"), ContainsSubstring("too near 0"));
  CHECK_THAT(refusal(R"({"kind": "rack", "a": "w", "b": "m", "radius": 1, "lead": 1})"), ContainsSubstring("not both"));
  CHECK_THAT(refusal(R"({"kind": "rack", "a": "w", "b": "m", "teeth": 20})"), ContainsSubstring("e.module"));
  CHECK_THAT(refusal(R"({"kind": "rack", "a": "w", "b": "ground", "radius": 1})"), ContainsSubstring("does not move"));
  CHECK_THAT(refusal(R"({"kind": "drag", "on": "m", "stribeck": 1})"), ContainsSubstring("e.stribeck_speed"));
  CHECK_THAT(refusal(R"({"kind": "stop", "on": "m", "limits": [1, 2]})"), ContainsSubstring("starts at 0 m, outside"));
  CHECK_THAT(refusal(R"({"kind": "stop", "on": "w", "limits": [1, -1]})"), ContainsSubstring("no travel"));
  CHECK_THAT(refusal(R"({"kind": "stop", "on": "w", "limits": 1})"), ContainsSubstring("not a list of 2"));
  CHECK_THAT(refusal(R"({"kind": "motor", "on": "w", "voltage": 12})"), ContainsSubstring("dc_motor or torque"));
  CHECK_THAT(refusal(R"({"kind": "motor", "torque": 1})"), ContainsSubstring("dc_motor"));
  CHECK_THAT(refusalOf(R"("m": {"kind": "mass", "mass": 0})"), ContainsSubstring("m.mass: it is 0"));
  CHECK_THAT(
      refusalOf(R"("m": {"kind": "mass", "mass": 1, "speed": 1}, "d": {"kind": "drive", "on": "m", "speed": 2})"),
      ContainsSubstring("2 m/s contradicts m, by which it is 1 m/s"));
}

TEST_CASE("stop: a falling mass bounces at its restitution, and then rests without creep") {
  Machine machine = build(R"("m": {"kind": "mass", "mass": 2, "position": 1, "slope": "90 deg"},
                             "s": {"kind": "stop", "on": "m", "limits": [0, 5], "restitution": 0.5})");
  const double fall = std::sqrt(2 / kG);
  CHECK_THAT(readAt(machine, 1.5 * fall, "m.position"), WithinAbs(0.25, 1e-10));
  const std::vector<Json> impacts = drain(machine, "machine:impact", "s");
  REQUIRE(impacts.size() == 1);
  CHECK(impacts[0]["wall"] == 0);
  CHECK_THAT(impacts[0]["at"].get<double>(), WithinRel(fall, 1e-12));
  CHECK_THAT(impacts[0]["impulse"].get<double>(), WithinRel(2 * 1.5 * kG * fall, 1e-12));
  checkSnapshots(machine, 5, "m.position");
  checkSnapshots(machine, 1e5, "s.force");
  CHECK_THAT(read(machine, "m.position"), WithinAbs(0, 1e-9));
  CHECK_THAT(read(machine, "s.force"), WithinRel(2 * kG, 1e-10));
  CHECK_THAT(read(machine, "s.lost"), WithinRel(2 * kG, 1e-8));
}

TEST_CASE("stop: a shaft leaves one end when its torque turns, and takes its gears' momentum to the other") {
  Machine machine = build(R"("a": {"kind": "shaft", "inertia": 1}, "b": {"kind": "shaft", "inertia": 4},
      "g": {"kind": "mesh", "a": "a", "b": "b", "ratio": 2}, "s": {"kind": "stop", "on": "b", "limits": [0, "2 rad"]},
      "t": {"kind": "torque", "on": "a", "torque": {"table": [[1, -4], [1, 4]]}})");
  CHECK_THAT(readAt(machine, 0.5, "s.torque"), WithinRel(8.0, 1e-12));
  CHECK_THAT(read(machine, "g.torque"), WithinRel(-8.0, 1e-12));
  CHECK_THAT(readAt(machine, 2, "b.angle"), WithinRel(0.5, 1e-12));
  CHECK_THAT(readAt(machine, 4, "s.lost"), WithinRel(16.0, 1e-10));
  CHECK(drain(machine, "machine:impact", "s").at(0)["wall"] == 1);
}

TEST_CASE("stop: a drive may reach a limit, and ends the run by name if it goes on") {
  const auto driven = [](const std::string& speed) {
    return build(kMassAndShaft + R"("r": {"kind": "rack", "a": "w", "b": "m", "radius": 0.5, "efficiency": 0.9},
        "end": {"kind": "stop", "on": "m", "limits": [0, 1]}, "servo": {"kind": "drive", "on": "w", "speed": )" +
                 speed + "}");
  };
  Machine reaching = driven(R"({"table": [[0, 2], [2, 0]]})");
  CHECK_THAT(readAt(reaching, 5, "m.position"), WithinAbs(1, 1e-9));
  for (const auto& [speed, time] : {std::pair{"2", 1.0}, {"2e-4", 1e4}}) {
    Machine forced = driven(speed);
    CHECK_THAT(messageOf<RunError>([&] { forced.advanceTo(1e5); }),
               ContainsSubstring("stop end is forced past its upper limit") && ContainsSubstring("servo"));
    CHECK_THAT(forced.time(), WithinRel(time, 1e-5));
  }
}

TEST_CASE("stop: a drive that pushes through a freewheel ends the run too, and one through a clutch slips") {
  const std::string common = R"("a": {"kind": "mass", "mass": 1}, "b": {"kind": "mass", "mass": 1},
      "end": {"kind": "stop", "on": "b", "limits": [0, 1]}, "servo": {"kind": "drive", "on": "a", "speed": 1}, )";
  Machine forced = build(common + R"("f": {"kind": "freewheel", "a": "a", "b": "b"})");
  CHECK_THAT(messageOf<RunError>([&] { forced.advanceTo(3); }), ContainsSubstring("end") && ContainsSubstring("servo"));
  Machine slipping = build(common + R"("c": {"kind": "clutch", "a": "a", "b": "b", "capacity": 7})");
  CHECK_THAT(readAt(slipping, 3, "end.force"), WithinRel(-7.0, 1e-10));
}

TEST_CASE("Stribeck friction holds up to both its parts, and stops a mass in the closed form's time") {
  for (const double fade : {0.5, 1e-3}) {
    Machine machine = build(R"("m": {"kind": "mass", "mass": 2, "speed": -3},
        "f": {"kind": "force", "on": "m", "force": {"table": [[10, 0], [20, 10]]}},
        "d": {"kind": "drag", "on": "m", "coulomb": 2, "stribeck": 3, "stribeck_speed": )" +
                            std::to_string(fade) + "}");
    // From m·v' = -(c + s·e^(-v/u)): c·e^(v/u) + s falls as e^(-c·t/(m·u)).
    const double stops = 3 + fade * std::log((2 + 3 * std::exp(-3 / fade)) / 5);
    CHECK_THAT(readAt(machine, stops - 1e-6, "m.speed"), WithinAbs(-2.5e-6, 1e-8));
    const double rest = readAt(machine, stops + 1e-6, "m.position");
    CHECK(readAt(machine, 14.999, "m.position") == rest);
    CHECK_THAT(read(machine, "d.force"), WithinRel(-4.999, 1e-12));
    CHECK(readAt(machine, 15.001, "m.speed") > 0);
    checkSnapshots(machine, 20, "m.speed");
    CHECK_THAT(read(machine, "d.force"), WithinRel(-2.0, 1e-9));
  }
}

TEST_CASE("belt: it grips up to its capacity on a, and passes on its efficiency's share either way") {
  const std::string belt = R"("a": {"kind": "shaft", "inertia": 1}, "b": {"kind": "shaft", "inertia": 6.4},
      "k": {"kind": "belt", "a": "a", "b": "b", "diameters": [0.1, 0.2], "capacity": 4, "efficiency": 0.8}, )";
  // Seen from a, b has the inertia 6.4/4/0.8 = 2 while it is driven.
  Machine machine =
      build(belt + R"("t": {"kind": "torque", "on": "a", "torque": {"table": [[1, 3], [1, 9], [2, 9], [2, 0]]}})");
  CHECK_THAT(readAt(machine, 1, "b.speed"), WithinRel(0.5, 1e-12));
  CHECK_THAT(readAt(machine, 1.5, "k.torque"), WithinRel(4 * 2 * 0.8, 1e-12));
  CHECK_THAT(read(machine, "k.ports.a.effort"), WithinRel(-4.0, 1e-12));
  CHECK_THAT(read(machine, "k.slip"), WithinRel(1.5, 1e-12));
  checkSnapshots(machine, 4, "k.lost");
  CHECK_THAT(read(machine, "a.speed"), WithinRel(4.0, 1e-12));
  const std::vector<Json> slips = drain(machine, "machine:slip", "k");
  REQUIRE(slips.size() == 2);
  CHECK_THAT(slips[1]["at"].get<double>(), WithinRel(2.5, 1e-12));

  Machine backward = build(belt + R"("t": {"kind": "torque", "on": "b", "torque": 42})");
  CHECK_THAT(readAt(backward, 1, "a.speed"), WithinRel(4.0, 1e-12));
  CHECK_THAT(read(backward, "k.torque"), WithinRel(-4 * 2 / 0.8, 1e-12));
  command(backward, "a", R"({"impulse": -10})");
  checkSnapshots(backward, 2, "a.speed");
}

}  // namespace
}  // namespace wheelwork::test
