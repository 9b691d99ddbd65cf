// The files in stored/ are never written again: each version must open them as they are.
#include <cmath>
#include <fstream>
#include <sstream>

#include "machines.hpp"

namespace wheelwork::test {
namespace {

std::string stored(const std::string& name) {
  const std::ifstream file(WHEELWORK_STORED "/" + name, std::ios::binary);
  REQUIRE(file.is_open());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void checkDrivelineAt2Seconds(const Machine& machine) {
  // The sled and its drum weigh as 5 kg, so 10 N bring them to the stop after 1 s.
  CHECK_THAT(read(machine, "drum.angle"), WithinRel(10.0, 1e-8));
  CHECK_THAT(read(machine, "ends.lost"), WithinRel(10.0, 1e-8));
  // The motor's time constant is J·R/k² = 4 s.
  CHECK_THAT(read(machine, "pulley.speed"), WithinRel(60 * (1 - std::exp(-0.5)), 1e-8));
  CHECK_THAT(std::tan(read(machine, "tail.angle")), WithinRel(std::tan(1.0) / std::cos(kPi / 6), 1e-8));
  CHECK_THAT(read(machine, "slow.out.angle"), WithinRel(-1.0 / 3, 1e-8));
  CHECK_THAT(read(machine, "fluid.torque"), WithinRel(200.0, 1e-8));
  CHECK_THAT(read(machine, "tyre.force"), WithinRel(4000 * std::sin(1.9 * kPi / 4), 1e-6));
}

void checkSignalsAt2Seconds(const Machine& machine) {
  CHECK_THAT(read(machine, "late.value"), WithinRel(1 - std::exp(-4), 1e-8));
  CHECK_THAT(read(machine, "area.value"), WithinRel(4.0, 1e-8));
  CHECK_THAT(read(machine, "control.value"), WithinRel(2.0 + 3 * 2, 1e-8));
  CHECK_THAT(read(machine, "fan.speed"), WithinRel(4 * 0.5, 1e-8));
}

void checkMechanismsAt2Seconds(const Machine& machine) {
  const double rise = 0.1 * std::sin(4.0);
  CHECK_THAT(read(machine, "piston.position.0"), WithinRel(0.1 * std::cos(4.0) + std::sqrt(0.09 - rise * rise), 1e-8));
  CHECK_THAT(read(machine, "bob.position.1"), WithinRel(-0.0981 * (1 - std::cos(20.0)), 1e-6));
  // A disc that is thrown without spin rolls on at two thirds of its speed, and has lost a third of its energy.
  CHECK_THAT(read(machine, "disc.velocity.0"), WithinRel(2.0, 1e-8));
  CHECK_THAT(read(machine, "rolling.lost"), WithinRel(2700 * 0.01 * kPi * 0.01 * 9 / 6, 1e-7));
  // The cam has turned by 144°, into its dwell.
  CHECK_THAT(read(machine, "guide.position"), WithinRel(0.012, 1e-6));
}

}  // namespace

TEST_CASE("a stored document and snapshot of 0.2.0 keep the meaning of its new kinds", "[stored]") {
  const bool isSnapshot = GENERATE(false, true);
  Machine machine =
      isSnapshot ? Machine::restore(stored("0.2.0/snapshot.json")) : Machine(stored("0.2.0/document.json"));
  CHECK(machine.time() == (isSnapshot ? 0.75 : 0));
  CHECK_THAT(readAt(machine, 0.9, "stairs.value"), WithinRel(2 * 2.0 / 3, 1e-8));
  machine.advanceTo(2);
  checkDrivelineAt2Seconds(machine);
  checkSignalsAt2Seconds(machine);
  checkMechanismsAt2Seconds(machine);
}

TEST_CASE("a stored document keeps its meaning", "[stored]") {
  Machine machine(stored("document.json"));
  CHECK_THAT(readAt(machine, 1, "slow.speed"), WithinRel(0.5 * 50 / 0.6, 1e-9));
  CHECK_THAT(readAt(machine, 2, "slow.speed"), WithinRel(750 * kRpm, 1e-9));
  CHECK_THAT(read(machine, "wheel.speed"), WithinRel(-4 / (0.1 + 0.9 / 9) / 3, 1e-9));
  CHECK_THAT(read(machine, "rotor.speed"), WithinRel(10 * (1 - std::exp(-2)), 1e-8));
  CHECK_THAT(read(machine, "table.angle"), WithinRel(4.0, 1e-8));
}

TEST_CASE("a stored snapshot in mid-shift finishes the shift", "[stored]") {
  Machine machine = Machine::restore(stored("snapshot-mid-shift.json"));
  CHECK(machine.state()["models"]["gearbox"]["phase"] == "sync");
  CHECK(read(machine, "gearbox.slip") != 0);
  const double output = read(machine, "Shaft_Out.speed");
  // With the clutch open, the car has only rolled on since it ran at 2500 rpm in first.
  CHECK_THAT(output, WithinRel(2500 * kRpm * 15 / 50, 0.1));
  machine.advanceTo(3);
  CHECK(drain(machine, "machine:shift", "gearbox").at(0)["ok"] == true);
  CHECK_THAT(read(machine, "flywheel.speed") / read(machine, "Shaft_Out.speed"), WithinRel(43.0 / 22, 1e-9));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-3));
}

