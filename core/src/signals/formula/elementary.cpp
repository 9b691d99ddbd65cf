#include "signals/formula/elementary.hpp"

#include <cmath>

#include "math/portable.hpp"

namespace wheelwork {
namespace {

// Near 0 the exponentials would cancel, so it is Lambert's continued fraction there.
double hyperbolicTangent(double x) {
  if (std::abs(x) >= 1) return std::copysign(2 / (1 + math::exp(-2 * std::abs(x))) - 1, x);
  double denominator = 21;
  for (int odd = 19; odd > 0; odd -= 2) denominator = odd + x * x / denominator;
  return x / denominator;
}

template <class Scalar>
Scalar acrossCut(Scalar angle, double y, double x, Scalar above) {
  return x < 0 ? angle + 2 * math::kPi * (above - (y >= 0 ? 1.0 : 0.0)) : angle;
}

}  // namespace

double elementary(Op op, double x) {
  switch (op) {
    case Op::Sin:
      return math::sin(x);
    case Op::Cos:
      return math::cos(x);
    case Op::Tan:
      return math::tan(x);
    case Op::Asin:
      return math::asin(std::clamp(x, -1.0, 1.0));
    case Op::Acos:
      return math::acos(std::clamp(x, -1.0, 1.0));
    case Op::Atan:
      return math::atan(x);
    case Op::Tanh:
      return hyperbolicTangent(x);
    case Op::Sqrt:
      return x < 0 ? 0 : std::sqrt(x);
    case Op::Exp:
      return math::exp(x);
    default:
      return math::log(std::abs(x));
  }
}

Jet elementary(Op op, Jet x) {
  const double at = x.value;
  const double f = elementary(op, at);
  switch (op) {
    case Op::Sin:
      return x.through(f, math::cos(at), -f);
    case Op::Cos:
      return x.through(f, -math::sin(at), -f);
    case Op::Tan:
      return x.through(f, 1 + f * f, 2 * f * (1 + f * f));
    case Op::Asin:
    case Op::Acos: {
      if (std::abs(at) >= 1) return f;
      const double slope = (op == Op::Asin ? 1 : -1) / std::sqrt(1 - at * at);
      return x.through(f, slope, at * slope / (1 - at * at));
    }
    case Op::Atan:
      return x.through(f, 1 / (1 + at * at), -2 * at / ((1 + at * at) * (1 + at * at)));
    case Op::Tanh:
      return x.through(f, 1 - f * f, -2 * f * (1 - f * f));
    case Op::Sqrt:
      return f == 0 ? f : x.through(f, 0.5 / f, -0.25 / (f * at));
    case Op::Exp:
      return x.through(f, f, f);
    default:
      return x.through(f, 1 / at, -1 / (at * at));
  }
}

double raised(double base, double exponent) {
  return math::pow(base < 0 && exponent != std::floor(exponent) ? 0 : base, exponent);
}

Jet raised(Jet base, Jet exponent) {
  const double n = exponent.value;
  const double f = raised(base.value, n);
  if (f == 0) return n == 1 ? base : Jet(f);
  if (exponent.rate == 0 && exponent.acceleration == 0)
    return base.through(f, n * f / base.value, n * (n - 1) * f / (base.value * base.value));
  return (exponent * elementary(Op::Log, base)).through(f, f, f);
}

double polarAngle(double y, double x, double above) { return acrossCut(math::atan2(y + 0.0, x), y, x, above); }

// The angle's rate is (x·y' - y·x')/(x² + y²), and the rate of that quotient is its acceleration.
Jet polarAngle(Jet y, Jet x, Jet above) {
  const Jet squares = x * x + y * y;
  const Jet rate =
      squares.value == 0 ? Jet() : (x * Jet(y.rate, y.acceleration) - y * Jet(x.rate, x.acceleration)) / squares;
  return acrossCut(Jet(math::atan2(y.value + 0.0, x.value), rate.value, rate.rate), y.value, x.value, above);
}

}  // namespace wheelwork
