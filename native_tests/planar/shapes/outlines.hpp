#pragma once

#include <algorithm>
#include <cmath>

#include "machines.hpp"
#include "planar/shapes/region.hpp"

namespace wheelwork::test {

inline std::string fixedBody(const std::string& outline) {
  return R"("b": {"kind": "body", "fixed": true, "outline": )" + outline + "}";
}

inline Json bodyEntry(const std::string& outline) { return build(fixedBody(outline)).report()["elements"]["b"]; }

inline Region regionIn(const Json& entry) {
  Region region;
  for (const Json& corners : entry["outline"]) {
    PieceLoop& loop = region.loops.emplace_back();
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Json& next = corners[(i + 1) % corners.size()];
      loop.emplace_back(0, Vec2{corners[i][0], corners[i][1]}, Vec2{next[0], next[1]}, corners[i][2]);
    }
  }
  return region;
}

inline Region regionOf(const std::string& outline) { return regionIn(bodyEntry(outline)); }

inline std::string rectangle(double left, double bottom, double right, double top) {
  const auto point = [](double x, double y) { return Json::array({x, y}); };
  return Json::array(
             {point(left, bottom), point(right, bottom), point(right, top), point(left, top), point(left, bottom)})
      .dump();
}

inline std::string unionOf(const std::string& shapes, const std::string& holes = "") {
  return R"({"shapes": [)" + shapes + R"(], "holes": [)" + holes + "]}";
}

// The textbook's angle of a Geneva wheel: tan β = m·sin φ / (1 - m·cos φ), with m = sin(π/n) and φ from the line of
// centres. The crank starts half a turn from there.
inline double genevaAngle(int slots, double crank) {
  const double turns = std::floor(crank / (2 * kPi));
  const double entry = kPi / 2 - kPi / slots;
  const double phi = std::clamp(crank - 2 * kPi * turns - kPi, -entry, entry);
  const double m = std::sin(kPi / slots);
  return -(2 * turns + 1) * kPi / slots - std::atan2(m * std::sin(phi), 1 - m * std::cos(phi));
}

}  // namespace wheelwork::test
