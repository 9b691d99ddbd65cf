#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "machines.hpp"
#include "model/kind.hpp"
#include "wheelwork/analyses.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

namespace {

Json modesOf(const std::string& elements, const Json& options = Json::object()) {
  return modes(documentOf(elements), options);
}

double omegaOf(const Json& result, std::size_t mode = 0) {
  REQUIRE(result["modes"].size() > mode);
  return 2 * kPi * result["modes"][mode]["frequency"].get<double>();
}

std::string freeChain(int count) {
  std::string text = R"("s0": {"kind": "shaft", "inertia": 2})";
  for (int i = 1; i < count; ++i) {
    const std::string own = std::to_string(i);
    text.append(", \"s").append(own).append(R"(": {"kind": "shaft", "inertia": 2}, "k)").append(own);
    text.append(R"(": {"kind": "spring", "stiffness": 5e4, "a": "s)")
        .append(std::to_string(i - 1))
        .append(R"(", "b": "s)")
        .append(own)
        .append("\"}");
  }
  return text;
}

}  // namespace

TEST_CASE("a free chain has one rigid motion and the closed form's modes") {
  constexpr int kCount = 40;
  const Json result = modesOf(freeChain(kCount));
  CHECK(result["rigid"] == 1);
  CHECK(result["real"].empty());
  CHECK(result["stable"] == true);
  REQUIRE(result["modes"].size() == kCount - 1);
  for (int k = 1; k < kCount; ++k)
    CHECK_THAT(omegaOf(result, k - 1), WithinRel(2 * std::sqrt(5e4 / 2) * std::sin(k * kPi / (2 * kCount)), 1e-10));
  const Json& shape = result["modes"][0]["shape"];
  CHECK_THAT(shape["s7"].get<double>() / shape["s0"].get<double>(),
             WithinRel(std::cos(7.5 * kPi / kCount) / std::cos(0.5 * kPi / kCount), 1e-8));
  CHECK_THAT(messageOf([] { modesOf(freeChain(700)); }),
             ContainsSubstring("2099 states") && ContainsSubstring("up to 2000"));
}

TEST_CASE("gears, a rack and a loop of springs add no mode, and orders give critical speeds") {
  // Seen from the axle, the motor has 0.1·4² and the car 1000·0.3² of inertia.
  const Json result =
      modesOf(R"("motor": {"kind": "shaft", "inertia": 0.1, "speed": 300}, "out": {"kind": "shaft", "inertia": 0},
      "gears": {"kind": "mesh", "a": "motor", "b": "out", "teeth": [15, 60]}, "axle": {"kind": "shaft", "inertia": 0, "speed": -75},
      "left": {"kind": "spring", "a": "out", "b": "axle", "stiffness": 3000},
      "right": {"kind": "spring", "a": "out", "b": "axle", "stiffness": 2000},
      "car": {"kind": "mass", "mass": 1000, "slope": 0.1}, "wheel": {"kind": "rack", "a": "axle", "b": "car", "radius": 0.3})",
              {{"at", "250 ms"}, {"orders", {0.5, 2}}, {"of", "motor"}});
  const double omega = std::sqrt(5000 * (1 / 1.6 + 1 / 90.0));
  CHECK(result["rigid"] == 1);
  CHECK(result["modes"].size() + result["real"].size() == 1);
  CHECK_THAT(omegaOf(result), WithinRel(omega, 1e-10));
  CHECK_THAT(result["modes"][0]["shape"]["out"].get<double>(), WithinRel(-0.25, 1e-9));
  CHECK_THAT(result["critical_speeds"][0]["speed"].get<double>(), WithinRel(omega / 2, 1e-10));
  CHECK(result["critical_speeds"][1]["order"] == 0.5);
}

TEST_CASE("pendulums of every kind swing alike") {
  const auto [elements, rigid] = GENERATE(table<std::string, int>(
      {{R"("p": {"kind": "pendulum", "length": 2, "mass": 3})", 0},
       {R"("p": {"kind": "body", "mass": 3, "inertia": 0, "pivot": [0, 2]})", 0},
       {R"("p": {"kind": "body", "mass": 3, "inertia": 1}, "r": {"kind": "rod", "a": "p", "ends": [[0, 0], [0, 2]]})",
        1},
       {R"("p": {"kind": "body", "mass": 3, "inertia": 1}, "r": {"kind": "rod", "a": "p", "ends": [[0, 0], [0, 2]], "slack": true})",
        1},
       {R"("p": {"kind": "shaft", "inertia": 12}, "t": {"kind": "torque", "on": "p", "torque": "=-sin(p.angle) * 6 * 9.81"})",
        0},
       {R"("p": {"kind": "arm", "rung": "dynamic", "angles": [0, "-90 deg"],
                 "links": [{"alpha": "90 deg", "armature": 1}, {"a": 2, "mass": 3}]})",
        1},
       // A disc that rolls in a bowl swings as a pendulum of 1.5 times the difference of the radii.
       {R"("bowl": {"kind": "body", "fixed": true, "outline": {"shapes": [{"circle": 2}], "holes": [{"circle": 1.5}]}},
           "p": {"kind": "body", "mass": 3, "outline": {"circle": "=1/6"}, "position": [0, "=-4/3"]},
           "c": {"kind": "contact", "between": ["bowl", "p"], "friction": 1, "restitution": 0})",
        0}}));
  INFO(elements);
  const Json result = modesOf(elements, {{"at", 1}});
  CHECK(result["rigid"] == rigid);
  CHECK(result["modes"].size() + result["real"].size() == 1);
  CHECK_THAT(omegaOf(result), WithinRel(std::sqrt(9.81 / 2), 1e-7));
}

