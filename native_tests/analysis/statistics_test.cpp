#include <cmath>

#include "machines.hpp"
#include "wheelwork/analyses.hpp"

using namespace wheelwork;
using namespace wheelwork::test;

namespace {

Json summaryOf(const std::string& elements, const std::string& path, double from, double until,
               const std::string& script = "") {
  return statistics(documentOf(elements, script), {{"watch", {path}}, {"from", from}, {"until", until}})[path];
}

}  // namespace

TEST_CASE("a swing's mean, RMS and extremes are those of its sine") {
  const Json summary = summaryOf(
      R"("w": {"kind": "shaft", "inertia": 1, "speed": 14, "angle": 0.5}, "t": {"kind": "torque", "on": "w", "torque": 24.5},
      "k": {"kind": "spring", "a": "w", "b": "ground", "stiffness": 49})",
      "w.angle", 0.1, 0.1 + 2 * kPi / 7);
  CHECK_THAT(summary["mean"].get<double>(), WithinAbs(0.5, 1e-8));
  CHECK_THAT(summary["rms"].get<double>(), WithinRel(1.5, 1e-8));
  CHECK_THAT(summary["max"].get<double>(), WithinAbs(2.5, 1e-8));
  CHECK_THAT(summary["min"].get<double>(), WithinAbs(-1.5, 1e-8));
  CHECK_THAT(summary["max_at"].get<double>(), WithinAbs(kPi / 14, 1e-6));
}

TEST_CASE("statistics follow a point through the many turns of one exact step") {
  const Json summary = summaryOf(
      R"("b": {"kind": "body", "mass": 1, "inertia": 1, "pivot": [0, 0], "speed": 100, "points": {"p": [2, 0]}})",
      "b.points.p.position.1", 0, 10 * kPi);
  CHECK_THAT(summary["mean"].get<double>(), WithinAbs(0, 1e-7));
  CHECK_THAT(summary["rms"].get<double>(), WithinRel(std::sqrt(2.0), 1e-6));
  CHECK_THAT(summary["min"].get<double>(), WithinAbs(-2, 1e-9));
}

TEST_CASE("statistics see both sides of an impact and of a command") {
  const Json bounce =
      summaryOf(R"("floor": {"kind": "body", "fixed": true, "outline": [[-1, -1], [1, -1], [1, 0], [-1, 0], [-1, -1]]},
      "ball": {"kind": "body", "mass": 1, "position": [0, 1.1], "outline": {"circle": 0.1}},
      "c": {"kind": "contact", "between": ["floor", "ball"], "restitution": 0.5})",
                "ball.velocity.1", 0, 5);
  CHECK_THAT(bounce["min"].get<double>(), WithinRel(-std::sqrt(2 * 9.81), 1e-9));
  CHECK_THAT(bounce["max"].get<double>(), WithinRel(std::sqrt(2 * 9.81) / 2, 1e-9));
  CHECK_THAT(bounce["mean"].get<double>(), WithinRel(-0.2, 1e-6));

  const Json pulse = summaryOf(
      R"("w": {"kind": "shaft", "inertia": 1}, "t": {"kind": "torque", "on": "w", "torque": 0})", "t.torque", 0, 100,
      R"({"at": 7, "element": "t", "command": {"torque": 50}}, {"at": 7.0001, "element": "t", "command": {"torque": 0}})");
  CHECK(pulse["max"] == 50);
  CHECK_THAT(pulse["rms"].get<double>(), WithinRel(0.05, 1e-8));
}
