#include <cmath>

#include "driveline/restored.hpp"

namespace wheelwork::test {
namespace {

TEST_CASE("dc motor: with no inductance it runs up with the mechanical time constant, and half the work is lost") {
  Machine machine = build(R"("w": {"kind": "shaft", "inertia": 0.02},
      "m": {"kind": "dc_motor", "on": "w", "voltage": "12 V", "resistance": "500 mohm", "constant": "100 mNm/A"})");
  CHECK_THAT(read(machine, "m.current"), WithinRel(24.0, 1e-14));
  CHECK_THAT(readAt(machine, 1, "w.speed"), WithinRel(120 * (1 - std::exp(-1.0)), 1e-9));
  CHECK_THAT(readAt(machine, 40, "m.lost"), WithinRel(144.0, 1e-8));
  CHECK_THAT(read(machine, "m.work"), WithinRel(288.0, 1e-8));
}

TEST_CASE("dc motor: with inductance it rings as a second-order system, and stores L·i²/2") {
  Machine machine = build(R"("w": {"kind": "shaft", "inertia": 0.1},
      "m": {"kind": "dc_motor", "on": "w", "voltage": 10, "resistance": 0.2, "inductance": "100 mH", "constant": 1})");
  // L·J·s² + R·J·s + k² has the roots -1 ± i·√99.
  const double pace = std::sqrt(99.0);
  const double current = 100 / pace * std::exp(-0.5) * std::sin(pace / 2);
  const double speed = 10 * (1 - std::exp(-0.5) * (std::cos(pace / 2) + std::sin(pace / 2) / pace));
  CHECK_THAT(readAt(machine, 0.5, "m.current"), WithinRel(current, 1e-8));
  CHECK_THAT(read(machine, "energy.stored"), WithinRel(0.05 * (current * current + speed * speed), 1e-8));
  command(machine, "m", R"({"voltage": 0})");
  checkSnapshots(machine, 1, "m.current");
}

TEST_CASE("free engine: it gives its curve's torque, idles, and stops at its limiter") {
  Machine held =
      build(R"("w": {"kind": "shaft", "inertia": 0.1}, "d": {"kind": "drive", "on": "w", "speed": "2500 rpm"},
                          "e": {"kind": "engine", "on": "w", "design_torque": 200, "throttle": 1})");
  CHECK_THAT(read(held, "e.torque"), WithinRel(200 * (0.84 + 0.94) / 2, 1e-12));

  Machine machine = build(R"("w": {"kind": "shaft", "inertia": 0.1},
      "e": {"kind": "engine", "on": "w", "idle": "900 rpm", "limit": "5000 rpm", "flywheel_inertia": 0.1})");
  CHECK_THAT(read(machine, "w.acceleration"), WithinRel(0.5 * 130 / 0.2, 1e-12));
  CHECK_THAT(readAt(machine, 5, "w.speed"), WithinRel(900 * kRpm, 1e-8));
  command(machine, "e", R"({"throttle": 1})");
  machine.advanceTo(5.3);
  checkSnapshots(machine, 10, "w.speed", 1e-5);
  CHECK_THAT(read(machine, "w.speed"), WithinRel(5000 * kRpm, 1e-8));
  CHECK_THAT(refusalOf(R"("w": {"kind": "shaft", "inertia": 1}, "e": {"kind": "engine", "on": "w", "limit": 10})"),
             ContainsSubstring("e.limit") && ContainsSubstring("not above the idle"));
}

}  // namespace
}  // namespace wheelwork::test
