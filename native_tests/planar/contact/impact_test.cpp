#include <catch2/generators/catch_generators.hpp>

#include "planar/contact/scenes.hpp"

namespace wheelwork::test {
namespace {

// Touching balls in a row, and `thrown` more that come at them from the left at 2 m/s.
ContactScene cradle(int count, int thrown, double restitution) {
  ContactScene scene(restitution, 0, 0);
  for (int i = 0; i < count; ++i)
    scene.body(numbered(i), disc(0.5), i < thrown ? i - 1 : i, 0, moving(i < thrown ? 2 : 0, 0));
  return scene;
}

}  // namespace

TEST_CASE("as many balls leave a cradle as came") {
  const auto [count, thrown] = GENERATE(std::pair(5, 1), std::pair(5, 2), std::pair(5, 3), std::pair(40, 7));
  Machine machine = cradle(count, thrown, 1).start();
  machine.advanceTo(2);
  for (int i = 0; i < count; ++i)
    CHECK_THAT(read(machine, numbered(i) + ".velocity.0"), WithinAbs(i < count - thrown ? 0 : 2, 1e-9));
}

TEST_CASE("each ball of a lossy cradle passes on (1 + e)/2 of its speed, and plastic ones move off together") {
  Machine lossy = cradle(5, 1, 0.8).start();
  CHECK_THAT(readAt(lossy, 2, "b4.velocity.0"), WithinRel(2 * std::pow(0.9, 4), 1e-9));
  Machine plastic = cradle(5, 1, 0).start();
  for (const char* path : {"b0.velocity.0", "b4.velocity.0"})
    CHECK_THAT(readAt(plastic, 2, path), WithinRel(0.4, 1e-9));
  CHECK_THAT(read(plastic, "c.lost"), WithinRel(2 - 0.4, 1e-9));
}

TEST_CASE("a long row of nearly plastic balls collapses, and keeps its momentum") {
  Machine machine = cradle(20, 1, 0.1).start();
  machine.advanceTo(3);
  double momentum = 0;
  for (int i = 0; i < 20; ++i) momentum += read(machine, numbered(i) + ".velocity.0");
  CHECK_THAT(momentum, WithinRel(2.0, 1e-9));
  CHECK(read(machine, "c.gap") > -1e-8);
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-8));
}

TEST_CASE("an impulse on the first ball of a cradle travels to the last") {
  Machine machine = cradle(4, 0, 1).start();
  machine.advanceTo(1);
  command(machine, "b0", R"({"impulse": [3, 0]})");
  CHECK_THAT(readAt(machine, 2, "b3.position.0"), WithinAbs(6, 1e-9));
  CHECK_THAT(read(machine, "b0.position.0"), WithinAbs(0, 1e-9));
  CHECK_THAT(read(machine, "energy.input"), WithinRel(4.5, 1e-12));
}

TEST_CASE("a cradle on rods swings on with one ball at a time") {
  ContactScene scene(1, 0);
  for (int i = 0; i < 5; ++i) {
    const double swing = i == 0 ? -0.5 : 0;
    scene.body(numbered(i), disc(0.05), 0.1 * i + std::sin(swing), -std::cos(swing));
    scene.document["elements"]["rod" + std::to_string(i)] = {
        {"kind", "rod"}, {"a", numbered(i)}, {"on_a", {0, 0}}, {"on_b", {0.1 * i, 0}}};
  }
  Machine machine = scene.start();
  // The series of a pendulum's period in its amplitude, to 2e-8.
  const double period = 2 * kPi / std::sqrt(kGravity) * (1 + 0.25 / 16 + 11 * 0.0625 / 3072 + 173 * 0.015625 / 737280);
  CHECK_THAT(readAt(machine, 10.5 * period, "b4.position.0"), WithinAbs(0.4 + std::sin(0.5), 1e-6));
  CHECK_THAT(read(machine, "b0.position.0"), WithinAbs(0, 1e-6));
  CHECK(read(machine, "c.stepped") == 0);
}

