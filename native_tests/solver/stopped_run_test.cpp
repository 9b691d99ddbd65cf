#include "machines.hpp"

namespace wheelwork::test {
namespace {

// Beside a harmless shaft, which no message may blame.
std::string stopOf(const std::string& elements, const std::string& script = "") {
  std::string message = messageOf<RunError>([&] {
    build(elements + R"(, "bystander": {"kind": "shaft", "inertia": 1, "speed": 3},
                        "breeze": {"kind": "drag", "on": "bystander", "viscous": 0.1})",
          script)
        .advanceTo(1000);
  });
  CHECK_THAT(message, !ContainsSubstring("bystander") && !ContainsSubstring("breeze"));
  return message;
}

}  // namespace

TEST_CASE("a vibration that is too fast names the shaft and the spring, and not a steady torque") {
  CHECK_THAT(stopOf(R"("pinion": {"kind": "shaft", "inertia": 1e-9, "speed": 1},
    "steady": {"kind": "torque", "on": "pinion", "torque": 1e-3},
    "quill": {"kind": "spring", "a": "pinion", "b": "ground", "stiffness": 1e9})"),
             ContainsSubstring("pinion, under quill, is too fast"));
}

TEST_CASE("events that crowd name the element that switches") {
  CHECK_THAT(stopOf(R"("pinion": {"kind": "shaft", "inertia": 1e-12, "speed": 1000},
    "flip": {"kind": "torque", "on": "pinion", "torque": {"curve": {"of": "pinion.angle", "points": [[0, 1], [0, -1]]}}})"),
             ContainsSubstring("flip") && ContainsSubstring("too fast"));
}

TEST_CASE("a motion that grows without bound names the shaft and what drives it") {
  CHECK_THAT(stopOf(R"("rotor": {"kind": "shaft", "inertia": 1e-29},
    "rocket": {"kind": "torque", "on": "rotor", "torque": 1e18})"),
             ContainsSubstring("rotor, under rocket, grows without bound"));
}

TEST_CASE("a speed that becomes infinite in a finite time stops the run there") {
  // 2·ω' = 1 + ω⁴ takes 2·∫dω/(1 + ω⁴) = π/√2 = 2.22144 s.
  CHECK_THAT(stopOf(R"("disc": {"kind": "shaft", "inertia": 2},
    "hand": {"kind": "torque", "on": "disc", "torque": "=1 + disc.speed^4"})"),
             ContainsSubstring("2.22144") && ContainsSubstring("disc, under hand"));
}

TEST_CASE("a drive that crushes a body names the drive and the contact") {
  CHECK_THAT(stopOf(R"("lever": {"kind": "body", "mass": 1, "inertia": 0.01, "pivot": [0, 0], "tips": [[1, 0]]},
    "floor": {"kind": "body", "fixed": true, "walls": [[0, -0.1], [2, -0.1]]},
    "anvil": {"kind": "contact", "tips": "lever", "walls": "floor"},
    "press": {"kind": "drive", "on": "lever", "speed": -1})"),
             ContainsSubstring("anvil") && ContainsSubstring("press"));
}

}  // namespace wheelwork::test
