#pragma once

#include <cmath>

#include "math/portable.hpp"

namespace wheelwork {

// value + tangent·ε, with ε² = 0. Arithmetic on these carries a derivative along, exact to rounding.
struct Dual {
  double value = 0;
  double tangent = 0;

  constexpr Dual(double plain = 0, double derivative = 0) : value(plain), tangent(derivative) {}
  bool operator==(const Dual&) const = default;

  friend constexpr Dual operator-(Dual a) { return {-a.value, -a.tangent}; }
  friend constexpr Dual operator+(Dual a, Dual b) { return {a.value + b.value, a.tangent + b.tangent}; }
  friend constexpr Dual operator-(Dual a, Dual b) { return {a.value - b.value, a.tangent - b.tangent}; }
  friend constexpr Dual operator*(Dual a, Dual b) {
    return {a.value * b.value, a.tangent * b.value + a.value * b.tangent};
  }
  friend constexpr Dual operator/(Dual a, Dual b) {
    const double quotient = a.value / b.value;
    return {quotient, (a.tangent - quotient * b.tangent) / b.value};
  }
  friend constexpr Dual& operator+=(Dual& a, Dual b) { return a = a + b; }
  friend constexpr Dual& operator-=(Dual& a, Dual b) { return a = a - b; }
};

// The rest take either scalar, so that one template serves for values and for gradients.

constexpr double plain(double x) { return x; }
constexpr double plain(Dual x) { return x.value; }

template <class Scalar>
constexpr Scalar narrowed(Dual x) {
  return x;
}

template <>
constexpr double narrowed(Dual x) {
  return x.value;
}

inline double squareRoot(double x) { return std::sqrt(x); }
inline Dual squareRoot(Dual x) {
  const double root = std::sqrt(x.value);
  return {root, x.tangent / (2 * root)};
}

template <class Scalar>
struct SineCosine {
  Scalar sine;
  Scalar cosine;
};

inline SineCosine<double> sineCosine(double angle) {
  const auto [sine, cosine] = math::sinCos(angle);
  return {sine, cosine};
}
inline SineCosine<Dual> sineCosine(Dual angle) {
  const auto [sine, cosine] = sineCosine(angle.value);
  return {{sine, cosine * angle.tangent}, {cosine, -sine * angle.tangent}};
}

}  // namespace wheelwork
