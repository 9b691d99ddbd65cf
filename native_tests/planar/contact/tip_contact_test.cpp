#include <cmath>

#include "planar/contact/scenes.hpp"

namespace wheelwork::test {
namespace {

const std::string kFloor = "[[-50, 0], [50, 0]]";
const std::string kPoint = R"("mass": 1, "inertia": 1, "tips": [[0, 0]], )";

Machine onWalls(const std::string& walls, const std::string& body, const std::string& contact,
                const std::string& more = "") {
  return build(R"("floor": {"kind": "body", "fixed": true, "walls": )" + walls + R"(}, "ball": {"kind": "body", )" +
               body + R"(}, "c": {"kind": "contact", "tips": "ball", "walls": "floor", )" + contact + "}" + more);
}

}  // namespace

TEST_CASE("a ball bounces to rest in a finite time, and an elastic one for ever") {
  const double fall = std::sqrt(2 / kGravity);
  Machine ball = onWalls(kFloor, kPoint + R"("position": [0, 1])", R"("restitution": 0.9)");
  CHECK_THAT(readAt(ball, 1.9 * fall, "ball.position.1"), WithinAbs(0.81, 1e-12));
  CHECK(readAt(ball, 19 * fall - 1e-3, "ball.position.1") > 0);
  CHECK_THAT(readAt(ball, 19 * fall, "ball.velocity.1"), WithinAbs(0, 1e-12));
  CHECK_THAT(readAt(ball, 100, "ball.position.1"), WithinAbs(0, 1e-10));
  CHECK_THAT(read(ball, "c.lost"), WithinRel(kGravity, 1e-10));

  Machine elastic = onWalls(kFloor, kPoint + R"("position": [0, 1])", R"("restitution": 1)");
  CHECK_THAT(readAt(elastic, 2000 * fall, "ball.position.1"), WithinAbs(1, 1e-9));
  CHECK(elastic.state()["elements"]["c"]["impacts"] == 1000);
}

TEST_CASE("an elastic rattle of fifty thousand bounces a second comes to rest, and its energy is lost") {
  Machine machine = onWalls(kFloor, kPoint + R"("velocity": [0, 1.1e-4])", R"("restitution": 1)");
  CHECK(readAt(machine, 10, "c.impacts") < 100);
  CHECK_THAT(read(machine, "c.lost"), WithinRel(1.1e-4 * 1.1e-4 / 2, 1e-6));
}

TEST_CASE("two tips that land together make no spin") {
  Machine machine = onWalls(kFloor, R"("mass": 4, "inertia": 4, "position": [0, 1], "tips": [[0.7, 0], [-0.2, 0]])",
                            R"("restitution": 0.5)");
  CHECK_THAT(readAt(machine, 1.5 * std::sqrt(2 / kGravity), "ball.position.1"), WithinAbs(0.25, 1e-12));
  CHECK_THAT(read(machine, "ball.speed"), WithinAbs(0, 1e-12));
  const auto impacts = drain(machine, "machine:impact", "c");
  REQUIRE(impacts.size() == 2);
  CHECK_THAT(impacts[0]["impulse"].get<double>(), WithinRel(2.0 / 9 * 4 * 1.5 * std::sqrt(2 * kGravity), 1e-10));
}

TEST_CASE("friction stops a slider, holds it on a slope up to its angle, and lets it go beyond") {
  Machine slider = onWalls(kFloor, kPoint + R"("velocity": [3, 0])", R"("restitution": 0, "friction": 0.3)");
  CHECK_THAT(readAt(slider, 10, "ball.position.0"), WithinAbs(4.5 / 0.3 / kGravity, 1e-9));
  CHECK_THAT(read(slider, "c.lost"), WithinRel(4.5, 1e-10));

  const std::string slope = "[[-40, -30], [40, 30]]";
  Machine holds = onWalls(slope, kPoint + R"("angle": 0)", R"("friction": 0.751)");
  CHECK_THAT(readAt(holds, 100, "ball.position.0"), WithinAbs(0, 1e-9));
  Machine slides = onWalls(slope, kPoint + R"("angle": 0)", R"("friction": 0.5)");
  CHECK_THAT(readAt(slides, 2, "ball.velocity.0"), WithinRel(-0.8 * 2 * kGravity * (0.6 - 0.4), 1e-9));
}

TEST_CASE("an impact's friction is bounded by Coulomb's law") {
  for (const auto& [friction, after] : {std::pair{"0.1", 5 - 0.1 * 15}, std::pair{"0.9", 0.0}}) {
    Machine machine = onWalls(kFloor, kPoint + R"("velocity": [5, -10])",
                              R"("restitution": 0.5, "friction": )" + std::string(friction));
    CHECK_THAT(read(machine, "ball.velocity.0"), WithinAbs(after, 1e-12));
    CHECK_THAT(read(machine, "ball.velocity.1"), WithinAbs(5, 1e-12));
    CHECK(drain(machine, "machine:impact", "c").size() == 1);
  }
}

TEST_CASE("a slider leaves a dome at two thirds of its height") {
  const double start = 0.01;
  Machine machine = onWalls(R"([[-3, 0], {"through": [0, 3], "to": [3, 0]}])",
                            kPoint + R"("position": [0, 3], "velocity": [0.01, 0])", R"("restitution": 0)");
  // It leaves where v² = g·y, and then keeps its speed along x.
  const double height = 2 + start * start / (3 * kGravity);
  while (read(machine, "ball.position.1") > 0.5) machine.step(0.01);
  CHECK_THAT(read(machine, "ball.velocity.0"), WithinRel(std::sqrt(kGravity * height) * height / 3, 1e-7));
  CHECK(read(machine, "c.impacts") == 0);
}

TEST_CASE("a slider passes from a line to an arc, loops the loop and loses nothing") {
  Machine machine = onWalls(R"([[-9, 0], [0, 0], {"through": [1, 1], "to": [0, 2]}])",
                            kPoint + R"("position": [-1, 0], "velocity": [10, 0])", R"("restitution": 0)");
  CHECK_THAT(readAt(machine, 0.7, "ball.velocity.0"), WithinRel(-std::sqrt(100 - 4 * kGravity), 1e-7));
}

TEST_CASE("a wall stops a tip only between its ends, and only from its left") {
  Machine beside = onWalls("[[1, 0], [2, 0]]", kPoint + R"("position": [0.999, 1])", R"("restitution": 1)");
  CHECK_THAT(readAt(beside, 1, "ball.position.1"), WithinRel(1 - kGravity / 2, 1e-12));

  Machine fromBelow = onWalls(kFloor, kPoint + R"("position": [0, -1], "velocity": [0, 6])", R"("restitution": 0)");
  CHECK_THAT(readAt(fromBelow, 5, "ball.position.1"), WithinAbs(0, 1e-10));
  CHECK_THAT(read(fromBelow, "c.lost"), WithinRel(18 - kGravity, 1e-10));

  Machine offTheEnd = onWalls("[[-1, 0], [1, 0]]", kPoint + R"("velocity": [1, 0])", R"("restitution": 0)");
  CHECK_THAT(readAt(offTheEnd, 2, "ball.position.1"), WithinAbs(-kGravity / 2, 1e-4));
}

TEST_CASE("a rod that Painlevé's paradox leaves no force for takes an impact instead") {
  // A uniform rod of length 2 at 63°, sliding backward on a floor with μ > 4/3.
  Machine machine = onWalls(
      kFloor, R"("mass": 3, "inertia": 1, "tips": [[-0.45, -0.893]], "position": [0, 0.893], "velocity": [-4, 0])",
      R"("restitution": 0, "friction": 2)");
  // Angular momentum about the tip is kept, and the tip stops.
  CHECK_THAT(read(machine, "ball.speed"), WithinRel(3 * 4 * 0.893 / (1 + 3 * (0.45 * 0.45 + 0.893 * 0.893)), 1e-5));
  CHECK_THAT(readAt(machine, 0.2, "energy.residual"), WithinAbs(0, 1e-7));
}

TEST_CASE("a hinged body swings as a pendulum, and can stand for a shaft") {
  const std::string rod =
      R"("rod": {"kind": "body", "mass": 1, "inertia": 0.08333333333333333, "position": [0.5, 0], "pivot": [-0.5, 0]})";
  Machine free = build(rod);
  // A quarter period from 90° is K(1/√2)/ω, and K(1/√2) = Γ(1/4)²/(4√π).
  const double quarter = std::tgamma(0.25) * std::tgamma(0.25) / (4 * std::sqrt(kPi)) / std::sqrt(1.5 * kGravity);
  CHECK_THAT(readAt(free, 5 * quarter, "rod.angle"), WithinAbs(-kPi / 2, 1e-8));
  CHECK_THAT(read(free, "rod.velocity.0"), WithinRel(-std::sqrt(3 * kGravity) / 2, 1e-8));

  Machine held =
      build(rod + R"(, "s": {"kind": "shaft", "inertia": 1}, "m": {"kind": "mesh", "a": "s", "b": "rod", "ratio": 10},
                                 "k": {"kind": "brake", "on": "s", "capacity": 1})");
  CHECK_THAT(readAt(held, 1, "k.torque"), WithinRel(kGravity / 20, 1e-12));
}

TEST_CASE("a contact's force and impulse go back through a lossy gear train") {
  const std::string lever = R"("mass": 1, "inertia": 1, "pivot": [0, 0], "tips": [[2, 0]], "angle": 0.1)";
  Machine machine = onWalls(kFloor, lever, R"("restitution": 0.5)",
                            R"(, "s": {"kind": "shaft", "inertia": 1}, "t": {"kind": "torque", "on": "s", "torque": -3},
                                 "m": {"kind": "mesh", "a": "s", "b": "ball", "ratio": 2, "efficiency": 0.8})");
  const double acceleration = 3 * 2 * 0.8 / (1 + 4 * 0.8);
  const double landing = std::sqrt(0.2 / acceleration);
  CHECK_THAT(readAt(machine, landing + 1e-9, "s.speed"), WithinRel(2 * 0.5 * acceleration * landing, 1e-7));
  CHECK_THAT(readAt(machine, 10, "ball.angle"), WithinAbs(0, 1e-9));
  CHECK_THAT(read(machine, "energy.lost"), WithinRel(0.6, 1e-8));
}

TEST_CASE("a body takes forces and impulses as commands") {
  Machine machine = build(
      R"("b": {"kind": "body", "mass": 2, "inertia": 4}, "f": {"kind": "force", "on": "b", "force": [0, 19.62]})");
  command(machine, "b", R"({"impulse": [2, "4 N*s", 12]})");
  command(machine, "f", R"({"force": [{"table": [[0, 0], [1, 4]]}, 19.62]})");
  machine.advanceTo(1);
  CHECK_THAT(read(machine, "b.velocity.0"), WithinRel(2.0, 1e-13));
  CHECK(machine.state()["elements"]["b"]["position"][1] == 2);
  CHECK(read(machine, "b.speed") == 3);
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-11));
}

