#include "driveline/magic_formula.hpp"

#include <algorithm>
#include <cmath>

#include "math/portable.hpp"

namespace wheelwork {

double MagicFormula::slipOverFriction(double slip) const {
  const double x = b * slip;
  if (std::abs(x) < 1e-9) return 1 / slipStiffness();
  return slip / (d * math::sin(c * math::atan((1 - e) * x + e * math::atan(x))));
}

double MagicFormula::greatestAngle() const { return c * (e < 1 ? math::kPi / 2 : math::atan(math::kPi / 2)); }

double MagicFormula::peak() const { return d * math::sin(std::min(greatestAngle(), math::kPi / 2)); }

}  // namespace wheelwork