TEST_CASE("a stored snapshot in mid-contact slides and bounces to rest", "[stored]") {
  Machine machine = Machine::restore(stored("snapshot-mid-contact.json"));
  CHECK_THAT(read(machine, "block.velocity.0"), WithinRel(3 - 0.25 * 9.81 * 0.5, 1e-8));
  CHECK_THAT(readAt(machine, 1.5 * std::sqrt(2 / 9.81), "ball.position.1"), WithinRel(0.25, 1e-8));
  CHECK_THAT(readAt(machine, 3, "block.position.0"), WithinRel(9 / (2 * 0.25 * 9.81), 1e-7));
  CHECK_THAT(read(machine, "energy.lost"), WithinRel(9 + 9.81, 1e-7));
}

TEST_CASE("a stored snapshot of a clock goes on beating seconds", "[stored]") {
  Machine machine = Machine::restore(stored("snapshot-clock.json"));
  const double beats = read(machine, "escapement.beats");
  const double wheel = read(machine, "escape.angle");
  CHECK_THAT(beats, WithinAbs(10.5, 1));
  CHECK(readAt(machine, 30.5, "escapement.beats") == beats + 20);
  CHECK_THAT(read(machine, "escape.angle") - wheel, WithinAbs(-20 * kPi / 30, 0.01));
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-7));
}

TEST_CASE("a stored snapshot of an arm keeps its angular momentum", "[stored]") {
  Machine machine = Machine::restore(stored("snapshot-arm.json"));
  for (const double time : {0.75, 3.0}) {
    // Point masses of 2 and 1 kg on links of 1 and 0.5 m, which started straight at 1 rad/s.
    const double bend = std::cos(readAt(machine, time, "arm.angles.1"));
    const double momentum =
        (3.25 + bend) * read(machine, "arm.speeds.0") + (0.25 + 0.5 * bend) * read(machine, "arm.speeds.1");
    CHECK_THAT(momentum, WithinRel(4.25, 1e-8));
    CHECK_THAT(read(machine, "motor.spin"), WithinRel(0.5 / 0.01 * time, 1e-9));
  }
}

TEST_CASE("a stored gear table carries its load", "[stored]") {
  Json document = parseDocument(stored("gear-pair.json"));
  document["elements"]["pair"]["table"] = parseDocument(stored("gear-table.json"));
  Machine machine(document);
  CHECK_THAT(std::abs(readAt(machine, 0.02, "hold.torque")), WithinRel(150.0 * 40 / 25, 0.01));
  // Steel teeth have a stiffness of 10 to 25 N/mm per µm, with one pair in contact or two.
  const double baseRadius = 0.0375 * std::cos(kPi / 9);
  const double stiffness = 150 / baseRadius / (read(machine, "pinion.angle") * baseRadius) / 0.02;
  CHECK(stiffness > 10e9);
  CHECK(stiffness < 25e9);
}

}  // namespace wheelwork::test
