#include "math/portable.hpp"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>
#include <random>
#include <span>

namespace math = wheelwork::math;

namespace {

using Limits = std::numeric_limits<double>;

// Where long double is only a double, the reference has an error of its own.
constexpr double kAllowedUlps = std::numeric_limits<long double>::digits > Limits::digits ? 1 : 2;
constexpr int kDraws = 20000;

// Infinite unless NaN, infinities and the sign of zero all agree.
double ulpsOff(double value, long double truth) {
  const auto nearest = static_cast<double>(truth);
  if (std::isnan(value) || std::isnan(nearest)) return std::isnan(value) == std::isnan(nearest) ? 0 : HUGE_VAL;
  if (std::signbit(value) != std::signbit(nearest)) return HUGE_VAL;
  if (std::isinf(nearest) || nearest == 0) return value == nearest ? 0 : HUGE_VAL;
  const double ulp = std::max(std::ldexp(1.0, std::ilogb(nearest) - 52), Limits::denorm_min());
  return static_cast<double>(std::abs(value - truth) / ulp);
}

struct Function {
  const char* name;
  double (*ours)(double);
  long double (*reference)(long double);

  double error(double x) const { return ulpsOff(ours(x), reference(x)); }
};

const std::array<Function, 10> kFunctions{{{"sinCos, sin", [](double x) { return math::sinCos(x).sin; }, sinl},
                                           {"sinCos, cos", [](double x) { return math::sinCos(x).cos; }, cosl},
                                           {"sin", math::sin, sinl},
                                           {"cos", math::cos, cosl},
                                           {"tan", math::tan, tanl},
                                           {"asin", math::asin, asinl},
                                           {"acos", math::acos, acosl},
                                           {"atan", math::atan, atanl},
                                           {"exp", math::exp, expl},
                                           {"log", math::log, logl}}};

// Each is tried with both signs.
constexpr std::array kSpecialValues{0.0,
                                    Limits::denorm_min(),
                                    Limits::min(),
                                    1e-9,
                                    0.5,
                                    1 - 0x1p-53,
                                    1.0,
                                    1 + 0x1p-52,
                                    2.0,
                                    3.0,
                                    709.78,
                                    709.79,
                                    745.0,
                                    746.0,
                                    1e15,
                                    0x1p53 - 1,
                                    1e22,
                                    Limits::max(),
                                    Limits::infinity(),
                                    Limits::quiet_NaN()};

class Draws {
 public:
  double between(double low, double high) { return low + (high - low) * static_cast<double>(bits_() >> 11) * 0x1p-53; }
  double ofAnySize(double lowPower, double highPower) {
    const double size = std::exp2(between(lowPower, highPower));
    return between(-1, 1) * size;
  }

 private:
  std::mt19937_64 bits_{1};
};

}  // namespace

TEST_CASE("Functions of one argument agree with the long double library", "[math]") {
  for (const Function& function : kFunctions) {
    Draws draws;
    double worst = 0;
    for (int i = 0; i < kDraws; ++i) {
      for (const double x : {draws.between(-1, 1), draws.between(-750, 750), draws.ofAnySize(-30, 55),
                             draws.ofAnySize(-1074, 1023), 1 + draws.ofAnySize(-52, 0)}) {
        worst = std::max(worst, function.error(x));
      }
    }
    CAPTURE(function.name);
    CHECK(worst < kAllowedUlps);
    for (const double x : kSpecialValues) {
      CAPTURE(x);
      CHECK(std::max(function.error(x), function.error(-x)) < kAllowedUlps);
    }
  }
}

TEST_CASE("Sine, cosine and tangent keep their accuracy beside multiples of a right angle", "[math]") {
  Draws draws;
  for (const Function& function : std::span(kFunctions).first(5)) {
    double worst = function.error(std::ldexp(6381956970095103.0, 797));  // of all doubles the nearest to one
    for (int i = 1; i < kDraws; ++i) {
      for (const double quarters : {1.0 * i, std::round(draws.ofAnySize(10, 50))}) {
        worst = std::max(worst, function.error(static_cast<double>(quarters * acosl(0))));
      }
    }
    CAPTURE(function.name);
    CHECK(worst < kAllowedUlps);
  }
}

TEST_CASE("atan2 and pow agree with the long double library", "[math]") {
  Draws draws;
  double worstAtan2 = 0;
  double worstPow = 0;
  const auto compare = [&](double a, double b) {
    worstAtan2 = std::max(worstAtan2, ulpsOff(math::atan2(a, b), atan2l(a, b)));
    worstPow = std::max(worstPow, ulpsOff(math::pow(a, b), powl(a, b)));
  };
  for (int i = 0; i < kDraws; ++i) {
    compare(draws.between(-10, 10), draws.between(-10, 10));
    compare(draws.ofAnySize(-1074, 1023), draws.ofAnySize(-1074, 1023));
    compare(draws.between(-10, 10), std::round(draws.between(-300, 300)));
    const double base = draws.between(0.5, 2);
    compare(base, draws.between(-740, 709) / std::log(base));
  }
  for (const double a : kSpecialValues) {
    for (const double b : kSpecialValues) {
      for (const double sign : {-1.0, 1.0}) {
        compare(sign * a, b);
        compare(sign * a, -b);
      }
    }
  }
  CHECK(worstAtan2 < kAllowedUlps);
  CHECK(worstPow < kAllowedUlps);
}

TEST_CASE("Powers that a double can hold come out exactly", "[math]") {
  CHECK(math::pow(10, 15) == 1e15);
  CHECK(math::pow(-3, 5) == -243);
  CHECK(math::pow(2, -1074) == Limits::denorm_min());
  CHECK(math::pow(81, 0.25) == 3);
}
