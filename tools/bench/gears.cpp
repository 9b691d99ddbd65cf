#include <algorithm>
#include <cmath>
#include <iostream>
#include <iterator>
#include <random>

#include "timing.hpp"
#include "wheelwork/gear_contact.hpp"
#include "wheelwork/machine.hpp"

// Reads a gear pair's settings from standard input. Prints its default table's error and speed against the direct
// solve, with the poses, so that gears.ts can time the same ones in WebAssembly.
namespace wheelwork {
namespace {

constexpr std::size_t kPoses = 2000;
constexpr int kRounds = 15;

double size(const std::array<double, 3>& a) { return std::hypot(a[0], a[1], a[2]); }

// Sets the penetration at which the direct solve gives this torque on gear 2.
GearVariables loadedTo(const GearContact& contact, GearVariables pose, double torque, const Json& range) {
  std::array<double, 2> ends = range["penetration"];
  for (int halving = 0; halving < 18; ++halving) {
    pose.penetration = (ends[0] + ends[1]) / 2;
    ends[contact.solve(pose).torque[2] < torque ? 1 : 0] = pose.penetration;
  }
  return pose;
}

Json measure(const Json& pair) {
  const Json report = Machine({{"format", 1}, {"elements", {{"pair", pair}}}}).report()["elements"]["pair"];
  const Json& range = report["table"]["range"];
  const GearContact contact(pair);
  const double build = secondsFor([&] { contact.table(); });

  const double ratedTorque =
      report["torque"].get<double>() * pair["teeth"][1].get<double>() / pair["teeth"][0].get<double>();
  const double ratedForce = size(contact.solve(loadedTo(contact, {}, -ratedTorque, range)).force);
  std::mt19937 random(1);
  const auto between = [&](double from, double to) { return from + (to - from) * std::ldexp(random(), -32); };
  const auto within = [&](const char* name) { return between(range[name][0], range[name][1]); };
  std::vector<GearVariables> poses;
  std::vector<double> errors;
  while (poses.size() < kPoses) {
    const GearVariables place{within("angle"), 0, within("distance_error"), within("axial_offset"), within("twist"),
                              within("tilt")};
    const GearVariables pose = loadedTo(contact, place, between(-ratedTorque, ratedTorque), range);
    const std::array<double, 3> direct = contact.solve(pose).force;
    // Teeth that are jammed on both flanks carry more than their torque.
    if (size(direct) > ratedForce) continue;
    const std::array<double, 3> tabled = contact.lookUp(pose).force;
    poses.push_back(pose);
    errors.push_back(size({tabled[0] - direct[0], tabled[1] - direct[1], tabled[2] - direct[2]}) / ratedForce);
  }
  std::ranges::sort(errors);

  const auto secondsEach = [&](GearLoad (GearContact::*call)(const GearVariables&) const) {
    double best = HUGE_VAL;
    for (int round = 0; round < kRounds; ++round) {
      best = std::min(best, secondsFor([&] {
                        for (const GearVariables& pose : poses) (contact.*call)(pose);
                      }));
    }
    return best / kPoses;
  };
  Json result{{"knots", report["table"]["knots"]},         {"build", build},
              {"error", errors[kPoses * 95 / 100]},        {"worst", errors.back()},
              {"solve", secondsEach(&GearContact::solve)}, {"lookUp", secondsEach(&GearContact::lookUp)}};
  for (const auto& [angle, penetration, distance, offset, twist, tilt] : poses) {
    result["poses"].push_back({{"angle", angle},
                               {"penetration", penetration},
                               {"distance_error", distance},
                               {"axial_offset", offset},
                               {"twist", twist},
                               {"tilt", tilt}});
  }
  return result;
}

}  // namespace
}  // namespace wheelwork

int main() {
  try {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    std::cout << wheelwork::measure(wheelwork::parseDocument(text)) << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
