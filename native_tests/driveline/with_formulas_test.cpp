#include <cmath>

#include "driveline/restored.hpp"

namespace wheelwork::test {
namespace {

TEST_CASE("with formulas: a mass whose slope follows its position swings in the valley as a pendulum does") {
  // On a circle of radius 2 m, the height is 2·(1 - cos(x/2)).
  Machine machine = build(R"-("m": {"kind": "mass", "mass": 3, "speed": 4, "slope": "=m.position / 2 m"},
      "f": {"kind": "freewheel", "a": "ground", "b": "m"})-");
  machine.advanceTo(0.3);
  checkSnapshots(machine, 2, "m.position");
  CHECK_THAT(read(machine, "m.position"), WithinRel(2 * std::acos(1 - 16 / (4 * 9.81)), 1e-8));
}

TEST_CASE("with formulas: a throttle outside its range counts as that end") {
  Machine machine =
      build(R"-("w": {"kind": "shaft", "inertia": 0.1}, "d": {"kind": "drive", "on": "w", "speed": "4200 rpm"},
      "e": {"kind": "engine", "on": "w", "braking": 0, "throttle": "=(time - 1 s) / 1 s"})-");
  CHECK(readAt(machine, 0.5, "e.torque") == 0);
  checkSnapshots(machine, 1.5, "e.torque");
  CHECK_THAT(readAt(machine, 2.5, "e.torque"), WithinRel(130.0, 1e-12));
  checkSnapshots(machine, 3, "e.torque");
  CHECK_THAT(read(machine, "e.work"), WithinRel(1.5 * 130 * 4200 * kRpm, 1e-10));
}

TEST_CASE("with formulas: a voltage that reads the motor's current holds it at the loop's balance") {
  Machine machine = build(R"-("w": {"kind": "shaft", "inertia": 1}, "k": {"kind": "brake", "on": "w", "capacity": 100},
      "m": {"kind": "dc_motor", "on": "w", "resistance": 1, "inductance": 0.01, "constant": 1,
            "voltage": "=min(24 V, 9 ohm * (10 A - m.current))"})-");
  CHECK_THAT(readAt(machine, 1, "m.current"), WithinRel(9.0, 1e-9));
}

TEST_CASE("with formulas: a tyre bounces on its own spring, and pushes only while it is down") {
  Machine machine = build(R"-("hop": {"kind": "mass", "mass": 400, "position": 0.05, "slope": "90 deg"},
      "ground_force": {"kind": "force", "on": "hop", "force": "=max(0, -200 [kN/m] * hop.position)"},
      "w": {"kind": "shaft", "inertia": 1, "speed": 0}, "k": {"kind": "brake", "on": "w", "capacity": 1e5},
      "car": {"kind": "mass", "mass": 400, "speed": 30},
      "t": {"kind": "tyre", "a": "w", "b": "car", "radius": 0.3, "load": "=-200 [kN/m] * hop.position",
            "formula": [5, 2, 0.3, 1]})-");
  CHECK(readAt(machine, 0.1, "car.speed") == 30);
  // Over whole bounces the load's impulse is the weight's, and the sliding force is a fixed share of it.
  const double landing = std::sqrt(2 * 9.81 * 0.05);
  const double pace = std::sqrt(500.0);
  const double period = 2 * landing / 9.81 + (kPi + 2 * std::atan(9.81 / (pace * landing))) / pace;
  const double friction = 0.3 * std::sin(2 * std::atan(std::atan(5.0)));
  checkSnapshots(machine, 5 * period, "car.speed", 1e-6);
  CHECK_THAT(30 - read(machine, "car.speed"), WithinRel(friction * 9.81 * 5 * period, 2e-3));
}

TEST_CASE(
    "with formulas: a brake that follows the tyre's slip holds it at the peak, and stops sooner than a locked one") {
  Machine machine = build(R"-("w": {"kind": "shaft", "inertia": 1}, "car": {"kind": "mass", "mass": 400, "speed": 20},
      "t": {"kind": "tyre", "a": "w", "b": "car", "radius": 0.3, "load": 4000},
      "k": {"kind": "brake", "on": "w", "capacity": 2400, "engagement": "=if(car.speed < 5, 1, clamp(0.5 + 2 * (t.slip + 0.18), 0, 1))"})-");
  CHECK_THAT(readAt(machine, 1, "t.force"), WithinRel(-4000.0, 2e-3));
  checkSnapshots(machine, 4, "car.position", 1e-6);
  CHECK(read(machine, "car.position") > 20);
  CHECK(read(machine, "car.position") < 20 / 0.915);
}

}  // namespace
}  // namespace wheelwork::test
