#include <cmath>

#include "driveline/restored.hpp"

namespace wheelwork::test {
namespace {

using Factors = std::array<double, 4>;
constexpr Factors kDry{10, 1.9, 1, 0.97};
constexpr Factors kSnow{5, 2, 0.3, 1};

double magic(const Factors& factors, double slip) {
  const auto [b, c, d, e] = factors;
  return d * std::sin(c * std::atan(b * slip - e * (b * slip - std::atan(b * slip))));
}

// One wheel under 400 kg. `changes` is merged over its elements.
Machine quarterCar(const std::string& changes, const Factors& factors = kDry) {
  Json elements = Json::parse(R"({"w": {"kind": "shaft", "inertia": 1}, "car": {"kind": "mass", "mass": 400},
                                  "t": {"kind": "tyre", "a": "w", "b": "car", "radius": 0.3, "load": 4000}})");
  elements["t"]["formula"] = factors;
  elements.merge_patch(Json::parse("{" + changes + "}"));
  return Machine(Json{{"format", 1}, {"elements", elements}});
}

std::string rigOf(double speed, double slip) {
  return R"("dc": {"kind": "drive", "on": "car", "speed": )" + Json(speed).dump() +
         R"(}, "dw": {"kind": "drive", "on": "w", "speed": )" + Json((speed + slip * std::abs(speed)) / 0.3).dump() +
         "}";
}

TEST_CASE("tyre: when steady it gives the Magic Formula, on both sides of the peak and in both directions") {
  for (const Factors& factors : {kDry, kSnow}) {
    for (const double speed : {20.0, -20.0, 0.2}) {
      for (const double slip : {-1.0, -0.05, 0.0, 0.001, 0.18, 3.0}) {
        CAPTURE(factors, speed, slip);
        Machine machine = quarterCar(rigOf(speed, slip), factors);
        CHECK_THAT(readAt(machine, 30, "t.force"), WithinAbs(4000 * magic(factors, slip), 1e-3));
        CHECK_THAT(read(machine, "t.slip"), WithinAbs(slip, 1e-12));
      }
    }
  }
}

TEST_CASE("tyre: a small force builds up over the relaxation length") {
  Machine machine = quarterCar(rigOf(10, 1e-4) + R"(, "t": {"relaxation": 1})");
  CHECK_THAT(readAt(machine, 0.1, "t.force"), WithinRel(4000 * magic(kDry, 1e-4) * (1 - std::exp(-1.0)), 0.01));
}

TEST_CASE("tyre: it pulls away from rest, and rolls through rest into reverse") {
  Machine machine = quarterCar(R"("m": {"kind": "torque", "on": "w", "torque": {"table": [[2, 300], [2, -300]]}})");
  const double acceleration = 1000 / (400 + 1 / 0.09);
  CHECK_THAT(readAt(machine, 1.9, "car.speed"), WithinRel(1.9 * acceleration, 1e-3));
  CHECK_THAT(read(machine, "t.force"), WithinRel(4000 * magic(kDry, read(machine, "t.slip")), 1e-3));
  machine.advanceTo(3.97);
  checkSnapshots(machine, 6, "car.speed");
  CHECK_THAT(read(machine, "car.speed"), WithinRel(-2 * acceleration, 1e-3));
}

TEST_CASE("tyre: locked, it stops the car in the sliding distance, and the rocking dies within a second") {
  for (const Factors& factors : {kDry, kSnow}) {
    Machine machine = quarterCar(
        R"("car": {"speed": 20}, "w": {"speed": 0}, "k": {"kind": "brake", "on": "w", "capacity": 5000})", factors);
    const double deceleration = 10 * magic(factors, 1);
    machine.advanceTo(1);
    checkSnapshots(machine, 20 / deceleration + 1, "car.position", 1e-6);
    CHECK_THAT(read(machine, "car.position"), WithinRel(200 / deceleration, 2e-3));
    CHECK_THAT(read(machine, "car.speed"), WithinAbs(0, 1e-3));
  }
}

TEST_CASE("tyre: it holds on a steep hill, also while its load shakes, and slides on one that passes its grip") {
  const std::string brake = R"(, "k": {"kind": "brake", "on": "w", "capacity": 5000})";
  Machine steep = quarterCar(R"("car": {"slope": "50 deg"})" + brake);
  const double settled = readAt(steep, 5, "car.position");
  CHECK_THAT(settled, WithinAbs(0, 0.05));
  CHECK_THAT(readAt(steep, 3600, "car.position"), WithinAbs(settled, 1e-9));
  CHECK_THAT(read(steep, "t.force"), WithinRel(400 * 9.81 * std::sin(50 * kPi / 180), 1e-7));

  Machine shaken = quarterCar(
      R"("car": {"slope": "10 deg"}, "t": {"load": {"sine": {"amplitude": 2000, "frequency": 3, "offset": 4000}}},
      "f": {"kind": "force", "on": "car", "force": {"sine": {"amplitude": 300, "frequency": 2}}})" +
      brake);
  const double early = readAt(shaken, 2, "car.position");
  CHECK_THAT(readAt(shaken, 12, "car.position"), WithinAbs(early, 1e-8));

  Machine icy = quarterCar(R"("car": {"slope": "30 deg"})" + brake, kSnow);
  CHECK_THAT(readAt(icy, 3, "car.acceleration"), WithinRel(10 * magic(kSnow, 1) - 9.81 / 2, 1e-5));
}

TEST_CASE("tyre: it gives nothing while lifted, and takes hold when its load comes") {
  Machine machine =
      quarterCar(R"("w": {"speed": 100}, "t": {"load": {"table": [[1, -500], [2, 0], [3, 0], [4, 4000]]}})");
  CHECK(readAt(machine, 3, "car.speed") == 0);
  CHECK(read(machine, "w.speed") == 100);
  machine.advanceTo(3.01);
  checkSnapshots(machine, 8, "car.speed");
  // The momentum about the road is kept.
  CHECK_THAT(read(machine, "car.speed"), WithinRel(100 / (400 * 0.3 + 1 / 0.3), 1e-4));
}

TEST_CASE("tyre: a load that beats against the rocking puts no energy in") {
  Machine machine = quarterCar(R"("car": {"speed": 1}, "w": {"speed": -20},
      "t": {"load": {"sine": {"amplitude": 6000, "frequency": 11, "offset": 3000}}})");
  double stored = read(machine, "energy.stored");
  double rise = 0;
  for (int step = 1; step <= 500; ++step) {
    const double now = readAt(machine, step / 500.0, "energy.stored");
    rise = std::max(rise, now - std::exchange(stored, now));
  }
  CHECK(rise < 1e-7);
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-6));
}

TEST_CASE("tyre: a car that is given a speed starts with its wheels rolling") {
  CHECK_THAT(read(quarterCar(R"("car": {"speed": 30})"), "w.speed"), WithinRel(100.0, 1e-14));
}

TEST_CASE("tyre: a formula whose force turns round is refused") {
  CHECK_THAT(messageOf([] { quarterCar("", {10, 2.3, 1, 0.9}); }),
             ContainsSubstring("t.formula") && ContainsSubstring("at most 2 "));
  CHECK_THAT(messageOf([] { quarterCar("", {10, 1.9, 1, 1.1}); }), ContainsSubstring("t.formula.3"));
  CHECK_NOTHROW(quarterCar("", {12, 2.3, 0.82, 1}));
}

}  // namespace
}  // namespace wheelwork::test