TEST_CASE("a pendulum that stands on its head is not stable") {
  const Json result = modesOf(R"("p": {"kind": "pendulum", "length": 2, "mass": 3, "angle": "180 deg"})");
  CHECK(result["stable"] == false);
  REQUIRE(result["real"].size() == 2);
  CHECK_THAT(result["real"][0].get<double>(), WithinRel(std::sqrt(9.81 / 2), 1e-9));
}

TEST_CASE("a controller's poles are the roots of its characteristic polynomial") {
  // J·s³ + c·s² + p·s + i = 0 with the roots -1, -2 and -3. The meter is no pole.
  const Json result = modesOf(R"("w": {"kind": "shaft", "inertia": 1}, "c": {"kind": "drag", "on": "w", "viscous": 6},
      "pid": {"kind": "pid", "error": "=1 - w.angle", "p": 11, "i": 6}, "t": {"kind": "torque", "on": "w", "torque": "=pid.value"},
      "meter": {"kind": "integral", "input": "=t.torque^2"})",
                              {{"at", 0.3}});
  CHECK(result["rigid"] == 0);
  REQUIRE(result["real"].size() == 3);
  for (const int i : {0, 1, 2}) CHECK_THAT(result["real"][i].get<double>(), WithinRel(-1.0 - i, 1e-8));
}

TEST_CASE("the side of a gap or a kink is named") {
  const std::string play = R"("w": {"kind": "shaft", "inertia": 1}, "t": {"kind": "torque", "on": "w", "torque": 5},
      "k": {"kind": "spring", "a": "w", "b": "ground", "stiffness": 100, "damping": 8, "backlash": 0.1})";
  CHECK(modesOf(play)["rigid"] == 1);
  CHECK_THAT(modesOf(play)["warnings"].dump(), ContainsSubstring("elements.k: it is within its backlash"));
  const Json closed = modesOf(play, {{"at", 10}});
  CHECK_THAT(omegaOf(closed), WithinRel(10.0, 1e-9));
  CHECK_THAT(closed["warnings"].dump(), ContainsSubstring("positive side"));

  const Json kink = modesOf(R"("w": {"kind": "shaft", "inertia": 1},
      "t": {"kind": "torque", "on": "w", "torque": "=if(w.angle >= 0, -4, -9) * w.angle"})");
  CHECK_THAT(omegaOf(kink), WithinRel(2.0, 1e-9));
  CHECK_THAT(kink["warnings"].dump(),
             ContainsSubstring("elements.t: it is at a kink. The side was taken on which w.angle is higher."));
}

TEST_CASE("a mode's frequency and damping are those of a small free vibration") {
  const auto [elements, output, blow] = GENERATE(table<std::string, std::string, double>(
      {{R"("w": {"kind": "shaft", "inertia": 0.02}, "m": {"kind": "dc_motor", "on": "w", "voltage": 0, "resistance": 0.1,
           "inductance": 0.05, "constant": 0.8})",
        "w.speed", 1e-3},
       {R"("w": {"kind": "body", "mass": 1, "inertia": 0.01, "centre": [0, -0.1]},
           "rocker": {"kind": "body", "mass": 2, "inertia": 0.05, "position": [0.4, 0], "centre": [0, -0.3]},
           "left": {"kind": "pin", "a": "w", "at": [0, 0]}, "right": {"kind": "pin", "a": "rocker", "at": [0.4, 0]},
           "link": {"kind": "rod", "a": "w", "b": "rocker", "ends": [[0, -0.2], [0.4, -0.35]]},
           "d": {"kind": "drag", "on": "right", "viscous": 0.1})",
        "w.speed", 1e-6}}));
  const Json mode = modesOf(elements)["modes"][0];
  Machine machine = build(elements);
  command(machine, "w", "{\"impulse\": " + Json(blow).dump() + "}");
  // Samples of one damped mode obey x₂ = 2·r·cos θ·x₁ - r²·x₀, where r·e^(iθ) is the pole over one interval.
  constexpr double kInterval = 0.05;
  std::array<double, 4> x{};
  for (std::size_t i = 0; i < x.size(); ++i) x[i] = readAt(machine, (i + 1) * kInterval, output);
  const double square = (x[1] * x[3] - x[2] * x[2]) / (x[0] * x[2] - x[1] * x[1]);
  const double turn = std::acos((x[2] + square * x[0]) / (2 * std::sqrt(square) * x[1]));
  const double decay = -std::log(square) / 2;
  INFO(elements);
  CHECK_THAT(2 * kPi * mode["frequency"].get<double>(), WithinRel(std::hypot(turn, decay) / kInterval, 1e-4));
  CHECK_THAT(mode["damping_ratio"].get<double>(), WithinRel(decay / std::hypot(turn, decay), 1e-3));
}

