#include <catch2/generators/catch_generators.hpp>

#include "planar/contact/scenes.hpp"

namespace wheelwork::test {
namespace {

// Blocks of 0.2 × 0.1 m on a tray whose top is at y = 0. Exact events cannot afford so many points.
void addPyramid(ContactScene& scene, int base, const Json& more = Json::object()) {
  for (int row = 0, index = 0; row < base; ++row) {
    for (int i = 0; i < base - row; ++i)
      scene.body(numbered(index++), block(0.2, 0.1), 0.21 * (i - (base - row - 1) / 2.0), 0.05 + 0.1 * row, more);
  }
}

}  // namespace

TEST_CASE("dominoes all fall, lose energy all the way, and then cost no more steps") {
  Machine machine = dominoes(20).start();
  double last = read(machine, "energy.stored");
  for (int sample = 1; sample <= 400; ++sample) {
    const double stored = readAt(machine, sample / 200.0, "energy.stored");
    REQUIRE(stored <= std::exchange(last, stored) + 1e-6);
  }
  CHECK_THAT(read(machine, "b19.position.1"), WithinAbs(0.004, 1e-6));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-6));
  const double stepped = read(machine, "c.stepped");
  CHECK(stepped > 0.1);
  CHECK(readAt(machine, 1e6, "c.stepped") == stepped);
  const Json report = machine.report();
  CHECK(report["elements"]["c"]["stepped"] == stepped);
  CHECK_THAT(report["warnings"].dump(), ContainsSubstring("elements.c") && ContainsSubstring("time steps"));
}

TEST_CASE("under time steps a pyramid slides to rest as one block would") {
  ContactScene scene(0, 0.8);
  scene.body("tray", block(4, 0.1), 0, -0.05, moving(1, 0));
  addPyramid(scene, 10, moving(1, 0));
  scene.document["elements"]["floor"] = {
      {"kind", "body"}, {"fixed", true}, {"outline", Json::parse(rectangle(-9, -1, 9, -0.1))}};
  Machine machine =
      scene.with(R"("ice": {"kind": "contact", "between": ["floor", "tray"], "friction": 0.1, "restitution": 0})")
          .start();
  CHECK_THAT(readAt(machine, 0.25, "ice.force"), WithinRel(56 * kGravity, 1e-4));
  CHECK(read(machine, "c.stepped") > 0.2);
  CHECK_THAT(readAt(machine, 2, "b54.position.0"), WithinAbs(1 / (0.2 * kGravity), 1e-4));
  CHECK_THAT(read(machine, "b54.position.1"), WithinAbs(0.95, 1e-5));
  CHECK_THAT(read(machine, "ice.lost"), WithinRel(28.0, 1e-4));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-6));
}

TEST_CASE("under time steps a pyramid on a sprung tray swings with the period of their mass") {
  ContactScene scene(0, 0.8);
  scene.body("tray", block(4, 0.1), 0, -0.05);
  addPyramid(scene, 10);
  Machine machine = scene
                        .with(R"("guide": {"kind": "slider", "a": "tray", "at": [0, 0], "direction": [0, 1]},
                                  "spring": {"kind": "spring", "a": "guide", "b": "ground", "stiffness": 5600},
                                  "preload": {"kind": "force", "on": "guide", "force": 400})")
                        .start();
  const double amplitude = (56 * kGravity - 400) / 5600;
  // Forces that are held for a step h make the tray of mass m yield by h²/6m, which lowers the frequency by 0.2%.
  CHECK_THAT(readAt(machine, 0.5, "guide.position"), WithinAbs(amplitude * (std::cos(5) - 1), 0.01 * amplitude));
  CHECK(read(machine, "c.stepped") > 0.4);
  // It comes back in each swing, so the blocks do not sink in.
  CHECK(readAt(machine, kPi, "c.gap") > -5e-5);
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-6));
}

TEST_CASE("under time steps a brake holds a loaded tray, or lets it down, as its capacity says") {
  const double capacity = GENERATE(560.0, 500.0);
  ContactScene scene(0, 0.8);
  scene.body("tray", block(4, 0.1), 0, -0.05);
  addPyramid(scene, 10);
  scene.with(R"("guide": {"kind": "slider", "a": "tray", "at": [0, 0], "direction": [0, 1]})");
  scene.document["elements"]["brake"] = {{"kind", "brake"}, {"on", "guide"}, {"capacity", capacity}};
  Machine machine = scene.start();
  CHECK_THAT(readAt(machine, 0.3, "guide.speed"), WithinAbs(0.3 * std::min(capacity / 56 - kGravity, 0.0), 1e-4));
  CHECK(read(machine, "c.stepped") > 0);
  CHECK(read(machine, "c.gap") > -1e-5);
}

TEST_CASE("a snapshot that is taken within a time step goes on to the same bits") {
  Machine machine = dominoes(20).start();
  const double before = readAt(machine, 0.5, "c.stepped");
  REQUIRE(readAt(machine, 0.5101, "c.stepped") > before + 0.005);
  Machine restored = Machine::restore(machine.snapshot());
  CHECK(restored.state() == machine.state());
  for (Machine* one : {&machine, &restored}) one->advanceTo(2);
  CHECK(hashOf(restored) == hashOf(machine));
}

TEST_CASE("a drive that crushes a row of blocks stops the run when they close up, and names them") {
  ContactScene scene(0.3, 0.3);
  scene.floor().fixed("wall", rectangle(1, 0, 2, 1)).body("ram", block(0.2, 0.2), -0.1, 0.11);
  for (int i = 0; i < 4; ++i) scene.body(numbered(i), block(0.2, 0.2), 0.12 + 0.24 * i, 0.1);
  Machine machine = scene
                        .with(R"("guide": {"kind": "slider", "a": "ram", "at": [0, 0], "direction": [1, 0]},
                                  "press": {"kind": "drive", "on": "guide", "speed": 0.1})")
                        .start();
  CHECK_THAT(messageOf<RunError>([&] { machine.advanceTo(3); }),
             ContainsSubstring("press crushes") && ContainsSubstring("wall on b3"));
  CHECK_THAT(machine.time(), WithinAbs(2, 1e-3));
  CHECK(read(machine, "c.gap") > -1e-5);
}

TEST_CASE("equal boxes of tips and walls land corner on corner") {
  const std::string box =
      R"("kind": "body", "mass": 1, "inertia": 0.09, "tips": [[-0.5, -0.1], [-0.5, 0.1], [0.5, 0.1], [0.5, -0.1]],
                             "walls": [[-0.5, -0.1], [-0.5, 0.1], [0.5, 0.1], [0.5, -0.1], [-0.5, -0.1]])";
  const std::string law = R"("kind": "contact", "restitution": 0, "friction": 0.5)";
  Machine machine = build(R"("floor": {"kind": "body", "fixed": true, "walls": [[-50, 0], [50, 0]]},
    "low": {"position": [0, 0.11], )" +
                          box + R"(}, "high": {"position": [0, 0.32], )" + box + R"(},
    "base": {"tips": "low", "walls": "floor", )" +
                          law + R"(}, "down": {"tips": "high", "walls": "low", )" + law + R"(},
    "up": {"tips": "low", "walls": "high", )" +
                          law + "}");
  CHECK_THAT(readAt(machine, 2, "high.position.1"), WithinAbs(0.3, 1e-7));
  CHECK_THAT(read(machine, "energy.lost"), WithinRel(0.03 * kGravity, 1e-6));
  CHECK_THAT(read(machine, "base.force"), WithinRel(2 * kGravity, 1e-6));
}

}  // namespace wheelwork::test
