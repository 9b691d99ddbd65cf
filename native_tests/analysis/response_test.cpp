#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <complex>

#include "machines.hpp"
#include "wheelwork/analyses.hpp"

using namespace wheelwork;
using namespace wheelwork::test;
using Complex = std::complex<double>;

namespace {

Complex responseAt(const Json& source, const std::string& input, const std::string& output, double frequency,
                   double time = 0) {
  const Json range{{"from", frequency}, {"to", frequency}, {"count", 1}};
  const Json point =
      response(source, {{"input", input}, {"output", output}, {"frequencies", range}, {"at", time}})["points"][0];
  return std::polar(point["gain"].get<double>(), point["phase"].get<double>());
}

void checkNear(Complex found, Complex expected, double share) {
  INFO(found << " for " << expected);
  CHECK(std::abs(found - expected) <= share * std::abs(expected));
}

}  // namespace

TEST_CASE("a prescribed speed passes through a spring, and its drive feels the inertia") {
  const Json document = Json::parse(R"({"format": 1, "parameters": {"pace": 5, "k": 400}, "elements": {
      "in": {"kind": "shaft", "inertia": 0.5}, "out": {"kind": "shaft", "inertia": 2, "speed": 10, "angle": -0.01},
      "motor": {"kind": "drive", "on": "in", "speed": "=2 * pace"},
      "spring": {"kind": "spring", "a": "in", "b": "out", "stiffness": "=k", "damping": 3}}})");
  const Complex s(0, 2 * kPi * 2);
  const Complex passed = (3.0 * s + 400.0) / (2.0 * s * s + 3.0 * s + 400.0);
  checkNear(responseAt(document, "motor.speed", "out.speed", 2), passed, 1e-9);
  checkNear(responseAt(document, "motor.speed", "motor.torque", 2), s * (0.5 + 2.0 * passed), 1e-9);
  checkNear(responseAt(document, "pace", "motor.torque", 2), 2.0 * s * (0.5 + 2.0 * passed), 1e-9);
  // A stiffer spring adds its twist of 0.01 as a torque.
  checkNear(responseAt(document, "k", "out.angle", 2), 0.01 / (2.0 * s * s + 3.0 * s + 400.0), 1e-8);
  const Json model = linearise(document, {{"inputs", {"motor.speed"}}, {"outputs", {"motor.torque"}}});
  CHECK_THAT(model["warnings"].dump(), ContainsSubstring("0.5 times the rate of motor.speed"));
}

TEST_CASE("a prescribed speed kicks what a differential couples to it") {
  const std::string document =
      documentOf(R"("case": {"kind": "shaft", "inertia": 1}, "left": {"kind": "shaft", "inertia": 1},
      "right": {"kind": "shaft", "inertia": 3}, "d": {"kind": "differential", "carrier": "case", "left": "left", "right": "right"},
      "motor": {"kind": "drive", "on": "case", "speed": 0}, "drag": {"kind": "drag", "on": "left", "viscous": 8})");
  // Both sides have one torque: (s + 8)·left = 3·s·right, and left + right = 2·case.
  const Complex s(0, 2 * kPi);
  checkNear(responseAt(document, "motor.speed", "left.speed", 1), 6.0 * s / (4.0 * s + 8.0), 1e-9);
}