TEST_CASE("a tip on the wrong side of a closed chain is refused by name") {
  const auto refusal = [](const std::string& walls, const std::string& tip) {
    return messageOf(
        [&] { onWalls(walls, R"("mass": 1, "inertia": 1, "tips": [[0, 0], )" + tip + "]", R"("friction": 0)"); });
  };
  const std::string ring = R"([[1, 0], {"through": [0, 1], "to": [-1, 0]}, {"through": [0, -1], "to": [1, 0]}])";
  CHECK_THAT(refusal(ring, "[0.8, 0.8]"), ContainsSubstring("ball.tips.1") && ContainsSubstring("wrong side"));
  CHECK(refusal(ring, "[0.7, 0.7]") == "(nothing was thrown)");
  CHECK_THAT(refusal("[[1, -1], [-1, -1], [0, 1], [1, -1]]", "[5, 5]"), ContainsSubstring("ball.tips.0"));
  CHECK_THAT(refusal("[[0, 0], [0, 0]]", "[5, 5]"), ContainsSubstring("floor.walls.1"));
  CHECK_THAT(refusal(R"([[0, 0], {"through": [1, 1], "to": [2, 2]}])", "[5, 5]"), ContainsSubstring("in line"));
}

TEST_CASE("a lossless mesh carries the torque that a stop holds") {
  Machine machine = build(R"("lever": {"kind": "body", "mass": 1, "inertia": 0.01, "pivot": [0, 0], "tips": [[1, 0]]},
    "stop": {"kind": "body", "fixed": true, "walls": [[0, 0], [2, 0]]}, "c": {"kind": "contact", "tips": "lever", "walls": "stop"},
    "s": {"kind": "shaft", "inertia": 10}, "m": {"kind": "mesh", "a": "s", "b": "lever", "ratio": 2},
    "t": {"kind": "torque", "on": "s", "torque": -10})");
  CHECK_THAT(readAt(machine, 1, "m.torque"), WithinRel(-20.0, 1e-10));
}

