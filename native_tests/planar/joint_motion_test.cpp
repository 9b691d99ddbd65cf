#include <array>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "driveline/restored.hpp"
#include "planar/linkages.hpp"

namespace wheelwork::test {
namespace {

const std::string kMotorOnO = R"(, "motor": {"kind": "drive", "on": "o", "speed": 2})";

// A crank of 0.1 m and a rod of 0.35 m, from the outer dead centre.
const std::string kSliderCrank = R"(
  "crank": {"kind": "body", "mass": 1, "inertia": 0.02}, "piston": {"kind": "body", "mass": 3, "inertia": 0, "position": [0.45, 0]},
  "o": {"kind": "pin", "a": "crank", "at": [0, 0]}, "link": {"kind": "rod", "a": "piston", "b": "crank", "ends": [[0.45, 0], [0.1, 0]]},
  "bore": {"kind": "slider", "a": "piston", "on_a": [0, 0], "on_b": [0, 0], "direction": [2, 0]})";

double pistonPlace(double angle) {
  return 0.1 * std::cos(angle) + std::sqrt(0.35 * 0.35 - std::pow(0.1 * std::sin(angle), 2));
}

// Lagrange's equations of two uniform bars, of 2 kg and 1 m and of 1 kg and 0.7 m, by the classical Runge-Kutta method.
std::array<double, 4> doublePendulumAt(double time) {
  using State = std::array<double, 4>;
  const auto rates = [](const State& s) -> State {
    const double coupling = 0.35 * std::cos(s[0] - s[1]);
    const double swing = 0.35 * std::sin(s[0] - s[1]);
    const double first = -swing * s[3] * s[3] - 2 * 9.81 * std::cos(s[0]);
    const double second = swing * s[2] * s[2] - 0.35 * 9.81 * std::cos(s[1]);
    const double upper = 2.0 / 3 + 1;
    const double lower = 0.49 / 3;
    const double determinant = upper * lower - coupling * coupling;
    return {s[2], s[3], (lower * first - coupling * second) / determinant,
            (upper * second - coupling * first) / determinant};
  };
  const auto moved = [](State s, const State& rate, double h) {
    for (std::size_t i = 0; i < 4; ++i) s[i] += h * rate[i];
    return s;
  };
  State s{};
  const double h = time / 20000;
  for (int step = 0; step < 20000; ++step) {
    const State k1 = rates(s);
    const State k2 = rates(moved(s, k1, h / 2));
    const State k3 = rates(moved(s, k2, h / 2));
    const State k4 = rates(moved(s, k3, h));
    s = moved(moved(moved(moved(s, k1, h / 6), k2, h / 3), k3, h / 3), k4, h / 6);
  }
  return s;
}

const std::string kDoublePendulum = R"(
  "upper": {"kind": "body", "mass": 2, "inertia": 0.16666666666666666, "position": [0.5, 0]},
  "lower": {"kind": "body", "mass": 1, "inertia": 0.04083333333333333, "position": [1.35, 0]},
  "top": {"kind": "pin", "a": "upper", "at": [0, 0]}, "elbow": {"kind": "pin", "a": "lower", "b": "upper", "at": [1, 0]})";

}  // namespace

TEST_CASE("a double pendulum follows Lagrange's equations, and keeps its energy through chaos") {
  Machine machine = build(kDoublePendulum);
  CHECK(machine.report()["freedoms"] == 2);
  const std::array<double, 4> expected = doublePendulumAt(2);
  CHECK_THAT(readAt(machine, 2, "top.angle"), WithinAbs(expected[0], 1e-8));
  CHECK_THAT(read(machine, "elbow.angle"), WithinAbs(expected[1] - expected[0], 1e-8));
  checkSnapshots(machine, 3, "elbow.angle");
  CHECK_THAT(readAt(machine, 60, "energy.residual"), WithinAbs(0, 1e-6));
  CHECK_THAT(read(machine, "elbow.gap"), WithinAbs(0, 1e-9));
}

