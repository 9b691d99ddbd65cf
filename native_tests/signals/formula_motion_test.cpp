#include <cmath>

#include "signals/formula_machines.hpp"

namespace wheelwork::test {

TEST_CASE("a formula's jumps are located, so a constant pull makes exact parabolas", "[formula]") {
  Machine machine = build(pushedBy("=-sign(w.angle)", R"("angle": 0.5)"));
  CHECK_THAT(readAt(machine, 400.5, "w.angle"), WithinAbs(0.375, 1e-8));
}

TEST_CASE("a switch in time has happened in the state at its time", "[formula]") {
  Machine machine = build(named("whole", "=floor(time)") + "," + named("late", "=time >= 3") + "," +
                          named("early", "=time < 3") + "," + named("tenth", "=mod(time, 0.1)"));
  for (int second = 1; second < 40; ++second) {
    CHECK(readAt(machine, second, "whole.value") == second);
    CHECK(read(machine, "late.value") == (second >= 3));
    CHECK(read(machine, "early.value") == (second < 3));
    CHECK_THAT(read(machine, "tenth.value"), WithinAbs(0, 1e-13));
  }
}

TEST_CASE("no wave or pulse is stepped over, though the motion between is exact", "[formula]") {
  Machine square = build(pushedBy("=if(sin(20*pi*time) > 0, 1, 0)"));
  CHECK_THAT(readAt(square, 20, "w.speed"), WithinRel(10.0, 1e-12));
  Machine pulse = build(pushedBy("=exp(-((time - 50)/0.01)^2)"));
  CHECK_THAT(readAt(pulse, 100, "w.speed"), WithinRel(0.01 * std::sqrt(kPi), 1e-8));
  Machine held = build(pushedBy("=1.001*sin(2*pi*time)") + R"(, "k": {"kind": "brake", "on": "w", "capacity": 1})");
  held.advanceTo(10);
  CHECK(drain(held, "machine:slip", "k").size() == 40);
  Machine wrapped = build(R"json("w": {"kind": "shaft", "inertia": 1, "speed": 1},
      "i": {"kind": "integral", "input": "=atan2(sin(w.angle), cos(w.angle))"})json");
  CHECK_THAT(readAt(wrapped, 20 * kPi + 1, "i.value"), WithinAbs(0.5, 1e-9));
}

TEST_CASE("a jump that the motion presses against from both sides holds", "[formula]") {
  SECTION("a governor") {
    Machine machine =
        build(pushedBy("=if(w.speed < 100, 100, 0)") + R"(, "d": {"kind": "drag", "on": "w", "viscous": 0.2})");
    CHECK_THAT(readAt(machine, 100, "w.speed"), WithinAbs(100, 1e-6));
    CHECK_THAT(read(machine, "t.torque"), WithinRel(20.0, 1e-6));
  }
  SECTION("dry friction between two shafts, written twice, keeps their momentum") {
    Machine machine = build(pushedBy("=4 - 50*sign(w.speed - v.speed)", R"("speed": 300)") + R"json(,
        "v": {"kind": "shaft", "inertia": 3, "speed": 100},
        "u": {"kind": "torque", "on": "v", "torque": "=50*sign(w.speed - v.speed)"})json");
    CHECK_THAT(readAt(machine, 20, "w.speed"), WithinRel(170.0, 1e-8));
    CHECK_THAT(read(machine, "v.speed"), WithinRel(170.0, 1e-8));
    CHECK_THAT(read(machine, "u.torque"), WithinAbs(3, 2e-3));
  }
  SECTION("it lets go when the load passes the jump") {
    Machine machine = build(pushedBy("=1*time - 2*sign(w.speed)"));
    CHECK_THAT(readAt(machine, 1.9, "w.speed"), WithinAbs(0, 1e-8));
    CHECK_THAT(readAt(machine, 4, "w.speed"), WithinAbs(2, 1e-7));
  }
  SECTION("a governor behind lossy meshes, of which one carries no load") {
    Machine machine = build(R"json("a": {"kind": "shaft", "inertia": 0.12}, "b": {"kind": "shaft", "inertia": 0.07},
        "idle": {"kind": "shaft", "inertia": 0.02}, "load": {"kind": "drag", "on": "b", "coulomb": 1.6},
        "first": {"kind": "mesh", "a": "a", "b": "b", "ratio": -1.1, "efficiency": 0.6},
        "second": {"kind": "mesh", "a": "b", "b": "idle", "ratio": -2.9, "efficiency": 0.6},
        "t": {"kind": "torque", "on": "a", "torque": "=4*sign(2.25 - a.speed)"})json");
    CHECK_THAT(readAt(machine, 3, "a.speed"), WithinAbs(2.25, 1e-7));
    CHECK_THAT(read(machine, "t.torque"), WithinRel(1.6 / (1.1 * 0.6), 1e-6));
  }
  SECTION("it holds on after a brake beside it has broken away") {
    Machine machine = build(pushedBy("=10*time - 3*sign(w.speed)") +
                            R"(, "pad": {"kind": "brake", "on": "w", "capacity": 2, "breakaway": 1.25})");
    CHECK_THAT(readAt(machine, 0.45, "w.speed"), WithinAbs(0, 1e-8));
    CHECK_THAT(readAt(machine, 1.5, "w.speed"), WithinAbs(5, 1e-7));
  }
  SECTION("a detent rings down") {
    Machine machine = build(pushedBy("=0.3 - sign(w.angle) - 20*w.speed", R"("angle": 0.1)"));
    CHECK_THAT(readAt(machine, 8, "w.angle"), WithinAbs(0, 1e-6));
    CHECK_THAT(read(machine, "t.torque"), WithinAbs(0, 1e-5));
  }
  SECTION("a thermostat") {
    Machine machine = build(R"json("room": {"kind": "lag", "input": "=if(room.value < 20, 60, 0)", "time": 2})json");
    CHECK_THAT(readAt(machine, 50, "room.value"), WithinRel(20.0, 1e-8));
  }
}

TEST_CASE("a step may pass the end of a function's domain, and the motion may not", "[formula]") {
  Machine hertz = build(pushedBy("=-1000*max(w.angle, 0)^1.5", R"("angle": -1, "speed": 1)"));
  CHECK_THAT(readAt(hertz, 5, "w.speed"), WithinAbs(-1, 1e-8));
  Machine branch = build(pushedBy("=if(time < 1, sqrt(1 - time), 0)"));
  CHECK_THAT(readAt(branch, 5, "w.speed"), WithinAbs(2.0 / 3, 1e-8));
  // 10 N·m until 10 rad/s, and then 100 W.
  Machine power = build(pushedBy("=min(10, 100/w.speed)"));
  CHECK_THAT(readAt(power, 5, "w.speed"), WithinRel(30.0, 1e-10));

  CHECK_THAT(stopOf(build(pushedBy("=sqrt(1 - time)")), 2),
             ContainsSubstring("at 1.0000002 s: the formula of elements.t.torque takes a root of a negative number"));
  CHECK_THAT(stopOf(build(named("s", "=exp(time)")), 800), ContainsSubstring("elements.s.value grows too large"));
  CHECK_THAT(refusalOf(pushedBy("=1/w.speed")), ContainsSubstring("elements.t.torque divides by zero"));
}

TEST_CASE("a formula may read a force or an acceleration that it does not act on", "[formula]") {
  Machine machine = build(pushedBy("=sin(time)") + R"(, "out": {"kind": "shaft", "inertia": 4},
      "gears": {"kind": "mesh", "a": "w", "b": "out", "ratio": 2}, "v": {"kind": "shaft", "inertia": 1},
      "u": {"kind": "torque", "on": "v", "torque": "=4*w.acceleration + 1*gears.torque"},
      "l": {"kind": "integral", "input": "=v.acceleration"})");
  // The first shaft accelerates with sin(t)/2, and the gears pass sin(t) to the second.
  CHECK_THAT(readAt(machine, 2, "v.speed"), WithinRel(3 * (1 - std::cos(2)), 1e-9));
  CHECK_THAT(read(machine, "l.value"), WithinRel(3 * (1 - std::cos(2)), 1e-9));
}

TEST_CASE("an instant loop is refused with its names, and a lag opens it", "[formula]") {
  const std::string message = refusalOf(pushedBy("=2*s.value") + "," + named("s", "=1 - w.acceleration"));
  for (const char* word : {"elements.t.torque", "elements.s.value", "w.acceleration", "lag"})
    CHECK_THAT(message, ContainsSubstring(word));
  CHECK_THAT(refusalOf(named("s", "=s.value")), ContainsSubstring("instant loop"));

  Machine lagged =
      build(pushedBy("=1 - 1*l.value") + R"(, "l": {"kind": "lag", "input": "=w.acceleration", "time": 1})");
  CHECK_THAT(readAt(lagged, 1, "l.value"), WithinRel((1 - std::exp(-2)) / 2, 1e-9));

  const std::string before = hashOf(lagged);
  CHECK_THAT(messageOf([&] { command(lagged, "t", R"({"torque": "=2*w.acceleration"})"); }),
             ContainsSubstring("instant loop"));
  CHECK(hashOf(lagged) == before);
  CHECK_THAT(readAt(lagged, 2, "l.value"), WithinRel((1 - std::exp(-4)) / 2, 1e-9));
  CHECK_THAT(refusalOf(pushedBy("=1"), R"({"at": 9, "element": "t", "command": {"torque": "=2*w.acceleration"}})"),
             ContainsSubstring("script.0.command.torque: this is an instant loop"));
}

TEST_CASE("outputs that need no force may be fed back at once", "[formula]") {
  Machine slip = build(R"("w": {"kind": "shaft", "inertia": 1, "speed": 10},
      "k": {"kind": "brake", "on": "w", "capacity": 5, "engagement": "=0.1*k.slip"})");
  CHECK_THAT(readAt(slip, 2, "w.speed"), WithinRel(10 * std::exp(-1), 1e-9));
  Machine doubled = build(pushedBy("=3*s.torque", R"("angle": 1)") + R"(,
      "s": {"kind": "spring", "a": "ground", "b": "w", "stiffness": 1})");
  CHECK_THAT(readAt(doubled, 3, "w.angle"), WithinAbs(std::cos(6), 1e-9));
  Machine undoing = build(pushedBy("=1", R"("speed": 10)") + R"json(,
      "k": {"kind": "brake", "on": "w", "capacity": 5, "engagement": "=if(k.locked, 0, 1)"})json");
  CHECK_THAT(stopOf(std::move(undoing), 5), ContainsSubstring("elements.k.engagement switches to and fro"));
}

TEST_CASE("a drive follows a formula of the state with the exact torque", "[formula]") {
  Machine machine =
      build(pushedBy("=3") + R"(, "v": {"kind": "shaft", "inertia": 1}, "u": {"kind": "shaft", "inertia": 2},
      "l": {"kind": "lag", "input": 10, "time": 0.5},
      "a": {"kind": "drive", "on": "u", "speed": "=2*v.speed + 1*l.value"},
      "b": {"kind": "drive", "on": "v", "speed": "=1*w.speed^2"})");
  CHECK_THAT(readAt(machine, 1, "u.speed"), WithinRel(18 + 10 * (1 - std::exp(-2)), 1e-10));
  CHECK_THAT(read(machine, "a.torque"), WithinRel(2 * (36 + 20 * std::exp(-2)), 1e-9));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-7));
  CHECK_THAT(refusalOf(pushedBy("=3") + R"(, "v": {"kind": "shaft", "inertia": 1},
      "d": {"kind": "drive", "on": "v", "speed": "=2*w.acceleration"})"),
             ContainsSubstring("cannot follow w.acceleration"));
}

