// Each function reduces its argument to a short interval, in Wide arithmetic where that would cancel, and sums a
// Taylor series there. The tables are the binary digits of the constants that they name.
#include "math/portable.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "math/wide.hpp"

namespace wheelwork::math {
namespace {

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kTiny = 0x1p-28;  // below it x² vanishes beside 1

constexpr Wide kHalfPi{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr Wide kThird{0x1.5555555555555p-2, 0x1.5555555555555p-56};
// The leading parts are short, so that their products with a count of periods are exact.
constexpr std::array<double, 3> kHalfPiParts{0x1.921fb54400000p+0, 0x1.0b4611a600000p-34, 0x1.3198a2e037073p-69};
constexpr Wide kLog2{0x1.62e42fefa2000p-1, 0x1.9ef35793c7673p-41};

constexpr std::array<Wide, 9> kAtanOfEighths{{{0, 0},
                                              {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                              {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                              {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                              {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                              {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                              {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                              {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                              {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};

// 2/π, after two words of zeros that stand before the binary point.
constexpr std::array<std::uint32_t, 40> kTwoOverPiWords{
    0x00000000, 0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
    0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
    0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
    0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab};

// 1/first!, 1/(first + stride)!, ... Factorials are exact in a double up to 22!.
template <std::size_t N>
constexpr std::array<double, N> inverseFactorials(int first, int stride) {
  std::array<double, N> terms{};
  for (std::size_t i = 0; i < N; ++i) {
    double factorial = 1;
    for (int k = 2; k <= first + stride * static_cast<int>(i); ++k) factorial *= k;
    terms[i] = 1 / factorial;
  }
  return terms;
}

// 1/first, 1/(first + 2), ...
template <std::size_t N>
constexpr std::array<double, N> inverseOdds(int first) {
  std::array<double, N> terms{};
  for (std::size_t i = 0; i < N; ++i) terms[i] = 1.0 / (first + 2 * static_cast<int>(i));
  return terms;
}

constexpr auto kSinTerms = inverseFactorials<8>(3, 2);
constexpr auto kCosTerms = inverseFactorials<7>(4, 2);
constexpr auto kExpTerms = inverseFactorials<13>(2, 1);
constexpr auto kAtanTerms = inverseOdds<7>(3);
constexpr auto kAtanhTerms = inverseOdds<12>(5);

template <std::size_t N>
double polynomial(const std::array<double, N>& terms, double x) {
  // Horner's rule in x², on pairs of terms. That halves the chain of operations that wait for each other.
  double sum = N % 2 == 0 ? terms[N - 1] * x + terms[N - 2] : terms[N - 1];
  for (std::size_t i = (N - 1) / 2 * 2; i > 0; i -= 2) sum = sum * (x * x) + (terms[i - 1] * x + terms[i - 2]);
  return sum;
}

// For |x| < 2^51: the sum has no bits left for a fraction.
double nearestInteger(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

// An angle as quarters·π/2 + rest, with |rest| ≤ π/4. Only the low two bits of `quarters` count.
struct Reduced {
  unsigned quarters = 0;
  Wide rest;
};

// Payne and Hanek's method, for x > 1/2: in x·2/π, the bits of 2/π before a window add only whole turns, and those
// after it add nothing that a double could show.
[[gnu::noinline]] Reduced reduceByWindow(double x) {
  constexpr int kWords = 6;
  int exponent = 0;
  const auto mantissa = static_cast<std::uint64_t>(std::frexp(x, &exponent) * 0x1p53);
  const int firstBit = 64 + (exponent - 53) - 2;  // leaves two bits of the product before its point

  std::array<std::uint32_t, kWords> product{};
  std::uint64_t carry = 0;
  for (int i = kWords - 1; i >= 0; --i) {
    const int word = firstBit / 32 + i;
    const std::uint64_t both = std::uint64_t{kTwoOverPiWords[word]} << 32 | kTwoOverPiWords[word + 1];
    const std::uint64_t window = both << (firstBit % 32) >> 32;
    const std::uint64_t low = window * (mantissa & 0xffffffff) + (carry & 0xffffffff);
    product[i] = static_cast<std::uint32_t>(low);
    carry = window * (mantissa >> 32) + (carry >> 32) + (low >> 32);
  }

  const bool pastHalf = (product[0] >> 29 & 1) != 0;
  const unsigned quarters = (product[0] >> 30) + (pastHalf ? 1 : 0);
  Wide fraction{(product[0] & 0x3fffffff) * 0x1p-30 - (pastHalf ? 1 : 0)};
  double weight = 0x1p-30;
  for (int i = 1; i < kWords; ++i) {
    weight *= 0x1p-32;
    fraction = fraction + Wide{product[i] * weight};
  }
  return {quarters, fraction * kHalfPi};
}

// For a finite x ≥ 0. Subtracting π/2 in parts (Cody and Waite) is quicker, unless too few bits would be left.
[[gnu::always_inline]] inline Reduced reduce(double x) {
  if (x <= kPi / 4) return {0, {x}};
  if (x < 0x1p20) {
    const double count = nearestInteger(x * (2 / kPi));
    const Wide rest = exactSum(x - count * kHalfPiParts[0], -count * kHalfPiParts[1]);
    if (std::abs(rest.high) > 0x1p-30) {
      return {static_cast<unsigned>(count), exactSum(rest.high, rest.low - count * kHalfPiParts[2])};
    }
  }
  return reduceByWindow(x);
}

// The most common arguments, which need no reduction.
bool isNearZero(double x) { return std::abs(x) >= kTiny && std::abs(x) <= kPi / 4; }

Wide sinNearZero(Wide x) {
  const double square = x.high * x.high;
  return {x.high, x.low * (1 - square / 2) - x.high * square * polynomial(kSinTerms, -square)};
}

Wide cosNearZero(Wide x) {
  const double square = x.high * x.high;
  const double lead = 1 - square / 2;
  const double lost = (1 - lead) - square / 2;
  return {lead, lost + (square * square * polynomial(kCosTerms, -square) - x.high * x.low)};
}

Wide sinOf(unsigned quarters, Wide rest) {
  const Wide value = (quarters & 1) != 0 ? cosNearZero(rest) : sinNearZero(rest);
  return (quarters & 2) != 0 ? -value : value;
}

Wide normalised(Wide x) { return exactSum(x.high, x.low); }

// For 0 ≤ t ≤ 1: atan t = atan c + atan((t - c)/(1 + t·c)), with c the nearest eighth.
Wide atanOfSlope(Wide t) {
  const double eighths = nearestInteger(8 * t.high);
  const Wide nearest{eighths / 8};
  const Wide u = (t - nearest) / (Wide{1} + t * nearest);
  const double square = u.high * u.high;
  return kAtanOfEighths[static_cast<std::size_t>(eighths)] +
         Wide{u.high, u.low - u.high * square * polynomial(kAtanTerms, -square)};
}

// The angle of a point with y ≥ 0, whose larger coordinate is near 1 in size.
double angleOf(Wide y, Wide x) {
  const bool behind = std::signbit(x.high);
  const Wide across = behind ? -x : x;
  const Wide angle = y.high <= across.high ? atanOfSlope(y / across) : kHalfPi - atanOfSlope(across / y);
  return (behind ? kHalfPi + kHalfPi - angle : angle).rounded();
}

// √(1 - x²), with one Newton step for the low part.
Wide otherLeg(double x) {
  const Wide square = exactSum(1, -x) * exactSum(1, x);
  const double root = std::sqrt(square.high);
  if (root == 0) return {};
  return {root, (square - exactProduct(root, root)).high / (2 * root)};
}

double expOf(Wide x) {
  if (x.high > 710) return kInfinity;
  if (x.high < -746) return 0;
  const double doublings = nearestInteger(x.high * (1 / kLog2.rounded()));
  const Wide r = exactSum(x.high - doublings * kLog2.high, x.low - doublings * kLog2.low);
  const Wide lead = exactSum(1, r.high);
  const double tail = r.high * r.high * polynomial(kExpTerms, r.high) + r.low * lead.high;
  return std::ldexp(lead.high + (lead.low + tail), static_cast<int>(doublings));
}

// log m = 2 atanh((m - 1)/(m + 1)), to about 65 bits, since pow multiplies the error by up to 745.
Wide logOf(double x) {
  int doublings = 0;
  double m = std::frexp(x, &doublings);
  if (m * m < 0.5) {
    m *= 2;
    --doublings;
  }
  const Wide s = Wide{m - 1} / exactSum(m, 1);
  const Wide square = s * s;
  const Wide atanh = s + s * square * (kThird + square * Wide{polynomial(kAtanhTerms, square.high)});
  return exactSum(doublings * kLog2.high, doublings * kLog2.low) + Wide{2 * atanh.high, 2 * atanh.low};
}

// For a base ≥ 0 and an exponent other than 0.
double powOfSize(double base, double exponent) {
  if (base == 1) return 1;
  if (base == 0 || base == kInfinity || std::abs(exponent) > 0x1p64) {
    return (base > 1) == (exponent > 0) ? kInfinity : 0;
  }
  return expOf(logOf(base) * Wide{exponent});
}

}  // namespace

double sin(double x) {
  if (isNearZero(x)) return sinNearZero({x}).rounded();
  if (!std::isfinite(x)) return kNan;
  if (std::abs(x) < kTiny) return x;
  const Reduced angle = reduce(std::abs(x));
  return sinOf(angle.quarters + (x < 0 ? 2 : 0), angle.rest).rounded();
}

double cos(double x) {
  if (!std::isfinite(x)) return kNan;
  const Reduced angle = reduce(std::abs(x));
  return sinOf(angle.quarters + 1, angle.rest).rounded();
}

SinCos sinCos(double x) {
  if (isNearZero(x)) return {sinNearZero({x}).rounded(), cosNearZero({x}).rounded()};
  if (!std::isfinite(x)) return {kNan, kNan};
  if (std::abs(x) < kTiny) return {x, 1};
  const Reduced angle = reduce(std::abs(x));
  SinCos both{sinNearZero(angle.rest).rounded(), cosNearZero(angle.rest).rounded()};
  if ((angle.quarters & 1) != 0) both = {both.cos, -both.sin};
  if ((angle.quarters & 2) != 0) both = {-both.sin, -both.cos};
  return {x < 0 ? -both.sin : both.sin, both.cos};
}

double tan(double x) {
  if (!std::isfinite(x)) return kNan;
  if (std::abs(x) < kTiny) return x;
  const Reduced angle = reduce(std::abs(x));
  const Wide slope = normalised(sinOf(angle.quarters, angle.rest)) / normalised(sinOf(angle.quarters + 1, angle.rest));
  return x < 0 ? -slope.high : slope.high;
}

double asin(double x) {
  if (!(std::abs(x) <= 1)) return kNan;
  if (std::abs(x) < kTiny) return x;
  return std::copysign(angleOf({std::abs(x)}, otherLeg(x)), x);
}

double acos(double x) { return std::abs(x) <= 1 ? angleOf(otherLeg(x), {x}) : kNan; }

double atan(double x) { return atan2(x, 1); }

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return kNan;
  if (std::isinf(x) || std::isinf(y)) {
    return atan2(std::copysign(std::isinf(y) ? 1 : 0, y), std::copysign(std::isinf(x) ? 1 : 0, x));
  }
  if (y == 0) return std::signbit(x) ? std::copysign(kPi, y) : y;
  if (x > 0 && std::abs(y / x) < kTiny) return y / x;
  int scale = 0;
  std::frexp(std::max(std::abs(x), std::abs(y)), &scale);
  return std::copysign(angleOf({std::ldexp(std::abs(y), -scale)}, {std::ldexp(x, -scale)}), y);
}

double exp(double x) { return std::isnan(x) ? kNan : expOf({x}); }

double log(double x) {
  if (!(x >= 0)) return kNan;
  if (x == 0) return -kInfinity;
  return x == kInfinity ? x : logOf(x).high;
}

double pow(double base, double exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (std::isnan(base) || std::isnan(exponent)) return kNan;
  const bool whole = std::floor(exponent) == exponent;
  if (base < 0 && base != -kInfinity && !whole) return kNan;
  const bool odd = whole && std::floor(exponent / 2) != exponent / 2;
  const double size = powOfSize(std::abs(base), exponent);
  return odd && std::signbit(base) ? -size : size;
}

}  // namespace wheelwork::math
