#include <catch2/generators/catch_generators.hpp>

#include "planar/contact/scenes.hpp"

namespace wheelwork::test {

TEST_CASE("a disc and a hoop roll down a slope with g·sin θ/(1 + J/mr²), and lose nothing") {
  const double hole = GENERATE(0.0, 0.09);
  const double slope = 0.3;
  const std::string shape = hole == 0 ? disc(0.1) : unionOf(disc(0.1), disc(hole));
  Machine machine =
      ContactScene(0, 0.5).floor(-slope).body("d", shape, 0.1 * std::sin(slope), 0.1 * std::cos(slope)).start();
  const double acceleration = kGravity * std::sin(slope) / (1 + (0.01 + hole * hole) / 2 / 0.01);
  CHECK_THAT(readAt(machine, 2, "d.speed"), WithinRel(-2 * acceleration / 0.1, 1e-9));
  CHECK_THAT(read(machine, "c.force"), WithinRel(kGravity * std::cos(slope), 1e-9));
  CHECK(read(machine, "c.lost") < 1e-9);
}

TEST_CASE("a disc that skids rolls on at two thirds of its speed") {
  Machine machine = ContactScene(0, 0.2).floor().body("d", disc(0.1), 0, 0.1, moving(3, 0)).start();
  CHECK_THAT(readAt(machine, 0.25, "d.velocity.0"), WithinRel(3 - 0.2 * kGravity * 0.25, 1e-9));
  CHECK_THAT(readAt(machine, 5, "d.velocity.0"), WithinRel(2.0, 1e-9));
  CHECK_THAT(read(machine, "c.lost"), WithinRel(9.0 / 6, 1e-9));
}

TEST_CASE("a block on a slope sticks below the angle of friction, and slides above it on two points") {
  const double slope = GENERATE(0.38, 0.39);  // atan 0.4 is 0.3805
  Machine machine = ContactScene(0, 0.4)
                        .floor(-slope)
                        .body("b", block(0.4, 0.2), 0.1 * std::sin(slope), 0.1 * std::cos(slope), {{"angle", -slope}})
                        .start();
  const double normal = kGravity * std::cos(slope);
  const double friction = std::min(kGravity * std::sin(slope), 0.4 * normal);
  CHECK_THAT(readAt(machine, 2, "b.velocity.0"),
             WithinAbs(2 * (kGravity * std::sin(slope) - friction) * std::cos(slope), 1e-9));
  const Json points = machine.state()["elements"]["c"]["points"];
  REQUIRE(points.size() == 2);
  // The moments about the centre put F·h/w more on the lower corner. The force that is listed acts on the floor.
  for (const Json& point : points) {
    const bool isLower = point["point"][0] > read(machine, "b.position.0");
    const double pressed =
        -point["force"][0].get<double>() * std::sin(slope) - point["force"][1].get<double>() * std::cos(slope);
    CHECK_THAT(pressed, WithinRel(normal / 2 + (isLower ? 1 : -1) * friction * 0.1 / 0.4, 1e-6));
  }
}

TEST_CASE("a disc rolls in a hollow with a pendulum's period, from arc to arc, and neither sinks nor slows") {
  const std::string hollow = GENERATE(
      unionOf(block(3, 3), disc(1)),
      std::string(R"([[-1, 0], {"through": [-0.6, -0.8], "to": [0, -1]}, {"through": [0.6, -0.8], "to": [1, 0]},
                      [1, 1], [2, 1], [2, -2], [-2, -2], [-1, 0]])"));
  const double swing = 0.5;
  Machine machine = ContactScene(0.5, 1)
                        .fixed("bowl", hollow)
                        .body("d", disc(0.2), 0.8 * std::sin(swing), -0.8 * std::cos(swing))
                        .start();
  // The length is 3(R - r)/2, and Gauss's arithmetic-geometric mean gives the period for a wide swing.
  double first = 1;
  double second = std::cos(swing / 2);
  for (int round = 0; round < 6; ++round)
    std::tie(first, second) = std::pair((first + second) / 2, std::sqrt(first * second));
  const double period = 2 * kPi * std::sqrt(1.2 / kGravity) / first;
  CHECK_THAT(readAt(machine, 100.25 * period, "d.position.0"), WithinAbs(0, 1e-6));
  CHECK_THAT(readAt(machine, 101 * period, "d.position.0"), WithinRel(0.8 * std::sin(swing), 1e-7));
  CHECK_THAT(read(machine, "c.gap"), WithinAbs(0, 1e-10));
  CHECK(read(machine, "c.impacts") == 0);
  CHECK(read(machine, "c.stepped") == 0);
}

TEST_CASE("a half disc rocks on its arc with the closed form's period") {
  const double tilt = 1e-3;
  const double drop = 4 / (3 * kPi);
  Machine machine = ContactScene(0, 1)
                        .floor()
                        .body("h", R"([[-1, 0], {"through": [0, -1], "to": [1, 0]}, [-1, 0]])", 0, 1, {{"angle", tilt}})
                        .start();
  const double period = 2 * kPi * std::sqrt((1.5 - 2 * drop) / (kGravity * drop));
  CHECK_THAT(readAt(machine, 2.5 * period, "h.angle"), WithinRel(-tilt, 1e-6));
  CHECK_THAT(readAt(machine, 2.75 * period, "h.angle"), WithinAbs(0, 2e-5 * tilt));
}

TEST_CASE("a smooth disc leaves a round top, or a table's corner, where cos θ = (2 + v²/gρ)/3") {
  const bool isTable = GENERATE(false, true);
  const double path = isTable ? 0.1 : 0.6;  // the radius on which its centre moves
  ContactScene scene(0, 0);
  scene.fixed("top", isTable ? rectangle(-1, -1, 0, 0) : disc(0.5))
      .body("d", disc(0.1), isTable ? -0.03 : 0, path, moving(0.3, 0));
  const double time = timeWhen(scene, 0, 2, [](const Machine& machine) { return read(machine, "c.force") <= 0; });
  Machine machine = scene.start();
  CHECK_THAT(readAt(machine, time, "d.position.1") / path, WithinRel((2 + 0.09 / (kGravity * path)) / 3, 1e-7));
}

TEST_CASE("a smooth ladder leaves its wall at two thirds of its height") {
  const double lean = 1.2;
  ContactScene scene(0, 0);
  scene.fixed("room", "[[0, 5], [0, 0], [9, 0], [9, -1], [-1, -1], [-1, 5], [0, 5]]")
      .body("ladder",
            R"([[-1, -0.05], [1, -0.05], {"through": [1.05, 0], "to": [1, 0.05]}, [-1, 0.05],
                {"through": [-1.05, 0], "to": [-1, -0.05]}])",
            0.05 + std::cos(lean), 0.05 + std::sin(lean), {{"angle", -lean}});
  const double time = timeWhen(
      scene, 0, 0.9, [](const Machine& machine) { return machine.state()["elements"]["c"]["points"].size() < 2; });
  Machine machine = scene.start();
  CHECK_THAT(std::sin(-readAt(machine, time, "ladder.angle")), WithinRel(2 * std::sin(lean) / 3, 1e-6));
}

