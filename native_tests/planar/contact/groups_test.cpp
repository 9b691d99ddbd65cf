#include <catch2/generators/catch_generators.hpp>

#include "planar/contact/scenes.hpp"

namespace wheelwork::test {
namespace {

double heightOfElasticBall(double drop, double time) {
  const double fall = std::sqrt(2 * drop / kGravity);
  const double fromTop = std::remainder(time, 2 * fall);
  return drop - kGravity * fromTop * fromTop / 2;
}

// A ball that rolls into a block at rest, and another that bounces far away.
ContactScene ballAndBlock() {
  ContactScene scene(0.5, 0.3);
  scene.floor().body("ball", disc(0.1), -3, 0.1, moving(2, 0, -20)).body("block", block(0.2, 0.4), 0, 0.2);
  return scene.body("far", disc(0.1), 9, 2);
}

}  // namespace

TEST_CASE("balls that bounce apart each keep their own closed form") {
  ContactScene scene(1, 0);
  scene.floor();
  for (int i = 0; i < 60; ++i) scene.body(numbered(i), disc(0.05), 0.2 * i, 0.55 + 0.013 * i);
  Machine machine = scene.start();
  machine.advanceTo(5);
  for (int i = 0; i < 60; ++i)
    CHECK_THAT(read(machine, numbered(i) + ".position.1"),
               WithinAbs(0.05 + heightOfElasticBall(0.5 + 0.013 * i, 5), 1e-9));
  const std::vector<Json> impacts = drain(machine, "machine:impact", "c");
  CHECK(std::ranges::is_sorted(impacts, {}, [](const Json& event) { return event["at"].get<double>(); }));
}

TEST_CASE("a gas of discs keeps its energy, and none overlaps another") {
  ContactScene scene(1, 0, 0);
  scene.fixed("box", unionOf(block(3, 3), block(2, 2)));
  double energy = 0;
  for (int i = 0; i < 25; ++i) {
    const Vec2 velocity = polar(1 + 0.1 * i, 2.4 * i);
    const int row = i / 5;
    energy += dot(velocity, velocity) / 2;
    scene.body(numbered(i), disc(0.08), 0.35 * (i % 5 - 2), 0.35 * (row - 2), moving(velocity.u, velocity.v));
  }
  Machine machine = scene.start();
  for (int sample = 1; sample <= 200; ++sample) REQUIRE(readAt(machine, sample / 100.0, "c.gap") > -1e-9);
  CHECK_THAT(read(machine, "energy.stored"), WithinRel(energy, 1e-10));
  CHECK(read(machine, "c.impacts") > 100);
}

TEST_CASE("a body at rest wakes when another arrives") {
  Machine machine = ContactScene(1, 0)
                        .floor()
                        .body("first", disc(0.1), -50, 0.1, moving(0.5, 0))
                        .body("second", disc(0.1), 0, 0.1)
                        .start();
  CHECK_THAT(readAt(machine, 50, "c.force"), WithinRel(2 * kGravity, 1e-10));
  CHECK_THAT(readAt(machine, 120, "second.position.0"), WithinAbs(10.2, 1e-8));
}

TEST_CASE("a body that falls for ever does not slow the run") {
  Machine machine = ContactScene(1, 0).floor().body("lost", block(0.1, 0.1), 200, 0).start();
  CHECK_THAT(readAt(machine, 1e5, "lost.position.1"), WithinRel(-kGravity * 1e10 / 2, 1e-12));
}

TEST_CASE("groups reach the same bits however they are stepped, read, saved or commanded") {
  const ContactScene scene = ballAndBlock();
  Machine stepped = scene.start();
  std::string snapshot;
  for (int frame = 1; frame <= 180; ++frame) {
    stepped.step(1.0 / 60);
    stepped.state();
    if (frame == 30) command(stepped, "far", R"({"impulse": [-4, 0]})");
    if (frame == 85) snapshot = stepped.snapshot();
  }
  Machine replayed(stepped.document());
  Machine restored = Machine::restore(snapshot);
  for (Machine* other : {&replayed, &restored}) {
    other->advanceTo(3);
    CHECK(hashOf(*other) == hashOf(stepped));
  }
}

TEST_CASE("a snapshot from another build goes on from the bodies' places and speeds") {
  Machine machine = ballAndBlock().start();
  machine.advanceTo(1);
  Json snapshot = Json::parse(machine.snapshot());
  snapshot.erase("exact");
  Machine restored = Machine::restore(snapshot.dump());
  for (const char* path : {"block.position.0", "far.position.1", "c.lost", "c.impacts"})
    CHECK_THAT(readAt(restored, 1.5, path), WithinAbs(readAt(machine, 1.5, path), 1e-8));
}

TEST_CASE("formulas and rules see a body that would otherwise step apart") {
  const std::string path = GENERATE("ball.position.1", "c.lost", "c.force", "energy.lost");
  const bool isLive = GENERATE(false, true);
  ContactScene scene(0.5, 0);
  scene.floor().body("ball", disc(0.1), 0, 1.1).with(R"("probe": {"kind": "signal", "value": 0})");
  if (!isLive) scene.document["elements"]["probe"]["value"] = "=" + path;
  Machine machine = scene.start();
  machine.advanceTo(0.5);
  if (isLive) command(machine, "probe", R"({"value": "=)" + path + "\"}");
  const double expected = path == "ball.position.1" ? 0.1 : kGravity;
  CHECK_THAT(readAt(machine, 3, "probe.value"), WithinRel(expected, 1e-8));
  Machine replayed(machine.document());
  replayed.advanceTo(3);
  CHECK(hashOf(replayed) == hashOf(machine));
}

TEST_CASE("a rule kicks a ball each time that it falls below a height") {
  Machine machine = ContactScene(0, 0)
                        .floor()
                        .body("ball", disc(0.1), 0, 2)
                        .with(R"("juggler": {"kind": "rule", "when": "=ball.position.1 < 1 m",
                                 "commands": [{"element": "ball", "command": {"impulse": [0, 8.85889383614004]}}]})")
                        .start();
  // The kick is twice the speed after a fall of 1 m.
  CHECK_THAT(readAt(machine, 4, "ball.position.1"), WithinAbs(1 + heightOfElasticBall(1, 4), 1e-7));
}

TEST_CASE("a formula that pushes on what its own contact force comes from is refused, although nothing touches yet") {
  ContactScene scene(0, 0);
  scene.floor()
      .body("a", disc(0.1), 0, 5)
      .body("b", disc(0.1), 3, 5)
      .with(R"("push": {"kind": "force", "on": "b", "force": [0, "=c.force"]})");
  CHECK_THAT(messageOf([&] { scene.start(); }), ContainsSubstring("lag"));
}

TEST_CASE("an assembly's contact names its own bodies") {
  Machine machine(R"({"format": 1, "assemblies": {"drop": {"ports": ["onto"], "elements": {
      "ball": {"kind": "body", "mass": 2, "position": [0, 1], "outline": {"circle": 0.1}},
      "c": {"kind": "contact", "between": ["onto", "ball"], "restitution": 0}}}},
    "elements": {"floor": {"kind": "body", "fixed": true, "outline": {"circle": 0.5}},
                 "one": {"kind": "assembly", "use": "drop", "ports": {"onto": "floor"}}}})");
  CHECK_THAT(readAt(machine, 1, "one.c.lost"), WithinRel(2 * kGravity * 0.4, 1e-9));
}

}  // namespace wheelwork::test
