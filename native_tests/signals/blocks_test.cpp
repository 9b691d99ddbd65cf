#include <cmath>

#include "signals/formula_machines.hpp"

namespace wheelwork::test {

TEST_CASE("a lag follows a step, and an integral stops at its limits until its input turns", "[blocks]") {
  Machine machine = build(R"json("l": {"kind": "lag", "input": {"table": [[1, 0], [1, 2]]}, "time": 0.5},
      "i": {"kind": "integral", "input": "=cos(time)", "limits": [-0.5, 0.5]})json");
  CHECK(readAt(machine, 1.5, "i.value") == 0.5);
  CHECK_THAT(readAt(machine, 2, "l.value"), WithinRel(2 * (1 - std::exp(-2)), 1e-9));
  CHECK_THAT(read(machine, "i.value"), WithinAbs(std::sin(2) - 0.5, 1e-9));
  CHECK(readAt(machine, 4.5, "i.value") == -0.5);
  CHECK_THAT(readAt(machine, 5.5, "i.value"), WithinAbs(std::sin(5.5) + 0.5, 1e-9));
}

TEST_CASE("a block takes its dimension from its input, and checks its other settings against it", "[blocks]") {
  const std::string car = R"("car": {"kind": "mass", "mass": 1}, )";
  const Json report = build(car + R"("far": {"kind": "integral", "input": "=car.speed"},
      "used": {"kind": "integral", "input": "2 kW"},
      "want": {"kind": "signal", "value": {"table": [[0, 0], [1, "50 km/h"]]}})")
                          .report();
  CHECK(report["elements"]["far"]["units"]["value"] == "m");
  CHECK(report["elements"]["used"]["units"]["value"] == "J");
  CHECK(report["elements"]["far"]["reads"] == Json::array({"car"}));
  CHECK(report["elements"]["want"]["units"]["value"] == "m/s");
  CHECK_THAT(refusalOf(car + R"("l": {"kind": "lag", "input": "=car.speed", "time": 1, "start": "2 kg"})"),
             ContainsSubstring("elements.l.start"));
  CHECK_THAT(refusalOf(R"("s": {"kind": "signal", "value": {"table": [[0, "1 m"], [1, "2 kg"]]}})"),
             ContainsSubstring("value.table.1.1"));
  CHECK_THAT(refusalOf(named("s", "=2 m") + "," + pushedBy("=s.value")), ContainsSubstring("gives a length"));
}

TEST_CASE("samples read at their times, in the order in which they read each other", "[blocks]") {
  Machine machine = buildWith(R"("parameters": {"p": 1}, "script": [{"at": 1, "parameters": {"p": 7}}])", R"(
      "a": {"kind": "sample", "input": "=2*b.value", "rate": 5}, "b": {"kind": "sample", "input": "=1 + 1*time", "rate": 10},
      "count": {"kind": "sample", "input": "=count.value + 1", "rate": 10}, "set": {"kind": "sample", "input": "=p", "rate": 10})");
  CHECK(read(machine, "a.value") == 2);
  CHECK_THAT(readAt(machine, 0.39, "b.value"), WithinRel(1.3, 1e-15));
  CHECK_THAT(read(machine, "a.value"), WithinRel(2.4, 1e-15));
  CHECK(readAt(machine, 1, "set.value") == 7);
  CHECK(read(machine, "count.value") == 11);
}

TEST_CASE("a sampled controller makes the closed loop's own recurrence", "[blocks]") {
  Machine machine = build(pushedBy("=3*s.value") + R"(, "s": {"kind": "sample", "input": "=1 - w.speed", "rate": 10})");
  CHECK_THAT(readAt(machine, 1, "w.speed"), WithinRel(1 - std::pow(0.7, 10), 1e-13));
  Machine byForce =
      build(pushedBy("=1 + 0.5*s.value") + R"(, "s": {"kind": "sample", "input": "=w.acceleration", "rate": 10})");
  CHECK_THAT(readAt(byForce, 0.35, "w.acceleration"), WithinRel(2 - std::pow(0.5, 4), 1e-13));
}

// Modelica Standard Library 4.0, Blocks.Examples.PID_Controller.
TEST_CASE("a limited PI controller with anti-windup matches Modelica's", "[blocks]") {
  Machine machine = build(R"("a": {"kind": "shaft", "inertia": 1}, "b": {"kind": "shaft", "inertia": 2, "angle": 0.001},
      "s": {"kind": "spring", "a": "a", "b": "b", "stiffness": 1e4, "damping": 100},
      "load": {"kind": "torque", "on": "b", "torque": 10},
      "want": {"kind": "signal", "value": {"table": [[0.5, 0], [1.5, 1], [2.0707963267948966, 1], [3.0707963267948966, 0]]}},
      "control": {"kind": "pid", "error": "=want.value - a.speed", "p": 100, "i": 1000, "limits": [-12, 12],
                  "tracking": 0.01, "start": -10},
      "motor": {"kind": "torque", "on": "a", "torque": "=control.value"})");
  CHECK_THAT(readAt(machine, 1, "a.speed"), WithinAbs(0.500011608, 1e-6));
  CHECK_THAT(readAt(machine, 3, "a.speed"), WithinAbs(0.390103206, 1e-6));
  CHECK_THAT(readAt(machine, 4, "a.angle"), WithinAbs(1.836338771, 1e-6));
}

TEST_CASE("a controller's derivative is filtered, and gives no kick at the start", "[blocks]") {
  Machine machine = build(R"("c": {"kind": "pid", "error": "=5 + 2*time", "p": 1, "i": 3, "d": 4, "filter": 0.1})");
  CHECK(read(machine, "c.value") == 5);
  CHECK_THAT(readAt(machine, 0.2, "c.value"), WithinRel(5.4 + 3 * 1.04 + 8 * (1 - std::exp(-2)), 1e-9));
}

TEST_CASE("at a limit, a controller's integral settles where tracking balances the error", "[blocks]") {
  // With tracking p/i, I' = i·e + (limit - p·e - I)·i/p = (limit - I)·i/p.
  Machine machine = build(R"("c": {"kind": "pid", "error": 10, "p": 2, "i": 4, "limits": [-1, 1]})");
  CHECK_THAT(readAt(machine, 1, "c.integral"), WithinRel(1 - std::exp(-2), 1e-9));
  CHECK(read(machine, "c.value") == 1);
}

TEST_CASE("rules fire at the instant, are not logged, and come through a snapshot", "[blocks]") {
  Machine machine = build(pushedBy("=1") + R"(,
      "up": {"kind": "rule", "when": "=w.speed > 2", "commands": [{"element": "t", "command": {"torque": "=-1 + 0*time"}}]},
      "down": {"kind": "rule", "when": "=w.speed < 1", "commands": [{"element": "t", "command": {"torque": 1}}]})");
  CHECK(read(machine, "down.fired") == 1);
  CHECK_THAT(readAt(machine, 4.5, "w.speed"), WithinAbs(1.5, 1e-11));
  const std::vector<Json> events = drain(machine, "machine:rule", "up");
  REQUIRE(events.size() == 2);
  CHECK_THAT(events[1]["at"].get<double>(), WithinAbs(4, 1e-11));
  CHECK(machine.document()["script"].empty());

  Machine byRule = Machine::restore(machine.snapshot());
  CHECK(read(byRule, "t.torque") == -1);
  command(machine, "t", R"({"torque": -0.25})");
  Machine byCommand = Machine::restore(machine.snapshot());
  Machine replayed(machine.document());
  CHECK(read(byCommand, "t.torque") == -0.25);
  for (Machine* one : {&machine, &byCommand, &replayed}) CHECK_THAT(readAt(*one, 7, "w.speed"), WithinAbs(1.5, 1e-11));
  CHECK(hashOf(byCommand) == hashOf(machine));
  CHECK(hashOf(replayed) == hashOf(machine));
}

TEST_CASE("a rule's formulas are worked out when it fires", "[blocks]") {
  Machine machine = buildWith(R"("parameters": {"n": 0})", R"json("w": {"kind": "shaft", "inertia": 1},
      "tick": {"kind": "rule", "when": "=mod(time, 1) >= 0.5",
               "commands": [{"parameters": {"n": "=n + 1"}}, {"element": "w", "command": {"impulse": "=n"}}]})json");
  CHECK(readAt(machine, 3.5, "w.speed") == 1 + 2 + 3 + 4);
  CHECK(drain(machine, "machine:rule", "tick").back()["at"] == 3.5);
  Machine restored = Machine::restore(machine.snapshot());
  CHECK(readAt(restored, 5, "parameters.n") == 5);
}

TEST_CASE("a rule shifts a gearbox by what its model reports", "[blocks]") {
  Machine machine =
      build(R"("car": {"kind": "transaxle", "gear": 1, "speed": "2000 rpm"},
      "shift": {"kind": "rule", "when": "=flywheel.speed > 3000 rpm and models.gearbox.gear == 1",
                "commands": [{"element": "clutch", "command": {"engagement": 0}}, {"element": "gearbox", "command": {"gear": 2}}]},
      "close": {"kind": "rule", "when": "=models.gearbox.gear == 2", "commands": [{"element": "clutch", "command": {"engagement": 1}}]})",
            R"json({"at": 0, "element": "throttle", "command": {"value": "=2*(20 - car.road_speed)"}})json");
  CHECK(read(machine, "throttle.value") == 1);
  machine.advanceTo(0.7);
  Machine restored = Machine::restore(machine.snapshot());
  CHECK(readAt(machine, 2, "models.gearbox.gear") == 2);
  CHECK(read(machine, "close.fired") == 1);
  restored.advanceTo(2);
  CHECK(hashOf(restored) == hashOf(machine));
}