TEST_CASE("a block slides over the flush joints of its floor without catching") {
  const double restitution = GENERATE(0.0, 0.8);
  ContactScene scene(restitution, 0.1);
  for (int i = 0; i < 8; ++i) scene.fixed(numbered(i), rectangle(i - 1, -1, i, 0));
  // It starts with a corner on a joint.
  Machine machine = scene.body("sled", block(0.5, 0.2), -0.25, 0.1, moving(3, 0)).start();
  CHECK_THAT(readAt(machine, 10, "sled.position.0"), WithinAbs(-0.25 + 9 / (2 * 0.1 * kGravity), 1e-7));
  CHECK_THAT(read(machine, "sled.angle"), WithinAbs(0, 1e-8));
  CHECK(read(machine, "c.impacts") == 0);
}

TEST_CASE("equal blocks land corner on corner, and a wall of them stands") {
  ContactScene scene(0, 0.5);
  scene.floor();
  const int columns = GENERATE(1, 3);
  for (int i = 0; i < 3 * columns; ++i) {
    const int row = i / columns;
    scene.body(numbered(i), block(1, 0.2), i % columns, 0.11 + 0.21 * row);
  }
  Machine machine = scene.start();
  machine.advanceTo(1000);
  for (int i = 0; i < 3 * columns; ++i) {
    const int row = i / columns;
    CHECK_THAT(read(machine, numbered(i) + ".position.0"), WithinAbs(i % columns, 1e-7));
    CHECK_THAT(read(machine, numbered(i) + ".position.1"), WithinAbs(0.1 + 0.2 * row, 1e-7));
  }
  CHECK_THAT(read(machine, "c.lost"), WithinRel(columns * kGravity * 0.06, 1e-5));
}

TEST_CASE("a pin that fills its slot runs along it, and bounces at its round end") {
  const std::string slot = R"([[-1, -0.1], [1, -0.1], {"through": [1.1, 0], "to": [1, 0.1]}, [-1, 0.1],
                               {"through": [-1.1, 0], "to": [-1, -0.1]}])";
  Machine machine = ContactScene(0.5, 0)
                        .fixed("plate", unionOf(block(4, 2), slot))
                        .body("pin", disc(0.1), 0, 0, moving(2, 0))
                        .start();
  CHECK_THAT(readAt(machine, 1.5, "pin.position.0"), WithinAbs(0, 1e-7));
  CHECK_THAT(read(machine, "pin.position.1"), WithinAbs(0, 1e-8));
  CHECK_THAT(read(machine, "c.force"), WithinRel(kGravity, 1e-6));
}

TEST_CASE("a bar hangs by a hole that its peg fills, and swings as on a pin") {
  const std::string bar = unionOf(rectangle(-0.05, -1, 0.05, 0.05), disc(0.02));
  Machine onPeg = ContactScene(0, 0).fixed("peg", disc(0.02)).body("bar", bar, 0, 0, {{"angle", 1}}).start();
  Machine onPin = build(R"("bar": {"kind": "body", "mass": 1, "angle": 1, "pivot": [0, 0], "outline": )" + bar + "}");
  CHECK_THAT(readAt(onPeg, 5, "bar.angle"), WithinAbs(readAt(onPin, 5, "bar.angle"), 1e-6));
}

TEST_CASE("a driven roller carries a plank at its surface speed, once the slip has ended") {
  Machine machine = ContactScene(0, 0.5)
                        .body("left", disc(0.1), -1, 0, {{"pivot", {0, 0}}})
                        .body("right", disc(0.1), 1, 0, {{"pivot", {0, 0}}})
                        .body("plank", block(10, 0.1), 0, 0.15)
                        .with(R"("motor": {"kind": "drive", "on": "left", "speed": -5},
                                 "chain": {"kind": "belt", "a": "left", "b": "right", "teeth": [20, 20]})")
                        .start();
  CHECK_THAT(readAt(machine, 1, "plank.velocity.0"), WithinRel(0.5, 1e-9));
  // As on any conveyor, friction takes as much as the load gains.
  CHECK_THAT(read(machine, "c.lost"), WithinRel(0.125, 1e-8));
  CHECK_THAT(read(machine, "motor.work"), WithinRel(0.25, 1e-8));
}

}  // namespace wheelwork::test
