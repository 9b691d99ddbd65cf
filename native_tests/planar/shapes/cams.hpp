#pragma once

#include <cmath>

#include "outlines.hpp"

namespace wheelwork::test {

// A cam that rises, dwells and returns by one law, with the textbook's lift.
struct SampleCam {
  std::string law;
  std::optional<double> roller;
  double offset = 0;
  double base = 0.04;
  double height = 0.012;
  double rise = 2;
  double dwell = 0.7;
  double fall = 1.8;
  std::optional<double> tolerance;

  std::string outline() const {
    Json cam{{"base_radius", base},
             {"motion",
              {{{"rise", height}, {"over", rise}, {"law", law}},
               {{"dwell", dwell}},
               {{"return", height}, {"over", fall}, {"law", law}}}}};
    if (roller) cam.update({{"roller_radius", *roller}, {"offset", offset}});
    if (tolerance) cam["tolerance"] = *tolerance;
    return Json{{"cam", cam}}.dump();
  }

  double lift(double angle) const {
    const auto share = [&](double x) {
      x = std::clamp(x, 0.0, 1.0);
      if (law == "harmonic") return (1 - std::cos(kPi * x)) / 2;
      if (law == "cycloidal") return x - std::sin(2 * kPi * x) / (2 * kPi);
      return 10 * std::pow(x, 3) - 15 * std::pow(x, 4) + 6 * std::pow(x, 5);
    };
    angle -= 2 * kPi * std::floor(angle / (2 * kPi));
    return height * (share(angle / rise) - share((angle - rise - dwell) / fall));
  }

  // Of the roller's centre, or of the face.
  double startHeight() const { return roller ? std::sqrt(std::pow(base + *roller, 2) - offset * offset) : base; }
};

inline std::vector<SampleCam> sampleCams() {
  std::vector<SampleCam> cams;
  for (const char* law : {"harmonic", "cycloidal", "3-4-5"})
    cams.insert(cams.end(), {{law}, {law, 0.01}, {law, 0.008, 0.012}});
  return cams;
}

}  // namespace wheelwork::test