TEST_CASE("an arm's torques may be formulas of its own pose", "[formula]") {
  const auto arm = [](const std::string& control) {
    return R"("arm": {"kind": "arm", "rung": "dynamic", "angles": [0.3], )" + control +
           R"(, "links": [{"a": 1, "mass": 2, "inertia": [0.1, 0.1, 0.1]}]})";
  };
  Machine own = build(arm(R"("targets": [0], "gains": [40], "speed_gains": [3])"));
  Machine written = build(arm(
      R"json("torques": ["=-40*atan2(arm.frame_poses.link_1.position.1, arm.frame_poses.link_1.position.0) - 3*arm.speeds.0"])json"));
  CHECK_THAT(readAt(written, 1, "arm.angles.0"), WithinAbs(readAt(own, 1, "arm.angles.0"), 1e-9));
  CHECK_THAT(messageOf([&] { written.gradient("arm.links.0.mass"); }), ContainsSubstring("reads the state"));
  CHECK_THAT(refusalOf(arm(R"("torques": ["=-2*arm.accelerations.0"])")), ContainsSubstring("instant loop"));
}

TEST_CASE("a kinematic motor follows a formula of the time, and refuses one of the state", "[formula]") {
  const auto motor = [](const std::string& angle) {
    return R"("w": {"kind": "shaft", "inertia": 1},
        "m": {"kind": "motor", "rung": "kinematic", "axis": [0, 0, 1], "initial_angle": 0, "prescribed": "angle",
              "angle": ")" +
           angle + R"("},
        "p": {"kind": "part", "mount": "m.rotor", "mass": 1, "inertia": [2, 2, 3]})";
  };
  Machine machine = build(motor("=sin(2*time)"));
  CHECK_THAT(readAt(machine, 1, "m.speed"), WithinRel(2 * std::cos(2), 1e-12));
  CHECK_THAT(read(machine, "m.torque"), WithinRel(-12 * std::sin(2), 1e-12));
  CHECK_THAT(refusalOf(motor("=w.angle")), ContainsSubstring("cannot follow the machine's state"));
}

