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

}  // namespace wheelwork::test