TEST_CASE("one ball strikes two at once as in Bernoulli's problem") {
  Machine machine = ContactScene(1, 0, 0)
                        .body("cue", disc(0.5), -3, 0, moving(5, 0))
                        .body("up", disc(0.5), 0, 0.5)
                        .body("down", disc(0.5), 0, -0.5)
                        .start();
  CHECK_THAT(readAt(machine, 1, "cue.velocity.0"), WithinAbs(-1, 1e-9));
  CHECK_THAT(read(machine, "up.velocity.1"), WithinAbs(std::sqrt(3), 1e-9));
  CHECK_THAT(read(machine, "down.velocity.1"), WithinAbs(-std::sqrt(3), 1e-9));
}

TEST_CASE("a ball bounces to rest in the sum of its flights, and each impact names its bodies") {
  Machine machine = ContactScene(0.8, 0).floor().body("ball", disc(0.1), 0.3, 1.1).start();
  const double fall = std::sqrt(2 / kGravity);
  machine.advanceTo(10);
  const std::vector<Json> impacts = drain(machine, "machine:impact", "c");
  CHECK_THAT(impacts[1]["at"].get<double>(), WithinRel(fall * 2.6, 1e-10));
  CHECK_THAT(impacts.back()["at"].get<double>(), WithinAbs(fall * 9, 2e-4));
  CHECK(impacts[0]["a"] == "floor");
  CHECK(impacts[0]["b"] == "ball");
  CHECK_THAT(impacts[0]["point"][0].get<double>(), WithinAbs(0.3, 1e-12));
  CHECK_THAT(impacts[0]["vector"][1].get<double>(), WithinRel(-1.8 * kGravity * fall, 1e-10));
  CHECK_THAT(read(machine, "c.lost"), WithinRel(kGravity, 1e-9));
  CHECK(read(machine, "c.stepped") == 0);
}

TEST_CASE("a rocking block keeps Housner's share of its speed at each impact") {
  const double tilt = 0.1;
  // It stands on its right corner, which is at the origin.
  Machine machine = ContactScene(0, 1).floor().body("b", rectangle(-0.2, 0, 0, 1), 0, 0, {{"angle", -tilt}}).start();
  machine.advanceTo(2);
  const double time = drain(machine, "machine:impact", "c").front()["at"];
  Machine again(machine.document());
  const double before = readAt(again, time - 1e-9, "b.speed");
  CHECK_THAT(readAt(again, time + 1e-9, "b.speed") / before, WithinRel(1 - 1.5 * 0.04 / 1.04, 1e-6));
}

TEST_CASE("nothing passes through a thin plate, however fast") {
  const std::string bullet = GENERATE(disc(0.002), block(0.004, 0.004));
  Machine machine = ContactScene(1, 0, 0)
                        .fixed("left", rectangle(-1.0005, -1, -1, 1))
                        .fixed("right", rectangle(1, -1, 1.0005, 1))
                        .body("bullet", bullet, 0, 0, moving(1000, 0))
                        .start();
  // It goes to and fro in 4 × 0.998 m.
  CHECK_THAT(readAt(machine, (25 * 3.992 + 0.5) / 1000, "bullet.position.0"), WithinAbs(0.5, 1e-7));
}

TEST_CASE("two fast balls that barely graze each other are deflected as the closed form says") {
  const double offset = 0.0199;
  Machine machine = ContactScene(1, 0, 0)
                        .body("fast", disc(0.01), -50, offset, moving(300, 0))
                        .body("still", disc(0.01), 0, 0)
                        .start();
  const double sine = offset / 0.02;
  CHECK_THAT(readAt(machine, 1, "still.velocity.1"), WithinRel(-300 * sine * std::sqrt(1 - sine * sine), 1e-7));
}