TEST_CASE("a response is that of the simulation under a small steady sine") {
  const auto [input, output, level, frequency] = GENERATE(table<std::string, std::string, double, double>(
      {{"target.value", "load.speed", 50, 1.5}, {"brake.engagement", "motor.current", 0.5, 4}}));
  Json document = Json::parse(documentOf(R"("rotor": {"kind": "shaft", "inertia": 0.01, "speed": 50},
      "load": {"kind": "shaft", "inertia": 0.03, "speed": 50}, "target": {"kind": "signal", "value": 50},
      "shaft": {"kind": "spring", "a": "rotor", "b": "load", "stiffness": 20, "damping": 0.2},
      "fan": {"kind": "drag", "on": "load", "quadratic": 1e-3}, "brake": {"kind": "brake", "on": "load", "capacity": 1, "engagement": 0.5},
      "sensor": {"kind": "lag", "input": "=rotor.speed", "time": 0.01, "start": 50},
      "pid": {"kind": "pid", "error": "=target.value - sensor.value", "p": 1, "i": 5, "d": 0.005, "start": 30},
      "motor": {"kind": "dc_motor", "on": "rotor", "voltage": "=pid.value", "resistance": 1, "inductance": 0.005, "constant": 0.5})"));
  const Complex expected = responseAt(document, input, output, frequency, 12);
  const double amplitude = 1e-3 * level;
  applySetting(
      document,
      input + "=" + Json{{"sine", {{"amplitude", amplitude}, {"frequency", frequency}, {"offset", level}}}}.dump());
  Machine machine(document);
  Complex sum;
  for (int i = 0; i < 16; ++i)
    sum += readAt(machine, 12 + i / (16 * frequency), output) * std::polar(1.0, kPi / 2 - 2 * kPi * i / 16);
  INFO(input);
  checkNear(sum / (8 * amplitude), expected, 1e-4);
}

TEST_CASE("a sample counts as a lag of half its period") {
  const std::string document =
      documentOf(R"("in": {"kind": "signal", "value": 1}, "held": {"kind": "sample", "input": "=in.value", "rate": 100},
      "out": {"kind": "signal", "value": "=3 * held.value"})");
  checkNear(responseAt(document, "in.value", "out.value", 2), 3.0 / (1.0 + Complex(0, 4 * kPi) * 0.005), 1e-9);
}

TEST_CASE("a linear model has the matrices of the textbook, and no more states") {
  const Json model = linearise(
      documentOf(R"("m": {"kind": "mass", "mass": 2, "slope": 0.3}, "push": {"kind": "force", "on": "m", "force": 1},
      "k": {"kind": "spring", "a": "m", "b": "ground", "stiffness": 50, "damping": 4})"),
      {{"inputs", {"push.force"}}, {"outputs", {"m.acceleration"}}, {"at", 0.2}});
  CHECK(model["states"] == Json{"m.position", "m.speed"});
  const Json found = Json{model["A"], model["B"], model["C"], model["D"]}.flatten();
  const Json expected = Json::parse("[[[0, 1], [-25, -2]], [[0], [0.5]], [[-25, -2]], [[0.5]]]").flatten();
  REQUIRE(found.size() == expected.size());
  for (const auto& [place, value] : expected.items())
    CHECK_THAT(found[place].get<double>(), WithinAbs(value.get<double>(), 1e-10));
}

TEST_CASE("an analysis names what is wrong with its options") {
  const std::string document =
      documentOf(R"("w": {"kind": "shaft", "inertia": 1}, "t": {"kind": "torque", "on": "w", "torque": 1},
      "b": {"kind": "brake", "on": "w", "capacity": 5})");
  CHECK_THAT(messageOf([&] { responseAt(document, "t.torq", "w.speed", 1); }), ContainsSubstring("no signal \"torq\""));
  CHECK_THAT(messageOf([&] { responseAt(document, "t.torque", "w.sped", 1); }), ContainsSubstring("w.sped"));
  CHECK_THAT(messageOf([&] { responseAt(document, "t.torque", "w.speed", 0); }), ContainsSubstring("frequencies.from"));
  CHECK_THAT(messageOf([&] { modes(document, {{"orders", {1}}}); }), ContainsSubstring("of: it is missing"));
  CHECK_THAT(
      response(document,
               {{"input", "t.torque"}, {"output", "w.speed"}, {"frequencies", {{"from", 1}, {"to", 2}}}})["warnings"]
          .dump(),
      ContainsSubstring("does not reach w.speed"));
}

TEST_CASE("a parameter may be a formula, or stand at the end of its slider, but not at the end of a setting's range") {
  const Json document = Json::parse(
      R"({"format": 1, "parameters": {"soft": {"value": "200 N*m/rad", "min": "200 N*m/rad", "max": "300 N*m/rad"},
      "times": 2, "k": "=times * soft", "play": 0}, "elements": {"out": {"kind": "shaft", "inertia": 2, "angle": -0.01},
      "idler": {"kind": "shaft", "inertia": 1}, "loose": {"kind": "spring", "a": "idler", "b": "ground", "stiffness": 1, "backlash": "=play"},
      "spring": {"kind": "spring", "a": "ground", "b": "out", "stiffness": "=k", "damping": 3}}})");
  const Complex s(0, 2 * kPi * 2);
  const Complex passed = 0.01 / (2.0 * s * s + 3.0 * s + 400.0);
  checkNear(responseAt(document, "k", "out.angle", 2), passed, 1e-8);
  checkNear(responseAt(document, "soft", "out.angle", 2), 2.0 * passed, 1e-8);
  CHECK_THAT(messageOf([&] { responseAt(document, "play", "out.angle", 2); }),
             ContainsSubstring("parameters.play: it cannot swing both ways"));
}
