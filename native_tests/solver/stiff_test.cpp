#include <algorithm>
#include <array>
#include <cmath>

#include "machines.hpp"

namespace wheelwork::test {
namespace {

// The angles of a heavy shaft on a spring and of a light one that a damper ties to it, then their speeds.
using Motion = std::array<double, 4>;

// By the power series of the exponential.
Motion after(double duration, double damping, Motion motion) {
  Motion term = motion;
  for (int order = 1; order < 30; ++order) {
    const double tie = term[0] - term[1] + damping * (term[2] - term[3]);
    term = {term[2], term[3], -40 * term[0] - tie, tie / 0.01};
    for (std::size_t i = 0; i < term.size(); ++i) motion[i] += term[i] *= duration / order;
  }
  return motion;
}

}  // namespace

TEST_CASE("a fast motion that has died away does not come back between two steps") {
  constexpr double kInterval = 4e-4;
  for (const double damping : {0.3, 1.0, 2.0, 3.0, 5.0, 10.0, 30.0}) {
    Machine machine = build(R"(
      "a": {"kind": "shaft", "inertia": 1, "angle": 1}, "k": {"kind": "spring", "a": "a", "b": "ground", "stiffness": 40},
      "b": {"kind": "shaft", "inertia": 0.01},
      "c": {"kind": "spring", "a": "a", "b": "b", "stiffness": 1, "damping": )" +
                            std::to_string(damping) + "}");
    const Machine::Watch speed = machine.watch({"b.speed"});
    Motion exact{1, 0, 0, 0};
    double worst = 0;
    for (int sample = 0; sample < 4000; ++sample) {
      machine.step(kInterval);
      exact = after(kInterval, damping, exact);
      worst = std::max(worst, std::abs(speed()[0] - exact[3]));
    }
    INFO("damping " << damping);
    CHECK(worst < 2e-8);
  }
}

// τ·ω' + ω = A sin(Ωt), from rest (Prothero and Robinson).
TEST_CASE("a stiff shaft that a signal drives is right between two steps too") {
  constexpr double kAmplitude = 10;
  constexpr double kRate = 4 * kPi;
  for (const double lag : {1e-3, 1e-4, 1e-5, 1e-6, 1e-8, 1e-11}) {
    Machine machine = build(R"(
      "t": {"kind": "torque", "on": "a", "torque": {"sine": {"amplitude": 10, "frequency": 2}}},
      "d": {"kind": "drag", "on": "a", "viscous": 1}, "a": {"kind": "shaft", "inertia": )" +
                            Json(lag).dump() + "}");
    double worst = 0;
    for (int sample = 1; sample <= 3000; ++sample) {
      const double time = sample * 7e-4;
      const double lagging = kRate * lag * (std::exp(-time / lag) - std::cos(kRate * time));
      const double exact = kAmplitude * (std::sin(kRate * time) + lagging) / (1 + kRate * lag * kRate * lag);
      worst = std::max(worst, std::abs(readAt(machine, time, "a.speed") - exact));
    }
    INFO("time constant " << lag);
    CHECK(worst < 2e-8);
  }
}

// Shaft i starts at the speed cos(π(i + ½)/n), which is a mode: q'' + μ(c·q' + k·q) = 0, with μ = 4 sin²(π/2n) / J.
TEST_CASE("a long, stiff chain follows its slowest mode, also through a snapshot") {
  constexpr int kShafts = 150;
  constexpr double kInertia = 0.01;
  constexpr double kStiffness = 1e4;
  constexpr double kDamping = 5000;
  const auto shape = [](int shaft) { return std::cos(kPi * (shaft + 0.5) / kShafts); };
  const auto name = [](int shaft) { return "s" + std::to_string(shaft); };
  Json elements;
  for (int i = 0; i < kShafts; ++i) {
    elements[name(i)] = {{"kind", "shaft"}, {"inertia", kInertia}, {"speed", shape(i)}};
    if (i == 0) continue;
    elements["k" + name(i)] = {
        {"kind", "spring"}, {"a", name(i - 1)}, {"b", name(i)}, {"stiffness", kStiffness}, {"damping", kDamping}};
  }
  Machine machine(Json{{"format", 1}, {"elements", elements}});
  const double mobility = 4 * std::pow(std::sin(kPi / 2 / kShafts), 2) / kInertia;
  const double mean = -mobility * kDamping / 2;
  const double gap = std::sqrt(mean * mean - mobility * kStiffness);
  for (const double time : {0.003, 0.05, 1.0}) {
    const double size = (std::exp((mean + gap) * time) - std::exp((mean - gap) * time)) / (2 * gap);
    for (const int shaft : {0, 40, kShafts - 1})
      CHECK_THAT(readAt(machine, time, name(shaft) + ".angle"), WithinAbs(size * shape(shaft), 1e-9));
  }

  Machine restored = Machine::restore(machine.snapshot());
  machine.advanceTo(2);
  restored.advanceTo(2);
  CHECK(hashOf(restored) == hashOf(machine));
}

}  // namespace wheelwork::test
