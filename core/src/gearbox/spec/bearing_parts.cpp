// A bearing is first drawn about x = 0.
#include "gearbox/spec/bearing_parts.hpp"

#include <algorithm>

#include "math/text/ascii.hpp"

namespace wheelwork {
namespace {

constexpr double kRollerPitch = 1.4;  // in diameters
constexpr double kOilFilm = 1.02;     // a raceway's distance from a roller's axis, in its radii
constexpr double kTaperTilt = 12 * kDegree;

// Each raceway runs towards +x, from one face of the bearing to the other.
struct Ways {
  Section roller;
  Section inner;
  Section outer;
  double tilt = 0;
};

Ways ballWays(double pitch, double ball, double half) {
  Ways ways;
  addArc(ways.roller, {}, ball, math::kPi, 0, 10);
  ways.roller.front().v = ways.roller.back().v = 0;
  // The grooves take a third of the ball's height.
  const double groove = 1.04 * ball;
  const double edge = std::min(48 * kDegree, math::asin(std::min(0.8 * half / groove, 1.0)));
  addArc(ways.inner, {0, pitch}, groove, -math::kPi / 2 - edge, -math::kPi / 2 + edge, 6);
  addArc(ways.outer, {0, pitch}, groove, math::kPi / 2 + edge, math::kPi / 2 - edge, 6);
  for (Section* way : {&ways.inner, &ways.outer}) {
    way->insert(way->begin(), {-half, way->front().v});
    way->push_back({half, way->back().v});
  }
  return ways;
}

// The cones of a tapered roller and of both its raceways meet on the shaft's axis.
Ways rollerWays(double pitch, double roller, double half, double tilt) {
  const double reach = 0.7 * half;
  const double spread = roller * math::sin(tilt) / pitch;
  const auto wayAt = [&](double side) -> Section {
    const double slope = math::tan(tilt + side * spread);
    const double middle = pitch + side * kOilFilm * roller * (math::cos(tilt) + slope * math::sin(tilt));
    return {{-half, middle - slope * half}, {half, middle + slope * half}};
  };
  return {{{-reach, 0}, {-reach, roller - spread * reach}, {reach, roller + spread * reach}, {reach, 0}},
          wayAt(-1),
          wayAt(1),
          tilt};
}

}  // namespace

BearingParts bearingParts(const std::string& name, const Bearing& bearing) {
  const double half = bearing.span.length() / 2;
  const double pitch = bearing.pitchRadius();
  const double room = bearing.outside - bearing.bore;
  const double roller = std::min(bearing.rollerRadius(), 0.8 * half);
  const double tilt = bearing.kind == Bearing::Kind::Taper ? std::min(kTaperTilt, 0.13 * room / half) : 0;
  Ways ways =
      bearing.kind == Bearing::Kind::Ball ? ballWays(pitch, roller, half) : rollerWays(pitch, roller, half, tilt);
  ways.inner.insert(ways.inner.end(), {{half, bearing.bore}, {-half, bearing.bore}});
  std::ranges::reverse(ways.outer);
  ways.outer.insert(ways.outer.end(), {{-half, bearing.outside}, {half, bearing.outside}});

  // The cage's bars fill the gaps between the rollers.
  const int count = static_cast<int>(math::kPi * pitch / (kRollerPitch * roller));
  const double bar = 0.25 * roller;
  const double barEnd = bearing.kind == Bearing::Kind::Ball ? 0.6 * roller : 0.65 * half;
  const double rise = barEnd * math::tan(tilt);
  BearingParts parts{{{{.name = "inner race", .material = "steel", .section = ways.inner, .chamfer = 0.025 * room},
                       {.name = "outer race", .material = "steel", .section = ways.outer, .chamfer = 0.04 * room}}},
                     {{repeated({.name = "rollers",
                                 .material = "steel",
                                 .section = ways.roller,
                                 .chamfer = 0.12 * roller,
                                 .direction = {math::cos(tilt), math::sin(tilt), 0}},
                                count, pitch),
                       repeated({.name = "cage",
                                 .material = "brass",
                                 .section = {{-barEnd, pitch - rise + bar},
                                             {barEnd, pitch + rise + bar},
                                             {barEnd, pitch + rise - bar},
                                             {-barEnd, pitch - rise - bar}},
                                 .sweep = 2 * (math::kPi / count - 1.04 * math::asin(roller / pitch))},
                                count, 0, math::kPi / count)}}};
  for (auto* group : {&parts.races, &parts.rolling}) {
    for (TurnedPart& part : *group) {
      if (name.ends_with("rear")) part = mirroredInX(std::move(part));
      part.name = name + " " + part.name;
      part.offset.x = bearing.span.middle();
    }
  }
  return parts;
}

std::string cageNodeName(const std::string& bearing) {
  std::string name = "Cage_";
  for (const char letter : bearing) {
    name += letter == ' ' ? '_' : name.back() == '_' ? ascii::toUpper(letter) : letter;
  }
  return name;
}

}  // namespace wheelwork