TEST_CASE("a formula sees an impact's count at the impact", "[formula]") {
  Machine machine = build(pushedBy("=1*hits.impacts") + R"(,
      "ball": {"kind": "body", "mass": 1, "inertia": 1, "position": [0, 1], "tips": [[0, 0]]},
      "floor": {"kind": "body", "fixed": true, "walls": [[-1, 0], [1, 0]]},
      "hits": {"kind": "contact", "tips": "ball", "walls": "floor"})");
  const double fall = std::sqrt(2 / 9.81);
  CHECK_THAT(readAt(machine, 4 * fall, "w.speed"), WithinRel(3 * fall + fall, 1e-9));
  CHECK(drain(machine, "machine:impact", "hits").size() == 2);
}

TEST_CASE("an escapement faces the way in which a formula drives it", "[formula]") {
  const auto beatsUnder = [](const Json& torque) {
    Json clock = builtIn("clock");
    clock["elements"].erase("weight");
    clock["parameters"] = {{"pull", 0.002}};
    clock["elements"]["key"] = {{"kind", "torque"}, {"on", "escape"}, {"torque", torque}};
    Machine machine(clock);
    return readAt(machine, 5, "escape.angle");
  };
  CHECK_THAT(beatsUnder("=pull"), WithinRel(beatsUnder(0.002), 1e-6));
  CHECK_THAT(beatsUnder("=-pull"), WithinRel(beatsUnder(-0.002), 1e-6));
}

