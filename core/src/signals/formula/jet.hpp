#pragma once

namespace wheelwork {

// A value with its first two derivatives in time. Arithmetic on these carries both along, exact to rounding.
struct Jet {
  double value = 0;
  double rate = 0;
  double acceleration = 0;

  constexpr Jet(double plain = 0, double first = 0, double second = 0)
      : value(plain), rate(first), acceleration(second) {}

  // Gives f of this, from f and its first two derivatives at the value. A constant stays one even where f is steep.
  constexpr Jet through(double f, double slope, double curvature) const {
    if (rate == 0 && acceleration == 0) return f;
    return {f, slope * rate, slope * acceleration + curvature * rate * rate};
  }

  friend constexpr Jet operator-(Jet a) { return {-a.value, -a.rate, -a.acceleration}; }
  friend constexpr Jet operator+(Jet a, Jet b) {
    return {a.value + b.value, a.rate + b.rate, a.acceleration + b.acceleration};
  }
  friend constexpr Jet operator-(Jet a, Jet b) { return a + -b; }
  friend constexpr Jet operator*(Jet a, Jet b) {
    return {a.value * b.value, a.rate * b.value + a.value * b.rate,
            a.acceleration * b.value + 2 * a.rate * b.rate + a.value * b.acceleration};
  }
  friend constexpr Jet operator/(Jet a, Jet b) {
    const double quotient = a.value / b.value;
    const double first = (a.rate - quotient * b.rate) / b.value;
    return {quotient, first, (a.acceleration - 2 * first * b.rate - quotient * b.acceleration) / b.value};
  }
};

constexpr double valueOf(double x) { return x; }
constexpr double valueOf(Jet x) { return x.value; }

}  // namespace wheelwork
