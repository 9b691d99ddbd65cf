#include <cmath>

#include "driveline/restored.hpp"
#include "machines.hpp"

namespace wheelwork::test {

TEST_CASE("a Cardan joint follows its law for any number of turns, and passes the power on") {
  Machine machine = build(R"("a": {"kind": "shaft", "inertia": 1, "angle": 0.4}, "b": {"kind": "shaft", "inertia": 0},
    "u": {"kind": "cardan", "a": "a", "b": "b", "angle": "30 deg"}, "load": {"kind": "torque", "on": "b", "torque": -5},
    "motor": {"kind": "drive", "on": "a", "speed": 1})");
  const double cosine = std::cos(kPi / 6);
  for (const double time : {0.0, 0.7, 100.0}) {
    const double input = 0.4 + time;
    CHECK_THAT(std::tan(readAt(machine, time, "b.angle")), WithinRel(std::tan(input) / cosine, 1e-8));
    const double ratio = cosine / (1 - 0.25 * std::cos(input) * std::cos(input));
    CHECK_THAT(read(machine, "b.speed"), WithinAbs(ratio, 1e-9));
    CHECK_THAT(read(machine, "u.torque"), WithinAbs(5, 1e-9));
    CHECK_THAT(read(machine, "motor.torque"), WithinAbs(5 * ratio, 1e-8));
  }
  CHECK_THAT(read(machine, "b.angle"), WithinAbs(100.4, 0.08));
}

TEST_CASE("a second Cardan joint at a quarter turn undoes the first one's swing") {
  Machine machine = build(R"("in": {"kind": "shaft", "inertia": 1, "angle": 1, "speed": 10},
    "tube": {"kind": "shaft", "inertia": 0.2}, "out": {"kind": "shaft", "inertia": 1},
    "rear": {"kind": "cardan", "a": "tube", "b": "out", "angle": "25 deg", "phase": "90 deg"},
    "upper": {"kind": "cardan", "a": "in", "b": "tube", "angle": "25 deg"})");
  CHECK(machine.report()["freedoms"] == 1);
  CHECK_THAT(readAt(machine, 1, "out.angle"), WithinAbs(readAt(machine, 1, "in.angle"), 1e-9));
  CHECK(std::abs(read(machine, "tube.speed") - read(machine, "in.speed")) > 0.1);
  checkSnapshots(machine, 2, "out.angle");
}

TEST_CASE("a Cardan joint says when it overrides a starting angle, and refuses where it cannot") {
  const std::string joint =
      R"(, "a": {"kind": "shaft", "inertia": 1}, "u": {"kind": "cardan", "a": "a", "b": "b", "angle": 0.3})";
  CHECK_THAT(build(R"("b": {"kind": "shaft", "inertia": 1, "angle": 1})" + joint).report()["warnings"].dump(),
             ContainsSubstring("elements.b.angle: the cardan joint u makes it 0°"));
  CHECK_THAT(refusalOf(R"("b": {"kind": "body", "mass": 1, "inertia": 1, "angle": 1})" + joint),
             ContainsSubstring("elements.u.b: \"b\" starts at 1 rad, and this joint needs it at 0 rad"));
}

}  // namespace wheelwork::test
