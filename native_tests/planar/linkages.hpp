#pragma once

#include <cmath>
#include <string>

#include "machines.hpp"
#include "math/vector.hpp"

namespace wheelwork::test {

inline std::string textOf(double value) { return Json(value).dump(); }

// A four-bar with the crank's pin `o` at the origin and the rocker's pin `r` on the x axis. Each is a uniform bar of
// 1 kg/m, whose frame starts at its first pin and has x along it.
struct FourBar {
  double crank = 0;
  double coupler = 0;
  double rocker = 0;
  double frame = 0;

  // Gives the rocker's angle by the law of cosines. `side` chooses the branch: with 1, the elbow is above the frame.
  double rockerAngle(double crankAngle, double side = 1) const {
    const Vec2 toCrank = polar(crank, crankAngle) - Vec2{frame, 0};
    const double diagonal = length(toCrank);
    const double bend =
        std::acos((rocker * rocker + diagonal * diagonal - coupler * coupler) / (2 * rocker * diagonal));
    return kPi + std::atan(toCrank.v / toCrank.u) - side * bend;
  }

  // The crank is held at its angle, and the other two angles are guesses.
  std::string elements(double crankAngle, double couplerGuess, double rockerGuess) const {
    const auto bar = [](double size, double angle) {
      return R"("kind": "body", "mass": )" + textOf(size) + R"(, "inertia": )" + textOf(size * size * size / 12) +
             R"(, "centre": [)" + textOf(size / 2) + R"(, 0], "angle": )" + textOf(angle);
    };
    return R"("crank": {"hold": true, )" + bar(crank, crankAngle) + R"(}, "coupler": {)" + bar(coupler, couplerGuess) +
           R"(}, "rocker": {)" + bar(rocker, rockerGuess) + R"(},
      "o": {"kind": "pin", "a": "crank", "on_a": [0, 0], "on_b": [0, 0]},
      "p": {"kind": "pin", "a": "coupler", "b": "crank", "on_a": [0, 0], "on_b": [)" +
           textOf(crank) + R"(, 0]},
      "q": {"kind": "pin", "a": "coupler", "b": "rocker", "on_a": [)" +
           textOf(coupler) + R"(, 0], "on_b": [)" + textOf(rocker) + R"(, 0]},
      "r": {"kind": "pin", "a": "rocker", "on_a": [0, 0], "on_b": [)" +
           textOf(frame) + ", 0]}";
  }
};

constexpr FourBar kCrankRocker{0.3, 1.1, 0.8, 1};

inline Machine buildWithoutGravity(const std::string& elements, const std::string& script = "") {
  Json document = parseDocument(documentOf(elements, script));
  document["gravity"] = 0;
  return Machine(document);
}

}  // namespace wheelwork::test