TEST_CASE("a gear pair counts with its mean stiffness under its load") {
  const std::string pair = R"("a": {"kind": "shaft", "inertia": 0.01}, "b": {"kind": "shaft", "inertia": 0.04},
      "motor": {"kind": "drive", "on": "a", "speed": 0.5}, "load": {"kind": "torque", "on": "b", "torque": LOAD},
      "teeth": {"kind": "gear_pair", "a": "a", "b": "b", "teeth": [20, 40], "module": "2 mm", "width": "20 mm", "damping_ratio": 0.5})";
  const auto withLoad = [&](const char* load) {
    return documentOf(std::string(pair).replace(pair.find("LOAD"), 4, load));
  };
  // The compliance's mean over a pitch follows from two slow runs. The stiffness's mean is a few percent above its
  // inverse.
  const auto meanDepth = [&](const char* load) {
    const Json window{{"watch", {"teeth.variables.penetration"}}, {"from", 0.1}, {"until", 0.1 + 2 * kPi / 20 / 0.5}};
    return statistics(withLoad(load), window).front()["mean"].get<double>();
  };
  const double stiffness = (10 / 0.04) / (meanDepth("105") - meanDepth("95"));
  const Json early = modes(withLoad("100"), {{"at", 0.1}});
  CHECK(early["rigid"] == 0);
  CHECK(early["modes"].size() == 1);
  CHECK_THAT(omegaOf(early), WithinRel(1.015 * std::sqrt(stiffness * 0.04 * 0.04 / 0.04), 0.025));
  CHECK_THAT(omegaOf(modes(withLoad("100"), {{"at", 0.33}})), WithinRel(omegaOf(early), 1e-3));
  CHECK_THAT(early["warnings"].dump(), ContainsSubstring("mean stiffness"));
}

TEST_CASE("every kind's starter has modes") {
  for (const Kind* kind : allKinds()) {
    if (kind->build == nullptr) continue;
    INFO(kind->name);
    const Json result = modes(starterMachine(*kind), {{"at", 0.1}});
    for (const Json& mode : result["modes"]) CHECK(mode["frequency"].get<double>() > 1e-4);
  }
}

TEST_CASE("a mesh with losses is free at rest with no load, and locked while its friction holds a load") {
  const std::string train = R"("motor": {"kind": "shaft", "inertia": 0.5}, "out": {"kind": "shaft", "inertia": 0},
      "gears": {"kind": "mesh", "a": "motor", "b": "out", "ratio": 2, "efficiency": 0.4, "back_efficiency": 0},
      "spring": {"kind": "spring", "a": "out", "b": "load", "stiffness": 900}, "load": {"kind": "shaft", "inertia": 1)";
  const Json idle = modesOf(train + "}");
  CHECK(idle["rigid"] == 1);
  CHECK_THAT(omegaOf(idle), WithinRel(std::sqrt(900 * (1 / 2.0 + 1)), 1e-9));
  CHECK_THAT(idle["warnings"].dump(), ContainsSubstring("gears: it is at rest with no load"));
  const Json held = modesOf(train + R"(, "angle": 0.01})");
  CHECK(held["rigid"] == 0);
  CHECK_THAT(omegaOf(held), WithinRel(30, 1e-9));
  CHECK_THAT(held["warnings"].dump(), ContainsSubstring("gears: its friction holds it"));
}

TEST_CASE("a machine that is let go, or that gathers speed as a change grows, is said not to be steady") {
  const auto warningsOf = [](const std::string& elements) { return modesOf(elements)["warnings"].dump(); };
  CHECK_THAT(warningsOf(R"("p": {"kind": "pendulum", "mass": 1, "length": 1, "angle": "90 deg"})"),
             ContainsSubstring("not steady"));
  const std::string wheel = R"("w": {"kind": "shaft", "inertia": 1}, "t": {"kind": "torque", "on": "w", "torque": )";
  CHECK_THAT(warningsOf(wheel + R"("=5 + w.speed"})"), ContainsSubstring("not steady"));
  CHECK(warningsOf(wheel + R"("=5 - w.speed"})") == "[]");
  CHECK(warningsOf(wheel + R"("=w.speed * 1 [N*m*s]"})") == "[]");
}