TEST_CASE("two squares that meet exactly corner on corner bounce, and keep their energy") {
  const double angle = GENERATE(0.0, kPi / 4, 0.3);
  const Vec2 way = polar(1, angle + kPi / 4);
  Json thrown = moving(-way.u, -way.v);
  thrown["angle"] = angle;
  Machine machine = ContactScene(1, 0, 0)
                        .body("a", block(1, 1), 0, 0, {{"angle", angle}})
                        .body("b", block(1, 1), 2 * way.u, 2 * way.v, thrown)
                        .start();
  for (int sample = 1; sample <= 300; ++sample) REQUIRE(readAt(machine, sample / 100.0, "c.gap") > -1e-6);
  CHECK(read(machine, "c.impacts") > 0);
  CHECK_THAT(read(machine, "energy.stored"), WithinRel(0.5, 1e-9));
  CHECK_THAT(read(machine, "a.velocity.0") + read(machine, "b.velocity.0"), WithinAbs(-way.u, 1e-12));
}

TEST_CASE("the gap is the distance between the nearest points, also where those are two corners") {
  CHECK_THAT(read(ContactScene(1, 0).fixed("a", block(2, 2)).body("b", block(2, 2), 5, 6).start(), "c.gap"),
             WithinRel(5.0, 1e-12));
  CHECK_THAT(read(ContactScene(1, 0).fixed("a", unionOf(block(4, 4), disc(1))).body("b", disc(0.2), 0.3, 0.4).start(),
                  "c.gap"),
             WithinRel(0.3, 1e-12));
}

TEST_CASE("a contact between outlines refuses what it cannot mean") {
  const auto refusalWith = [](const std::string& contact) {
    return refusalOf(R"("floor": {"kind": "body", "fixed": true, "outline": )" + rectangle(-5, -1, 5, 0) + R"(},
      "wall": {"kind": "body", "fixed": true, "outline": {"circle": 1, "at": [5, 0]}},
      "ball": {"kind": "body", "mass": 1, "position": [0, 1], "outline": {"circle": 0.5}},
      "sunk": {"kind": "body", "mass": 1, "position": [2, 0.4], "outline": {"circle": 0.5}},
      "bare": {"kind": "body", "mass": 1, "inertia": 1}, "c": {"kind": "contact", )" +
                     contact + "}");
  };
  CHECK_THAT(refusalWith(R"("friction": 1)"), ContainsSubstring("c.between: it is missing"));
  CHECK_THAT(refusalWith(R"("between": ["ball"])"), ContainsSubstring("two bodies or more"));
  CHECK_THAT(refusalWith(R"("between": ["floor", "bal"])"),
             ContainsSubstring("between.1") && ContainsSubstring("ball"));
  CHECK_THAT(refusalWith(R"("between": ["floor", 3])"), ContainsSubstring("between.1: 3 is not the name"));
  CHECK_THAT(refusalWith(R"("between": ["ground", "ball"])"), ContainsSubstring("ground has no outline"));
  CHECK_THAT(refusalWith(R"("between": ["floor", "bare"])"), ContainsSubstring("\"bare\" has no outline"));
  CHECK_THAT(refusalWith(R"("between": ["ball", "floor", "ball"])"), ContainsSubstring("twice"));
  CHECK_THAT(refusalWith(R"("between": ["floor", "wall"])"), ContainsSubstring("are fixed"));
  CHECK_THAT(refusalWith(R"("between": ["floor", "ball"], "tips": "ball")"),
             ContainsSubstring("c.tips: a contact has either"));
  CHECK_THAT(refusalWith(R"("between": ["floor", "sunk"])"),
             ContainsSubstring("floor and sunk overlap") && ContainsSubstring("0.1 m at [2,"));
  CHECK_THAT(
      refusalWith(R"("between": ["floor", "ball"]}, "d": {"kind": "contact", "between": ["wall", "ball", "floor"])"),
      ContainsSubstring("ball and floor meet in c already"));
}

}  // namespace wheelwork::test