TEST_CASE("a crank-rocker stays on its branch, and on the closed form") {
  const double side = GENERATE(1.0, -1.0);
  Machine machine = build(kCrankRocker.elements(0, side * 0.9, kPi - side * 1.4) + kMotorOnO);
  for (const double time : {0.0, 0.4, 1.7, 2.9, 200.1})
    CHECK_THAT(readAt(machine, time, "r.angle"), WithinAbs(kCrankRocker.rockerAngle(2 * time, side), 1e-9));
  CHECK_THAT(read(machine, "o.angle"), WithinAbs(400.2, 1e-12));
}

TEST_CASE("a crank-rocker does not drift in a day", "[.long]") {
  Machine machine = build(kCrankRocker.elements(0, 0.9, 1.7) + kMotorOnO);
  CHECK_THAT(readAt(machine, 86400, "r.angle"), WithinAbs(kCrankRocker.rockerAngle(2 * 86400), 1e-9));
  CHECK_THAT(read(machine, "q.gap"), WithinAbs(0, 1e-9));
}

TEST_CASE("a piston follows the slider-crank's closed form, and its inertia loads the motor") {
  Machine machine = buildWithoutGravity(kSliderCrank + kMotorOnO);
  for (const double time : {0.3, 1.1, 2.6}) {
    const double angle = 2 * time;
    CHECK_THAT(readAt(machine, time, "bore.position"), WithinAbs(pistonPlace(angle), 1e-10));
    // At a steady speed the motor's torque is m·x'·x''·ω², with the derivatives by the angle.
    const double h = 1e-4;
    const double slope = (pistonPlace(angle + h) - pistonPlace(angle - h)) / (2 * h);
    const double bend = (pistonPlace(angle + h) - 2 * pistonPlace(angle) + pistonPlace(angle - h)) / (h * h);
    CHECK_THAT(read(machine, "motor.torque"), WithinAbs(3 * slope * bend * 4, 1e-7));
  }
}

TEST_CASE("a bead on a turning rod runs out as cosh, and the rod gives it the Coriolis force") {
  Machine machine = buildWithoutGravity(R"(
    "bar": {"kind": "body", "mass": 1, "inertia": 1}, "bead": {"kind": "body", "mass": 0.5, "inertia": 0.1, "position": [0.2, 0]},
    "o": {"kind": "pin", "a": "bar", "at": [0, 0]},
    "guide": {"kind": "slider", "a": "bead", "b": "bar", "on_a": [0, 0], "on_b": [0, 0]})" +
                                        kMotorOnO);
  CHECK_THAT(readAt(machine, 1, "guide.position"), WithinAbs(0.2 * std::cosh(2), 1e-9));
  const double coriolis = 2 * 0.5 * 2 * 0.4 * std::sinh(2);
  CHECK_THAT(read(machine, "guide.force.0"), WithinAbs(-coriolis * std::sin(2), 1e-8));
  CHECK_THAT(read(machine, "guide.force.1"), WithinAbs(coriolis * std::cos(2), 1e-8));
  CHECK_THAT(read(machine, "bead.angle"), WithinAbs(2, 1e-10));
}

TEST_CASE("a point mass on a pin swings as a simple pendulum") {
  Machine machine =
      build(R"("bob": {"kind": "body", "mass": 3, "inertia": 0, "centre": [2, 0], "points": {"tip": [2, 0]}},
                             "o": {"kind": "pin", "a": "bob", "at": [0, 0]})");
  // From the level, a quarter period is K(1/√2)·√(L/g).
  machine.advanceTo(1.8540746773013719 * std::sqrt(2 / 9.81));
  CHECK_THAT(read(machine, "bob.points.tip.position.1"), WithinAbs(-2, 1e-9));
  CHECK_THAT(read(machine, "bob.points.tip.velocity.0"), WithinAbs(-std::sqrt(4 * 9.81), 1e-8));
  CHECK_THAT(read(machine, "bob.points.tip.acceleration.1"), WithinAbs(2 * 9.81, 1e-7));
  CHECK_THAT(read(machine, "o.force.1"), WithinAbs(9 * 9.81, 1e-7));
  CHECK_THAT(read(machine, "bob.position.0"), WithinAbs(0, 1e-9));
}

