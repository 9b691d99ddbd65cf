#include "analysis/linear/differences.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace wheelwork {
namespace {

constexpr int kMostLevels = 12;
constexpr double kAgreement = 1e-11;
constexpr double kRounding = 4 * std::numeric_limits<double>::epsilon();

struct Estimate {
  double difference = std::numeric_limits<double>::quiet_NaN();  // these two are those of the last step
  double extrapolated = std::numeric_limits<double>::quiet_NaN();
  double best = std::numeric_limits<double>::quiet_NaN();
  double error = std::numeric_limits<double>::infinity();
  bool isSettled = false;

  // The step is a quarter of the last, so the difference's error is a sixteenth.
  void refine(double next, double noise) {
    const double better = (16 * next - difference) / 15;
    const double change = std::fmin(std::abs(next - difference), std::abs(better - extrapolated));
    if (change + noise < error) {
      best = std::abs(better) <= noise ? 0 : better;
      error = change + noise;
    }
    isSettled = change <= kAgreement * std::abs(better) + noise || noise > error;
    difference = next;
    extrapolated = better;
  }
};

}  // namespace

std::vector<double> derivativeOf(const std::function<std::vector<double>(double)>& function, double scale) {
  std::vector<Estimate> estimates;
  // A power of two adds to a number without rounding.
  double step = std::ldexp(1.0, std::ilogb(scale) - 8);
  for (int level = 0; level < kMostLevels; ++level, step /= 4) {
    std::vector<double> above;
    std::vector<double> below;
    try {
      above = function(step);
      below = function(-step);
    } catch (const std::runtime_error&) {
      // A long step may leave a setting's range, or that in which the equations can be solved.
      if (level + 3 >= kMostLevels) throw;
      continue;
    }
    estimates.resize(above.size());
    for (std::size_t i = 0; i < estimates.size(); ++i) {
      if (!estimates[i].isSettled)
        estimates[i].refine((above[i] - below[i]) / (2 * step),
                            kRounding * std::max(std::abs(above[i]), std::abs(below[i])) / step);
    }
    if (std::ranges::all_of(estimates, &Estimate::isSettled)) break;
  }
  std::vector<double> derivative;
  derivative.reserve(estimates.size());
  for (const Estimate& estimate : estimates)
    derivative.push_back(std::abs(estimate.best) < 2 * estimate.error ? 0 : estimate.best);
  return derivative;
}

}  // namespace wheelwork
