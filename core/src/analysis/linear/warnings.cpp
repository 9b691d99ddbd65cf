#include "analysis/linear/warnings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "wheelwork/error.hpp"

namespace wheelwork {
namespace {

// In 1/s: a state that changes by less than this share of itself is steady.
constexpr double kSteadyPace = 1e-6;

double scaleOfState(const OperatingPoint& point, int which) {
  return point.scaleOf(OperatingPoint::Change::Of::State, which);
}

bool isSpeed(const OperatingPoint& point, int which) {
  return point.states()[which].role == OperatingPoint::State::Role::Speed;
}

bool isAccelerating(const OperatingPoint& point, const std::vector<double>& rates) {
  for (int i = 0; i < std::ssize(rates); ++i) {
    if (isSpeed(point, i) && std::abs(rates[i]) > kSteadyPace * scaleOfState(point, i)) return true;
  }
  return false;
}

// The equations are linear along a direction if their second difference along it is nothing. It is taken on one side,
// so that it shows at a point of inflection too.
bool bendsAlong(OperatingPoint& point, const std::vector<double>& rates, const std::vector<double>& direction) {
  double pace = 0;
  for (int i = 0; i < std::ssize(direction); ++i)
    pace = std::max(pace, std::abs(direction[i]) / scaleOfState(point, i));
  if (pace < kSteadyPace) return false;
  const std::vector<double> middle = point.evaluateAlong(direction, 2e-3 / pace);
  const std::vector<double> far = point.evaluateAlong(direction, 4e-3 / pace);
  for (int i = 0; i < std::ssize(direction); ++i) {
    const double bend = std::abs(far[i] - 2 * middle[i] + rates[i]);
    if (isSpeed(point, i) && bend > 1e-6 * std::abs(far[i] - rates[i]) + 1e-10 * std::abs(rates[i]) + 1e-8) return true;
  }
  return false;
}

// A machine that is let go from rest has no speeds yet, so its positions are also moved the way that it accelerates.
bool driftsNonlinearly(OperatingPoint& point, const std::vector<double>& rates) {
  std::vector<double> accelerations(rates.size());
  std::copy_n(rates.begin() + point.dofCount(), point.dofCount(), accelerations.begin());
  try {
    return bendsAlong(point, rates, rates) || bendsAlong(point, rates, accelerations);
  } catch (const RunError&) {
    return true;
  }
}

// A guard that a tiny change of one state would cross marks a kink, and that state tells the two sides apart.
void addKinks(OperatingPoint& point, std::vector<std::string>& warnings) {
  constexpr double kTiny = 1e-8;
  std::set<std::string> named;
  for (int which = 0; which < point.integratedCount(); ++which) {
    const double step = kTiny * scaleOfState(point, which);
    const std::vector<double> below = point.guardsWith(which, -step);
    const std::vector<double> above = point.guardsWith(which, step);
    for (std::size_t guard = 0; guard < above.size(); ++guard) {
      if ((below[guard] < 0) == (above[guard] < 0)) continue;
      const std::string owner = point.guardOwner(guard);
      if (!named.insert(owner).second) continue;
      warnings.push_back("elements." + owner + ": it is at a kink. The side was taken on which " +
                         point.states()[which].name + " is " + (above[guard] < 0 ? "lower." : "higher."));
    }
  }
}

}  // namespace

std::vector<std::string> warningsAt(OperatingPoint& point, bool hasGrowth) {
  std::vector<std::string> warnings = point.remarks();
  std::vector<double> rates = point.evaluate({});
  rates.resize(point.integratedCount());
  if (driftsNonlinearly(point, rates)) {
    warnings.emplace_back(
        "at: the machine is not steady, and its equations change as it moves. So this holds for that instant only.");
  } else if (hasGrowth && isAccelerating(point, rates)) {
    warnings.emplace_back(
        "at: the machine is not steady. A small change grows at this instant, but may not do so later.");
  }
  addKinks(point, warnings);
  return warnings;
}

}  // namespace wheelwork
