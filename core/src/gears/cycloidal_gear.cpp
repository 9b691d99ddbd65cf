#include "gears/cycloidal_gear.hpp"

#include <algorithm>
#include <ranges>

namespace wheelwork {
namespace {

// A tooth's share of the pitch. Leaves are thin, which leaves the backlash that a clock needs to run with dust in it.
constexpr double kToothShare = 0.47;
constexpr double kLeafShare = 0.38;
// The faces' heights are in modules. The wheel's face does the driving, so it is the longer.
constexpr double kToothFace = 1.25;
constexpr double kLeafFace = 0.6;
constexpr double kRootClearance = 0.3;
// A face ends early if the tooth has narrowed to this share of its thickness.
constexpr double kNarrowest = 0.25;
// The tip's height above the shoulders, over half the thickness there.
constexpr double kTipRise = 0.4;

}  // namespace

CycloidalGear::CycloidalGear(int teeth, int mateTeeth, double module, std::optional<double> backlash)
    : teeth_(teeth), mateTeeth_(mateTeeth), module_(module), backlash_(backlash), shoulderRadius_(pitchRadius()) {
  const double narrowest = kNarrowest * halfAngleAt(pitchRadius());
  double step = (isPinion() ? kLeafFace : kToothFace) * module;
  for (int halving = 0; halving < 20; ++halving) {
    step /= 2;
    if (halfAngleAt(shoulderRadius_ + step) > narrowest) shoulderRadius_ += step;
  }
}

double CycloidalGear::tipRadius() const { return shoulderRadius_ * (1 + kTipRise * halfAngleAt(shoulderRadius_)); }

double CycloidalGear::rootRadius() const {
  const CycloidalGear mate(mateTeeth_, teeth_, module_, backlash_);
  return pitchRadius() - (mate.tipRadius() - mate.pitchRadius()) - kRootClearance * module_;
}

// A circle of radius r that has rolled through t on the pitch circle R has its centre at c = R + r, at the angle t·r/R.
// Its tracing point is at the radius √(c² + r² - 2·c·r·cos t), and lags the centre by atan(r·sin t / (c - r·cos t)).
double CycloidalGear::halfAngleAt(double radius) const {
  const double rolling = mateTeeth_ * module_ / 4;
  const double centre = pitchRadius() + rolling;
  const double cosine = (centre * centre + rolling * rolling - radius * radius) / (2 * centre * rolling);
  const double roll = math::acos(std::clamp(cosine, -1.0, 1.0));
  const double lag = math::atan2(rolling * math::sin(roll), centre - rolling * cosine);
  const auto usualShare = [](int teeth) { return teeth < kFewestOfWheel ? kLeafShare : kToothShare; };
  double share = usualShare(teeth_);
  if (backlash_) share *= (1 - *backlash_ / (math::kPi * module_)) / (share + usualShare(mateTeeth_));
  return share * math::kPi / teeth_ - (roll * rolling / pitchRadius() - lag);
}

std::vector<Vec2> CycloidalGear::outline(double phase, int pieces) const {
  std::vector<Vec2> side{polar(rootRadius(), -halfAngleAt(pitchRadius()))};
  for (int piece = 0; piece <= pieces; ++piece) {
    const double radius = pitchRadius() + (shoulderRadius_ - pitchRadius()) * piece / std::max(pieces, 1);
    side.push_back(polar(radius, -halfAngleAt(radius)));
  }
  const Vec2 tip{tipRadius(), 0};
  std::vector<Vec2> points;
  for (int tooth = 0; tooth < teeth_; ++tooth) {
    const Rotation place(phase + 2 * math::kPi * tooth / teeth_);
    for (const Vec2 point : side) points.push_back(place(point));
    points.push_back(place(tip));
    for (const Vec2 point : std::views::reverse(side)) points.push_back(place({point.u, -point.v}));
  }
  return points;
}

}  // namespace wheelwork