TEST_CASE("a parallelogram passes its flat positions, even with a redundant crank") {
  const bool isRedundant = GENERATE(false, true);
  Machine machine = build(FourBar{0.4, 1, 0.4, 1}.elements(1, 0, 1) + kMotorOnO +
                          (isRedundant ? R"(,
    "third": {"kind": "rod", "a": "coupler", "on_a": [0.3, 0.5], "on_b": [0.3, 0.5], "length": 0.4})"
                                       : ""));
  CHECK(machine.report()["freedoms"] == 1);
  CHECK_THAT(readAt(machine, 30, "rocker.angle"), WithinAbs(61, 1e-8));
  CHECK_THAT(read(machine, "coupler.angle"), WithinAbs(0, 1e-8));
  // The manual allows a millionth of the bars' energy for each of the 19 passages.
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 19e-6 * 0.4));
}

TEST_CASE("a heavy flywheel carries light bars through their flat position") {
  const FourBar bars{0.3, 0.6, 0.7, 1};
  const double inertia = GENERATE(1e3, 1e6);
  Machine machine =
      build(bars.elements(0, 1.1, 2.2) + R"(, "flywheel": {"kind": "shaft", "speed": 10, "inertia": )" +
            textOf(inertia) + R"(}, "coupling": {"kind": "mesh", "a": "flywheel", "b": "o", "ratio": 1})");
  const double crank = readAt(machine, 2.6, "o.angle");
  CHECK_THAT(crank, WithinAbs(26, 0.01));
  CHECK_THAT(read(machine, "r.angle"), WithinAbs(bars.rockerAngle(crank), 1e-7));
}

// With 0.3 + 1 = 0.6 + 0.7, all four bars are in line once a turn. A smooth motion changes the elbow's side there.
TEST_CASE("a change-point four-bar goes smoothly through its flat position") {
  const FourBar bars{0.3, 0.6, 0.7, 1};
  const bool isDriven = GENERATE(true, false);
  std::string elements = bars.elements(0, 1.1, 2.2) + (isDriven ? kMotorOnO : "");
  if (!isDriven) elements.insert(elements.find(R"("hold")"), R"("speed": 25, )");
  Machine machine = build(elements);
  for (int sample = 1; sample <= 40; ++sample) {
    const double crank = readAt(machine, sample * (isDriven ? 0.77 : 0.11), "o.angle");
    const double side = static_cast<int>(std::floor((crank + kPi) / (2 * kPi))) % 2 == 0 ? 1 : -1;
    CHECK_THAT(read(machine, "r.angle"), WithinAbs(bars.rockerAngle(crank, side), 1e-7));
  }
  CHECK(read(machine, "o.angle") > 12 * kPi);
  CHECK_THAT(read(machine, "energy.residual"), WithinAbs(0, 1e-4));
}