TEST_CASE("a blow that drives a leaving tip back onto its wall takes no work from the contact") {
  Machine machine = build(R"("p": {"kind": "body", "mass": 1, "inertia": 1, "tips": [[0, 0]]},
    "floor": {"kind": "body", "fixed": true, "walls": [[-1, 0], [1, 0]]},
    "c": {"kind": "contact", "tips": "p", "walls": "floor", "restitution": 0})");
  command(machine, "p", R"({"impulse": [0, 2]})");
  command(machine, "p", R"({"impulse": [0, -5]})");
  // The second blow takes back the 2 J of the first, and the floor holds the rest of it at rest.
  CHECK_THAT(read(machine, "energy.input"), WithinAbs(0, 1e-12));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-12));
}

TEST_CASE("in an impact at two contacts, one that passes energy on does not spoil the ledger") {
  // A bead lies in a narrow groove. It strikes one side while it leaves the other, and both stop it.
  Machine machine = build(R"("bead": {"kind": "body", "mass": 1, "inertia": 1, "velocity": [-1, -1], "tips": [[0, 0]]},
    "left": {"kind": "body", "fixed": true, "walls": [[-0.1, 1], [0, 0]]},
    "right": {"kind": "body", "fixed": true, "walls": [[0, 0], [0.1, 1]]},
    "a": {"kind": "contact", "tips": "bead", "walls": "left", "restitution": 0},
    "b": {"kind": "contact", "tips": "bead", "walls": "right", "restitution": 0})");
  CHECK_THAT(read(machine, "energy.stored"), WithinAbs(0, 1e-12));
  CHECK_THAT(read(machine, "a.lost") + read(machine, "b.lost"), WithinRel(1.0, 1e-12));
}