TEST_CASE("a map is linear in each variable and held outside", "[formula]") {
  const std::string maps = R"("maps": {"m": {"x": [0, 1, 3], "y": [0, 10], "values": [[0, 10], [2, 32], [6, 0]]},
      "curve": {"x": [0, 60], "values": [0, 2], "units": ["rpm", "kN*m"]}})";
  Machine machine =
      buildWith(maps, R"json("i": {"kind": "integral", "input": "=m(time, 2.5)"},)json" + named("s", "=curve(30 rpm)"));
  // At y = 2.5 the points are 2.5, 9.5 and 4.5.
  CHECK_THAT(readAt(machine, 5, "i.value"), WithinRel(6.0 + 14 + 9, 1e-13));
  CHECK_THAT(read(machine, "s.value"), WithinRel(1000.0, 1e-14));
  CHECK_THAT(refusalWith(maps, named("s", "=curve(time)")),
             ContainsSubstring("is a speed of rotation, and it gets a time"));
  CHECK_THAT(refusalWith(R"("maps": {"m": {"x": [0, 0], "values": [1, 2]}})", ""), ContainsSubstring("maps.m.x.1"));
  CHECK_THAT(refusalWith(R"("maps": {"m": {"x": [0, 1], "y": [0, 1], "values": [[1, 2], [3]]}})", ""),
             ContainsSubstring("maps.m.values.1: it has 1 items"));
}

TEST_CASE("a table or a curve repeats after its period", "[formula]") {
  const auto under = [](const std::string& signal, const std::string& more = "") {
    return R"("w": {"kind": "shaft", "inertia": 1, "angle": 5.3}, "t": {"kind": "torque", "on": "w", "torque": )" +
           signal + "}" + more;
  };
  Machine pulses = build(under(R"({"table": [[0, 1], [0.003, 1], [0.003, 0]], "period": "10 ms"})"));
  CHECK_THAT(readAt(pulses, 10, "w.speed"), WithinRel(3.0, 1e-12));
  CHECK(read(pulses, "t.torque") == 1);

  const std::string saw = R"({"curve": {"of": "w.angle", "period": 1, "points": [[0, -1], [1, 3]]}})";
  Machine backward = build(under(saw, R"(, "d": {"kind": "drive", "on": "w", "speed": -7})"));
  CHECK_THAT(readAt(backward, 10, "t.work"), WithinRel(-70.0, 1e-7));
  Machine caught = build(under(saw, R"(, "d": {"kind": "drag", "on": "w", "viscous": 20})"));
  CHECK_THAT(readAt(caught, 100, "w.angle"), WithinAbs(6, 1e-6));
  CHECK_THAT(refusalOf(under(R"({"table": [[0, 1], [3, 0]], "period": 2})")),
             ContainsSubstring("torque.period: 2 is less"));
}

}  // namespace wheelwork::test