// Hairer and Wanner, Solving Ordinary Differential Equations II, VII.7.
TEST_CASE("Andrews' squeezer reaches the published solution") {
  Machine machine = buildWithoutGravity(R"(
    "k1": {"kind": "body", "mass": 0.04325, "inertia": 2.194e-6, "centre": [0.00092, 0], "angle": -0.0617138900142764, "hold": true},
    "k2": {"kind": "body", "mass": 0.00365, "inertia": 4.41e-7, "centre": [-0.0115, 0]},
    "k3": {"kind": "body", "mass": 0.02373, "inertia": 5.255e-6, "centre": [0.01043, -0.01874], "angle": 0.5},
    "k4": {"kind": "body", "mass": 0.00706, "inertia": 5.667e-7, "centre": [0, -0.00579], "angle": 0.7},
    "k5": {"kind": "body", "mass": 0.0705, "inertia": 1.169e-5, "centre": [0.02308, 0.00916], "angle": 0.5},
    "k6": {"kind": "body", "mass": 0.00706, "inertia": 5.667e-7, "centre": [0.00579, 0], "angle": 1},
    "k7": {"kind": "body", "mass": 0.05498, "inertia": 1.912e-5, "centre": [-0.00449, -0.01228], "angle": 1.2},
    "O": {"kind": "pin", "a": "k1", "on_a": [0, 0], "on_b": [0, 0]},
    "P": {"kind": "pin", "a": "k2", "b": "k1", "on_a": [0, 0], "on_b": [0.007, 0]},
    "B": {"kind": "pin", "a": "k3", "on_a": [0, 0], "on_b": [-0.03635, 0.03273]},
    "A5": {"kind": "pin", "a": "k5", "on_a": [0, 0], "on_b": [-0.06934, -0.00227]},
    "A7": {"kind": "pin", "a": "k7", "on_a": [0, 0], "on_b": [-0.06934, -0.00227]},
    "E3": {"kind": "pin", "a": "k3", "b": "k2", "on_a": [0, -0.035], "on_b": [-0.028, 0]},
    "E4": {"kind": "pin", "a": "k4", "b": "k2", "on_a": [0, -0.02], "on_b": [-0.028, 0]},
    "E6": {"kind": "pin", "a": "k6", "b": "k2", "on_a": [0.02, 0], "on_b": [-0.028, 0]},
    "G": {"kind": "pin", "a": "k4", "b": "k5", "on_a": [0, 0], "on_b": [0.04, 0]},
    "H": {"kind": "pin", "a": "k6", "b": "k7", "on_a": [0, 0], "on_b": [0, -0.04]},
    "spring": {"kind": "coil", "a": "k3", "on_a": [0.02, -0.018], "on_b": [0.014, 0.072], "stiffness": 4530, "length": 0.07785},
    "motor": {"kind": "torque", "on": "O", "torque": 0.033})");
  CHECK(machine.report()["freedoms"] == 1);
  CHECK_THAT(read(machine, "k3.angle"), WithinAbs(0.455279819163070, 1e-12));
  CHECK_THAT(readAt(machine, 0.03, "O.angle"), WithinAbs(15.8107711962990, 1e-7));
  CHECK_THAT(read(machine, "O.speed"), WithinAbs(1139.92030215121, 1e-4));
}

TEST_CASE("redundant joints share a load as equal springs would") {
  // A beam on three hangers of equal stiffness: the shares are 1/3 + e·x/Σx², for the load's offset e.
  Machine machine = build(R"("beam": {"kind": "body", "mass": 30, "inertia": 4, "centre": [0.2, 0]},
    "left": {"kind": "rod", "a": "beam", "ends": [[-1, 0], [-1, 1]]}, "middle": {"kind": "rod", "a": "beam", "ends": [[0, 0], [0, 1]]},
    "right": {"kind": "rod", "a": "beam", "ends": [[1, 0], [1, 1]]})");
  CHECK(machine.report()["freedoms"] == 1);
  CHECK_THAT(readAt(machine, 1, "left.tension"), WithinRel(30 * 9.81 * (1.0 / 3 - 0.1), 1e-6));
  CHECK_THAT(read(machine, "middle.tension"), WithinRel(10 * 9.81, 1e-6));
  CHECK_THAT(read(machine, "right.tension"), WithinRel(30 * 9.81 * (1.0 / 3 + 0.1), 1e-6));
}

TEST_CASE("a light link carries a load a billion times its mass") {
  Machine machine = build(R"("load": {"kind": "body", "mass": 1e5, "inertia": 1, "position": [2, 0]},
    "link": {"kind": "body", "mass": 1e-4, "inertia": 1e-5, "position": [1, 0]},
    "o": {"kind": "pin", "a": "link", "at": [0, 0]}, "end": {"kind": "pin", "a": "load", "b": "link", "at": [2, 0]})");
  CHECK(machine.report()["freedoms"] == 2);
  CHECK_THAT(readAt(machine, 1.8540746773013719 * std::sqrt(2 / 9.81), "o.angle"), WithinAbs(-kPi / 2, 1e-8));
  CHECK_THAT(read(machine, "o.force.1"), WithinRel(3e5 * 9.81, 1e-8));
}