TEST_CASE("rules that cannot settle stop the run by name", "[blocks]") {
  Machine machine = buildWith(R"("parameters": {"p": 0})", R"(
      "a": {"kind": "rule", "when": "=p > 0", "commands": [{"parameters": {"p": -1}}]},
      "b": {"kind": "rule", "when": "=p < 0", "commands": [{"parameters": {"p": 1}}]})");
  CHECK_THAT(messageOf([&] { machine.set({{"parameters", {{"p", 1}}}}); }),
             ContainsSubstring("fire each other without end"));
  CHECK(read(machine, "a.fired") == 0);
  CHECK(machine.drainEvents().empty());

  Machine looping = build(pushedBy("=1") + R"(, "r": {"kind": "rule", "when": "=time >= 1",
      "commands": [{"element": "t", "command": {"torque": "=2*w.acceleration"}}]})");
  CHECK_THAT(messageOf<RunError>([&] { looping.advanceTo(2); }), ContainsSubstring("a command of the rule r fails"));
  CHECK_THAT(read(looping, "w.speed"), WithinRel(1.0, 1e-12));
  CHECK_THAT(refusalOf(R"("r": {"kind": "rule", "when": "=time == 1"})"), ContainsSubstring("Write >="));
  CHECK_THAT(refusalOf(R"("r": {"kind": "rule", "when": "=time > 1", "commands": [{"element": "x", "command": {}}]})"),
             ContainsSubstring("elements.r.commands.0.element"));
}

}  // namespace wheelwork::test