TEST_CASE("a drive that starts to crush a resting body stops the run at once") {
  Machine machine =
      build(R"("lever": {"kind": "body", "mass": 1, "inertia": 0.01, "pivot": [-0.5, 0], "tips": [[0.5, 0]]},
    "floor": {"kind": "body", "fixed": true, "walls": [[0, 0], [2, 0]]}, "c": {"kind": "contact", "tips": "lever", "walls": "floor"},
    "press": {"kind": "drive", "on": "lever", "speed": {"table": [[1, 0], [2, -1]]}})");
  CHECK_THAT(messageOf<RunError>([&] { machine.advanceTo(1.01); }), ContainsSubstring("press"));
  CHECK(read(machine, "c.gap") > -1e-6);
}

TEST_CASE("tips times walls is limited over the whole machine") {
  Json document = parseDocument(
      documentOf(R"("comb": {"kind": "body", "mass": 1, "inertia": 1}, "floor": {"kind": "body", "fixed": true})"));
  for (int i = 0; i < 300; ++i) {
    document["elements"]["comb"]["tips"].push_back({i, 1});
    document["elements"]["floor"]["walls"].push_back({i, 0});
  }
  for (int i = 0; i < 1000; ++i)
    document["elements"]["c" + std::to_string(i)] = {{"kind", "contact"}, {"tips", "comb"}, {"walls", "floor"}};
  CHECK_THAT(messageOf([&] { Machine machine(document); }),
             ContainsSubstring(".tips: with this contact") && ContainsSubstring("1000000"));
}

}  // namespace wheelwork::test