TEST_CASE("a linkage's run does not depend on how it is stepped or read") {
  Machine whole = build(kDoublePendulum);
  Machine stepped = build(kDoublePendulum);
  whole.advanceTo(2);
  for (int frame = 1; frame <= 120; ++frame) {
    stepped.advanceTo(frame / 60.0);
    stepped.state();
  }
  CHECK(hashOf(stepped) == hashOf(whole));
}

TEST_CASE("a drive that forces a linkage past its reach stops the run there, and names the joints") {
  const FourBar bars{0.5, 0.6, 0.6, 1};
  Machine machine = build(bars.elements(0, 1, 2) + kMotorOnO);
  const std::string message = messageOf<RunError>([&] { machine.advanceTo(5); });
  CHECK_THAT(message, ContainsSubstring("motor forces the linkage past its reach") && ContainsSubstring("q"));
  // The coupler and the rocker are then in line.
  CHECK_THAT(read(machine, "o.angle"), WithinAbs(std::acos((0.25 + 1 - 1.44) / 1), 1e-4));
}

TEST_CASE("a pawl on a rocker jams a coasting crank at the dead centre, and the run stops there") {
  Machine machine = buildWithoutGravity(
      kCrankRocker.elements(1, 0.6, 1.5) + R"(, "pawl": {"kind": "freewheel", "a": "ground", "b": "r"})",
      R"({"at": 0, "element": "crank", "command": {"impulse": 0.5}})");
  const std::string message = messageOf<RunError>([&] { machine.advanceTo(20); });
  CHECK_THAT(message, ContainsSubstring("jams at a dead centre against pawl"));
  // The crank and the coupler are then folded, so the rocker's tip is 0.8 m from both pivots.
  CHECK_THAT(read(machine, "r.angle"), WithinAbs(kPi - std::acos(0.5 / 0.8), 1e-6));
}

TEST_CASE("a brake that comes on from nothing shares a pin with a strong drag") {
  Machine machine = build(R"("bar": {"kind": "body", "mass": 1, "inertia": 0.1, "centre": [0.5, 0]},
    "o": {"kind": "pin", "a": "bar", "at": [0, 0]}, "rub": {"kind": "drag", "on": "o", "coulomb": 20},
    "pad": {"kind": "brake", "on": "o", "capacity": 10, "engagement": {"table": [[0.5, 0], [1, 1]]}})");
  CHECK_THAT(readAt(machine, 2, "o.angle"), WithinAbs(0, 1e-12));
  CHECK_THAT(read(machine, "rub.torque") + read(machine, "pad.torque"), WithinAbs(9.81 * 0.5, 1e-8));
}

TEST_CASE("a pin is an axis for gears, and a planet on an arm has the closed form's inertia") {
  Machine machine = buildWithoutGravity(R"(
    "arm": {"kind": "body", "mass": 1, "inertia": 0.1}, "planet": {"kind": "body", "mass": 2, "inertia": 0.01, "position": [0.3, 0]},
    "hub": {"kind": "pin", "a": "arm", "at": [0, 0]}, "stud": {"kind": "pin", "a": "planet", "b": "arm", "at": [0.3, 0]},
    "teeth": {"kind": "mesh", "a": "stud", "b": "hub", "ratio": 2}, "push": {"kind": "torque", "on": "hub", "torque": 1})");
  const double acceleration = 1 / (0.1 + 2 * 0.09 + 0.01 * 9);
  CHECK_THAT(readAt(machine, 2, "planet.speed"), WithinAbs(6 * acceleration, 1e-8));
  // The teeth give the planet its angular acceleration, and so the hub twice that torque in reverse.
  CHECK_THAT(read(machine, "teeth.torque"), WithinAbs(-2 * 0.01 * 3 * acceleration, 1e-8));
}

