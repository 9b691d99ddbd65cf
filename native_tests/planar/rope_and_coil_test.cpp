#include <cmath>

#include "driveline/restored.hpp"
#include "planar/linkages.hpp"

namespace wheelwork::test {

TEST_CASE("a bob on a rope leaves its circle where the tension ends, and flies") {
  // With v² = 3.5·g·L at the bottom, that is at 120°, where v² = g·L/2. The top of its flight is then 11/16·L up.
  Machine machine = build(R"("bob": {"kind": "body", "mass": 1, "inertia": 0.01, "position": [0, -1], "velocity": [)" +
                          textOf(std::sqrt(3.5 * 9.81)) + R"(, 0]},
    "rope": {"kind": "rod", "a": "bob", "ends": [[0, -1], [0, 0]], "slack": true})");
  CHECK_THAT(read(machine, "rope.tension"), WithinAbs(4.5 * 9.81, 1e-9));
  CHECK(readAt(machine, 0.8, "rope.tension") == 0);
  CHECK_THAT(read(machine, "bob.velocity.0"), WithinAbs(-std::sqrt(9.81 / 2) / 2, 1e-7));
  const double rising = read(machine, "bob.velocity.1");
  CHECK_THAT(read(machine, "bob.position.1") + rising * rising / (2 * 9.81), WithinAbs(11.0 / 16, 1e-7));
  checkSnapshots(machine, 3, "bob.position.0", 1e-6);
}

TEST_CASE("a rope that snaps taut bounces by its restitution, and books the rest") {
  Machine machine = build(R"("bob": {"kind": "body", "mass": 2, "inertia": 0.01, "position": [0, -0.2]},
    "rope": {"kind": "rod", "a": "bob", "on_a": [0, 0], "on_b": [0, 0], "length": 1, "slack": true, "restitution": 0.5})");
  const double fall = std::sqrt(1.6 / 9.81);
  CHECK_THAT(readAt(machine, 1.5 * fall, "rope.length"), WithinAbs(0.8, 1e-9));
  CHECK_THAT(read(machine, "rope.lost"), WithinAbs(0.75 * 2 * 9.81 * 0.8, 1e-8));
  CHECK(drain(machine, "machine:impact", "rope").size() == 1);
  CHECK_THAT(readAt(machine, 5, "rope.tension"), WithinAbs(2 * 9.81, 1e-9));
}

TEST_CASE("a taut rope keeps its length, and one that is given too short pulls its body in at the start") {
  Machine machine = build(R"("bob": {"kind": "body", "mass": 1, "inertia": 0.01, "position": [1.2, -1.6]},
    "rope": {"kind": "rod", "a": "bob", "on_a": [0, 0], "on_b": [0, 0], "length": 1, "slack": true})");
  CHECK_THAT(read(machine, "bob.position.0"), WithinAbs(0.6, 1e-12));
  CHECK_THAT(readAt(machine, 600, "rope.length"), WithinAbs(1, 1e-9));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-6));
}

TEST_CASE("a drive that would stretch a rope stops the run where the rope is taut") {
  Machine machine =
      build(R"("bar": {"kind": "body", "mass": 1, "inertia": 0.1}, "o": {"kind": "pin", "a": "bar", "at": [0, 0]},
    "motor": {"kind": "drive", "on": "o", "speed": 1},
    "rope": {"kind": "rod", "a": "bar", "ends": [[1, 0], [2, 0]], "length": 2, "slack": true})");
  CHECK_THAT(messageOf<RunError>([&] { machine.advanceTo(3); }), ContainsSubstring("rope"));
  CHECK_THAT(read(machine, "o.angle"), WithinAbs(std::acos(0.25), 1e-8));
}

TEST_CASE("a mass on a coil is a damped oscillator") {
  Machine machine = build(R"("bob": {"kind": "body", "mass": 2, "inertia": 0.01, "position": [0, -1]},
    "coil": {"kind": "coil", "a": "bob", "ends": [[0, -1], [0, 0]], "stiffness": "0.2 N/mm", "damping": 4})");
  const double sag = 2 * 9.81 / 200;
  const double frequency = std::sqrt(99);
  const double left = std::exp(-1) * (std::cos(frequency) + std::sin(frequency) / frequency);
  CHECK_THAT(readAt(machine, 1, "coil.length"), WithinAbs(1 + sag * (1 - left), 1e-9));
  CHECK_THAT(readAt(machine, 40, "coil.lost"), WithinAbs(100 * sag * sag, 1e-8));
}

TEST_CASE("a force at a point loads a beam's pin and stay as statics says") {
  Machine machine = build(R"("beam": {"kind": "body", "mass": 10, "inertia": 4, "position": [1, 0]},
    "o": {"kind": "pin", "a": "beam", "at": [0, 0]}, "stay": {"kind": "rod", "a": "beam", "ends": [[2, 0], [0, 2]]},
    "load": {"kind": "force", "on": "beam", "force": [0, -100], "at": [1, 0]})");
  CHECK_THAT(readAt(machine, 1, "stay.tension"), WithinAbs(149.05 * std::sqrt(2), 1e-9));
  CHECK_THAT(read(machine, "o.force.0"), WithinAbs(149.05, 1e-9));
  CHECK_THAT(read(machine, "o.force.1"), WithinAbs(49.05, 1e-9));
}

}  // namespace wheelwork::test
