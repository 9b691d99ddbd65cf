#include <cmath>

#include "planar/linkages.hpp"

namespace wheelwork::test {
namespace {

const std::string kBar = R"("bar": {"kind": "body", "mass": 1, "inertia": 0.1, "position": [1, 0]})";

std::string refusalOfJoint(const std::string& joint) { return refusalOf(kBar + R"(, "j": {)" + joint + "}"); }

}  // namespace

TEST_CASE("a four-bar assembles on the branch that its guess is nearest, from any guess") {
  for (int guess = 1; guess < 24; ++guess) {
    const double rocker = guess * kPi / 12;
    const double side = guess < 12 ? 1 : -1;
    const Vec2 coupler = Vec2{0.7, 0} + polar(0.8, rocker);
    const Machine machine = build(kCrankRocker.elements(0, angleOf(coupler), rocker));
    const double found = read(machine, "r.angle");
    // At half a turn the guess is as near to one branch as to the other.
    const double expected = kCrankRocker.rockerAngle(0, guess == 12 ? std::copysign(1, kPi - found) : side);
    CHECK_THAT(found, WithinAbs(expected, 1e-12));
    CHECK(read(machine, "crank.angle") == 0);
  }
}

TEST_CASE("a four-bar with no guess at all still assembles") {
  const Machine machine = build(kCrankRocker.elements(0, 0, 0));
  CHECK_THAT(std::cos(read(machine, "r.angle")), WithinAbs(std::cos(kCrankRocker.rockerAngle(0)), 1e-12));
}

TEST_CASE("a position that is left out gives way before an angle that is given") {
  const Machine machine = build(R"("bar": {"kind": "body", "mass": 1, "inertia": 0.1, "angle": 0.5},
    "o": {"kind": "pin", "a": "bar", "on_a": [-1, 0], "on_b": [3, 4]}, "back": {"kind": "spring", "a": "o", "b": "ground", "stiffness": 2})");
  CHECK_THAT(read(machine, "o.angle"), WithinAbs(0.5, 1e-14));
  CHECK_THAT(read(machine, "bar.position.1"), WithinAbs(4 + std::sin(0.5), 1e-13));
  CHECK_THAT(read(machine, "back.twist"), WithinAbs(0.5, 1e-14));
}

TEST_CASE("a loop that cannot close is refused, with its joints and the gap") {
  CHECK_THAT(refusalOf(FourBar{0.1, 0.3, 0.2, 1}.elements(0, 0.3, 2)),
             ContainsSubstring("the loop of p, q and r cannot close. A gap of about 0.4 m"));
}

TEST_CASE("speeds spread through joints, and one that contradicts them is refused") {
  const std::string bars = FourBar{0.4, 1, 0.4, 1}.elements(1, 0, 1);
  const auto withSpeeds = [&](const char* crank, const char* rocker) {
    std::string elements = bars;
    elements.insert(elements.find(R"("hold")"), crank);
    return elements.insert(elements.rfind(R"("kind": "pin")"), rocker);
  };
  const Machine machine = build(withSpeeds("", R"("speed": 3, )"));
  CHECK_THAT(read(machine, "crank.speed"), WithinAbs(3, 1e-12));
  CHECK_THAT(read(machine, "coupler.velocity.0"), WithinAbs(-1.2 * std::sin(1), 1e-12));
  CHECK_NOTHROW(build(withSpeeds(R"("speed": 3, )", R"("speed": 3, )")));
  CHECK_THAT(refusalOf(withSpeeds(R"("speed": 3, )", R"("speed": 2, )")),
             ContainsSubstring("elements.r.speed: 2 rad/s contradicts crank through the joints") &&
                 ContainsSubstring("by which it is 3 rad/s"));
}

TEST_CASE("a body's position and velocity are those of its origin, wherever its centre is") {
  Machine machine = buildWithoutGravity(R"(
    "spun": {"kind": "body", "mass": 1, "inertia": 1, "centre": [1, 0], "speed": 2},
    "thrown": {"kind": "body", "mass": 1, "inertia": 1, "centre": [1, 0], "velocity": [0, 3]})");
  CHECK_THAT(readAt(machine, 1, "spun.position.0"), WithinAbs(1 - std::cos(2), 1e-10));
  CHECK_THAT(read(machine, "spun.position.1"), WithinAbs(2 - std::sin(2), 1e-10));
  CHECK_THAT(read(machine, "thrown.position.1"), WithinAbs(3, 1e-12));
  CHECK(read(machine, "thrown.angle") == 0);
}

TEST_CASE("a drive on a locked linkage, or a second one on a four-bar, is refused") {
  const std::string motor = R"(, "motor": {"kind": "drive", "on": "o", "speed": 1})";
  const std::string locked =
      kBar +
      R"(, "o": {"kind": "pin", "a": "bar", "at": [0, 0]}, "stay": {"kind": "rod", "a": "bar", "ends": [[2, 0], [0, 2]]})";
  CHECK(build(locked).report()["freedoms"] == 0);
  CHECK_THAT(refusalOf(locked + motor),
             ContainsSubstring("elements.motor: it cannot move, since the joints o and stay"));
  CHECK_THAT(
      refusalOf(kCrankRocker.elements(0, 1, 2) + motor + R"(, "second": {"kind": "drive", "on": "r", "speed": 1})"),
      ContainsSubstring("elements.second: it cannot move") && ContainsSubstring("with the other drives"));
}

TEST_CASE("the report counts the freedoms of shafts, bodies and arms together") {
  CHECK(Machine(builtIn("jack")).report()["freedoms"] == 6);
  CHECK(Machine(builtIn("motor")).report()["freedoms"] == 7);
  CHECK(build(kCrankRocker.elements(0, 1, 2) +
              R"(, "w": {"kind": "shaft", "inertia": 1}, "loose": {"kind": "mass", "mass": 1},
          "gears": {"kind": "mesh", "a": "w", "b": "o", "ratio": 3, "efficiency": 0.9}, "motor": {"kind": "drive", "on": "w", "speed": 1})")
            .report()["freedoms"] == 2);
}

TEST_CASE("a mistake in a joint is named with its field") {
  CHECK_THAT(refusalOfJoint(R"("kind": "pin", "a": "bar")"), ContainsSubstring("elements.j.at: it is missing"));
  CHECK_THAT(refusalOfJoint(R"("kind": "pin", "a": "bar", "on_a": [0, 0])"),
             ContainsSubstring("j.on_b: it is missing"));
  CHECK_THAT(refusalOfJoint(R"("kind": "pin", "a": "bar", "at": [0, 0], "on_b": [0, 0])"),
             ContainsSubstring("not both"));
  CHECK_THAT(refusalOfJoint(R"("kind": "pin", "a": "bar", "b": "bar", "at": [0, 0])"), ContainsSubstring("j.b: "));
  CHECK_THAT(refusalOfJoint(R"("kind": "pin", "a": "ground", "b": "bar", "at": [0, 0])"),
             ContainsSubstring("goes in b"));
  CHECK_THAT(refusalOfJoint(R"("kind": "pin", "a": "baz", "at": [0, 0])"), ContainsSubstring("no body named"));
  CHECK_THAT(refusalOfJoint(R"("kind": "slider", "a": "bar", "at": [0, 0], "direction": [0, 0])"),
             ContainsSubstring("j.direction: [0, 0] points nowhere"));
  CHECK_THAT(refusalOfJoint(R"("kind": "rod", "a": "bar", "ends": [1, 0])"), ContainsSubstring("j.ends.0: "));
  CHECK_THAT(refusalOfJoint(R"("kind": "rod", "a": "bar", "ends": [[1, 0], [1, 0]])"), ContainsSubstring("use a pin"));
  CHECK_THAT(refusalOfJoint(R"("kind": "rod", "a": "bar", "ends": [[1, 0], [2, 0]], "restitution": 1)"),
             ContainsSubstring("only a rope"));
  CHECK_THAT(refusalOf(R"("w": {"kind": "shaft", "inertia": 1}, "j": {"kind": "pin", "a": "w", "at": [0, 0]})"),
             ContainsSubstring("j.a: \"w\" is an axis, and a joint needs a body"));
  CHECK_THAT(refusalOf(R"("dot": {"kind": "body", "mass": 1, "inertia": 0, "position": [0.3, 0.7], "angle": 1},
                          "j": {"kind": "pin", "a": "dot", "at": [0.3, 0.7]})"),
             ContainsSubstring("elements.dot.inertia: it is 0"));
}

TEST_CASE("more joints than the limit are refused") {
  std::string elements = kBar;
  for (int i = 0; i <= 2000; ++i)
    elements += ", \"j" + std::to_string(i) + R"(": {"kind": "pin", "a": "bar", "at": [0, 0]})";
  CHECK_THAT(refusalOf(elements), ContainsSubstring("at most 2000 pins, sliders and rods"));
}

}  // namespace wheelwork::test