TEST_CASE("friction on several joints holds a linkage until their sum is overcome") {
  // In a parallelogram every pin turns at the crank's speed, so the four dry torques add up to 1 N·m.
  const std::string rubbing = FourBar{0.4, 1, 0.4, 1}.elements(1, 0, 1) + R"(,
    "f1": {"kind": "drag", "on": "o", "coulomb": 0.1}, "f2": {"kind": "drag", "on": "p", "coulomb": 0.2},
    "f3": {"kind": "drag", "on": "q", "coulomb": 0.3}, "f4": {"kind": "drag", "on": "r", "coulomb": 0.4},
    "push": {"kind": "torque", "on": "o", "torque": {"table": [[0, 0], [1.2, 1.2], [1.2, 0]]}})";
  Machine machine = buildWithoutGravity(rubbing);
  const double inertia = 2 * 0.064 / 3 + 0.16;
  CHECK_THAT(readAt(machine, 0.999, "o.angle"), WithinAbs(1, 1e-12));
  const double speed = 0.2 * 0.2 / 2 / inertia;
  CHECK_THAT(readAt(machine, 1.2, "r.speed"), WithinAbs(speed, 1e-7));
  const double travel = 0.008 / 6 / inertia + speed * speed * inertia / 2;
  CHECK_THAT(readAt(machine, 100, "r.angle"), WithinAbs(1 + travel, 1e-7));
  CHECK_THAT(read(machine, "f3.lost"), WithinAbs(0.3 * travel, 1e-7));
}

TEST_CASE("a driven piston's dry friction reverses at each dead centre") {
  Machine machine = build(kSliderCrank + kMotorOnO + R"(, "rings": {"kind": "drag", "on": "bore", "coulomb": 5})");
  CHECK_THAT(readAt(machine, 10 * kPi, "rings.lost"), WithinAbs(5 * 0.4 * 10, 1e-7));
  CHECK_THAT(read(machine, "motor.work"), WithinAbs(20, 1e-7));
}

TEST_CASE("an impact on a stop passes through the joints") {
  Machine machine = buildWithoutGravity(
      kSliderCrank + R"(, "end": {"kind": "stop", "on": "bore", "limits": [0.35, 1], "restitution": 0.5})",
      R"({"at": 0, "element": "crank", "command": {"impulse": 0.1}})");
  // The blow at the dead centre meets the crank's inertia alone. With one freedom, the stop leaves e² of the energy.
  CHECK_THAT(readAt(machine, 0.01, "energy.stored"), WithinAbs(0.25, 1e-10));
  CHECK_THAT(readAt(machine, 0.6, "energy.stored"), WithinAbs(0.0625, 1e-9));
  CHECK(read(machine, "o.speed") < 0);
  CHECK_THAT(read(machine, "end.lost"), WithinAbs(0.1875, 1e-9));
}

TEST_CASE("a pin that rests on its stop stays there while the rest swings on") {
  Machine machine = build(R"(
    "beam": {"kind": "body", "mass": 20, "inertia": 2, "position": [0.5, 0]}, "bob": {"kind": "body", "mass": 1, "inertia": 0.1, "position": [1.5, 0]},
    "root": {"kind": "pin", "a": "beam", "at": [0, 0]}, "tip": {"kind": "pin", "a": "bob", "b": "beam", "at": [1, 0]},
    "rest": {"kind": "stop", "on": "root", "limits": [0, 1]})");
  CHECK_THAT(readAt(machine, 200, "root.angle"), WithinAbs(0, 1e-10));
  CHECK_THAT(read(machine, "energy.lost"), WithinAbs(0, 1e-9));
}

TEST_CASE("a controller on a pin holds a bar against its weight") {
  Machine machine = build(R"("bar": {"kind": "body", "mass": 2, "inertia": 0.1, "centre": [0.5, 0]},
    "o": {"kind": "pin", "a": "bar", "at": [0, 0]}, "loop": {"kind": "pid", "error": "=0.5 - o.angle", "p": 60, "i": 100, "d": 8},
    "motor": {"kind": "torque", "on": "o", "torque": "=loop.value"}, "cell": {"kind": "lag", "input": "=o.force.1", "time": 0.1})");
  CHECK_THAT(readAt(machine, 20, "motor.torque"), WithinAbs(9.81 * std::cos(0.5), 1e-7));
  CHECK_THAT(read(machine, "cell.value"), WithinAbs(2 * 9.81, 1e-7));
}

}  // namespace wheelwork::test
